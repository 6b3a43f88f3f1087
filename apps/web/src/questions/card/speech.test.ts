import { englishAsking } from '@ladders/text/asking'
import { expect, test } from 'vitest'
import { pageVoice, passagesOf } from './speech.ts'

const voices = [
  'en-US',
  'en_GB',
  'fr-FR',
  'uk-UA',
  'ru-RU',
  'ar-SA',
  'zh_CN_#Hans',
  'ja-JP',
  '',
].map((lang) => ({ lang, localService: true, default: false }))

const read = (texts, languages = ['en-GB'], from = voices) =>
  passagesOf(texts, from, languages).map(({ words, voice }) => [voice?.lang, words.trim()])

test('a bare sum is read in the language of the page, with words for its signs', () => {
  expect(read(['6 x 7 = ?'], ['fr-FR'])).toEqual([['en_GB', '6 times 7 equals what']])
})

test('each script gets a voice of its own, and numbers follow the question', () => {
  expect(read(['What is π in كتاب?'])).toEqual([
    ['en_GB', 'What is π in'],
    ['ar-SA', 'كتاب?'],
  ])
  expect(read(['Сколько 2 + 2?', '4'])).toEqual([
    ['ru-RU', 'Сколько 2 + 2?'],
    ['ru-RU', '4'],
  ])
})

test('among languages of one script, the person’s own comes first', () => {
  expect(read(['Київ'], ['en', 'uk'])[0][0]).toBe('uk-UA')
  expect(read(['Combien font 2 + 2 ?'], ['fr-CA'])).toEqual([['fr-FR', 'Combien font 2 + 2 ?']])
})

test('Han is Japanese beside kana, and otherwise Chinese', () => {
  expect(read(['日本の首都は?', '東京']).map(([lang]) => lang)).toEqual(['ja-JP', 'ja-JP'])
  expect(read(['中国的首都'])[0][0]).toBe('zh_CN_#Hans')
})

test('a voice on the device beats one on a server, and a script may have none', () => {
  const remote = { lang: 'en-GB', localService: false, default: true }
  expect(read(['Hello'], ['en-GB'], [remote, voices[0]])[0][0]).toBe('en-US')
  expect(read(['สวัสดี'])).toEqual([[undefined, 'สวัสดี']])
})

test('numbers are counted in a voice of the page’s language, or not at all', () => {
  expect(pageVoice(voices, ['fr-FR', 'en-GB']).lang).toBe('en_GB')
  expect(pageVoice(voices.slice(2), ['fr-FR'])).toBeUndefined()
})

test.each([
  ['hi', ['en-GB'], '6 x 7 = ?', 'hi-IN'],
  ['hi', ['en-GB'], 'What is a noun?', 'en_GB'],
  ['hi', ['mr'], 'भारत की राजधानी?', 'hi-IN'],
  ['es', ['en-GB'], '¿Cuánto es?', 'es-ES'],
  ['es', ['es-MX'], '6 x 7 = ?', 'es-MX'],
  ['en-GB', ['hi-IN', 'fr'], 'What is a noun?', 'en_GB'],
  ['en-GB', ['en-GB'], 'ما هذا؟', 'ar-SA'],
])(
  'on a page in %s, with a browser in %j, “%s” is read by %s',
  (locale, languages, words, lang) => {
    const more = ['mr-IN', 'hi-IN', 'es-MX', 'es-ES'].map((tag) => ({ ...voices[0], lang: tag }))
    const [{ voice }] = passagesOf([words], [...voices, ...more], languages, {
      ...englishAsking,
      locale,
    })
    expect(voice.lang).toBe(lang)
  },
)
