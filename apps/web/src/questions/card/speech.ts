// Which voice says which part of a question.
import type { AskingText } from '@ladders/text/asking'
import { languages as translated } from '@ladders/text/languages'
import { askingText } from '../../language/asking-text.ts'

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>

/** Some words, and the voice that suits their script if the device has one. */
export interface Passage<Given extends Voice> {
  readonly words: string
  readonly voice: Given | undefined
}

const SCRIPTS =
  'Latn Cyrl Grek Arab Hebr Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Khmr Mymr Tibt Ethi Geor Armn Hang Hira Kana Hani'
    .split(' ')
    .map((code) => ({ code, letter: new RegExp(String.raw`(?=\p{L})\p{sc=${code}}`, 'u') }))

/** Locales name the writing systems that mix several of Unicode's scripts. */
const SYSTEMS: Readonly<Record<string, string>> = {
  Hang: 'Kore',
  Hira: 'Jpan',
  Kana: 'Jpan',
  Hani: 'Hans',
  Hant: 'Hans',
}

/** Splits each text where its script changes. `languages` are the person's, the likeliest first. */
export function passagesOf<Given extends Voice>(
  texts: readonly string[],
  voices: readonly Given[],
  languages: readonly string[],
  text: AskingText = askingText,
): Passage<Given>[] {
  const page = localeOf(text.locale)!
  const regional = languages.filter((tag) => localeOf(tag)?.language === page.language)
  const pageFirst = [...regional, page.baseName, ...languages]
  // English also stands in for languages with no catalogue, and then says nothing of the questions.
  const first = localeOf(languages[0] ?? '')?.language
  const standsIn = page.language === 'en' && !translated.some(({ tag }) => tag === first)
  const isJapanese = /[\p{sc=Hira}\p{sc=Kana}]/u.test(texts.join())
  const runs = texts.flatMap((one) => runsOf(one, isJapanese))
  // Bare numbers go with the words of the question, and bare sums with the page's words for signs.
  const main = runs.find(({ script }) => script)?.script
  return runs.map(({ words, script = main }) => {
    const voice = script
      ? voiceFor(script, voices, standsIn ? languages : pageFirst)
      : voiceFor(page.script!, voices, pageFirst)
    // Another language's voice has its own words for signs.
    const isPages = voice && localeOf(voice.lang)!.language === page.language
    return { words: isPages ? text.spoken(words) : words, voice }
  })
}

/** The best voice of the page's own language. Another's would say numbers in its own. */
export function pageVoice<Given extends Voice>(
  voices: readonly Given[],
  languages: readonly string[],
): Given | undefined {
  const page = localeOf(askingText.locale)!
  const own = voices.filter(({ lang }) => localeOf(lang)?.language === page.language)
  return voiceFor(page.script!, own, [...languages, page.baseName])
}

function runsOf(text: string, isJapanese: boolean): { words: string; script?: string }[] {
  const runs: { words: string; script?: string }[] = [{ words: '' }]
  // A lone Greek letter is a symbol, such as π, and so is the x of 6 x 7.
  const hasGreek = /\p{sc=Grek}{2}/u.test(text)
  for (const [piece] of text.matchAll(/\p{N}\s*x(?=\s*\p{N})|./gsu)) {
    const last = runs.at(-1)!
    const isSymbol = /^\p{N}/u.test(piece) || (!hasGreek && /\p{sc=Grek}/u.test(piece))
    const code = isSymbol ? undefined : SCRIPTS.find(({ letter }) => letter.test(piece))?.code
    const script = code === 'Hani' && isJapanese ? 'Jpan' : code && (SYSTEMS[code] ?? code)
    if (script && last.script && script !== last.script) runs.push({ words: piece, script })
    else Object.assign(last, { words: last.words + piece, script: last.script ?? script })
  }
  return runs
}

function voiceFor<Given extends Voice>(
  script: string,
  voices: readonly Given[],
  languages: readonly string[],
): Given | undefined {
  const wanted = [...languages, `und-${script}`].flatMap((tag) => localeOf(tag) ?? [])
  const ranked = voices.flatMap((voice) => {
    const own = localeOf(voice.lang)
    if (!own?.script || (SYSTEMS[own.script] ?? own.script) !== script) return []
    const place = wanted.findIndex(({ language }) => language === own.language)
    // A voice on the device works offline, and sends the question to nobody.
    const merits = [voice.localService, wanted[place]?.region === own.region, voice.default]
    const rank = merits.reduce((sum, has) => 2 * sum + +!has, place < 0 ? wanted.length : place)
    return [{ voice, rank }]
  })
  return ranked.sort((one, other) => one.rank - other.rank)[0]?.voice
}

/** Android writes its voices' languages as `en_GB`, some with a tail that no tag may have. */
function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace(/_?#.*/, '').replaceAll('_', '-')).maximize()
  } catch {
    return undefined
  }
}
