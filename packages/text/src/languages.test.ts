import { readFileSync } from 'node:fs'
import { parse, TYPE } from '@formatjs/icu-messageformat-parser'
import { describe, expect, test } from 'vitest'
import { languages } from './generated/languages.ts'
import { createText } from './index.ts'
import { languageOf } from './language.ts'

/** Spanish has a category for millions, which is worded as `other` when they are in digits. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count)

function pluralsIn(elements) {
  return elements.flatMap((element) => [
    ...(element.type === TYPE.plural ? [element] : []),
    ...pluralsIn(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => pluralsIn(value)),
  ])
}

const isByCategory = ({ options }) => Object.keys(options).some((key) => !/^(=|other)/.test(key))

/**
 * The categories that a message needs in a language, and lacks. `=2` can stand for `two`. A plural
 * of only exact numbers, such as `=0 {the start}`, needs none, unless the English noun changes.
 */
function missingPlurals(message, locale, english = '') {
  const [plurals, originals] = [message, english].map((each) => pluralsIn(parse(each)))
  const agreesWith = (list, name) => list.some((each) => each.value === name && isByCategory(each))
  const missing = plurals.flatMap((plural) => {
    const { value, options, pluralType } = plural
    const isOwed = agreesWith(originals, value) && !agreesWith(plurals, value)
    if (!isByCategory(plural) && !isOwed) return []
    const rules = new Intl.PluralRules(locale, { type: pluralType })
    const categories = COUNTS.filter((count) => !options[`=${count}`]).map((n) => rules.select(n))
    return categories.filter((category) => !options[category])
  })
  return [...new Set(missing)]
}

function messagesOf(tag) {
  const { messages } = JSON.parse(readFileSync(new URL(`../messages/${tag}.json`, import.meta.url)))
  return Object.assign({}, ...Object.values(messages))
}

test.each([
  ['ar', '{n, plural, one {a} other {b}}', ['zero', 'two', 'few', 'many']],
  ['ar', '{n, plural, =0 {a} =1 {a} =2 {a} few {b} many {c} other {d}}', []],
  ['hi', '<b>{k, select, other {{n, plural, =1 {a} other {b}}}}</b>', ['one']],
  ['ar', '{to, plural, =0 {the start} other {#}}', []],
  ['id', '{n, plural, other {a}}', []],
])('in %s, %s lacks %j', (locale, message, missing) => {
  expect(missingPlurals(message, locale, '{n, plural, one {a} other {b}}')).toEqual(missing)
})

describe.each(languages)('$name', ({ tag, locale }) => {
  const [messages, english] = [tag, 'en'].map(messagesOf)

  test('has every plural category that it needs', () => {
    const lacking = Object.entries(messages).flatMap(([key, message]) => {
      const missing = missingPlurals(message, locale, english[key])
      return missing.length > 0 ? `${key}: ${missing}` : []
    })
    expect(lacking).toEqual([])
  })

  test('is compiled whole, with the words of faults', async () => {
    const { catalogue } = await import(`./generated/languages/${tag}.ts`)
    const fault = { code: 'cancelled', message: 'Its own English' }
    expect(createText(catalogue).fault(fault)).toBe(messages.cancelled)
  })
})

test.each([
  ['fr', { locale: 'fr' }, { name: 'Français', script: 'Latn', direction: 'ltr' }],
  ['ur', { locale: 'ur-u-nu-latn' }, { name: 'اردو', script: 'Arab', direction: 'rtl' }],
  ['mr', { locale: 'mr', name: 'Its own' }, { name: 'Its own', script: 'Deva', direction: 'ltr' }],
])('a file %s.json needs no more than its locale', (tag, file, language) => {
  expect(languageOf(tag, file)).toMatchObject(language)
})
