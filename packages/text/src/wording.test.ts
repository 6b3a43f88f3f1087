import compile from 'icu-minify/compile'
import { expect, test } from 'vitest'
import { createWording, isolate } from './wording.ts'

const messages = { won: compile('{kind, select, race {سباق} other {لعبة}}: {name}، {others_and}') }
const say = (locale, name) =>
  createWording({ locale, messages })
    .say('won', { kind: 'race', name: isolate(name), others: [isolate(name), 7] })
    .replaceAll('\u2068', '[')
    .replaceAll('\u2069', ']')

test.each([
  ['ar-u-nu-latn', 'Ana 2!', 'سباق: [Ana 2!]، [Ana 2!] و7'],
  ['ar-u-nu-latn', 'ليلى', 'سباق: [ليلى]، [ليلى] و7'],
  ['en', 'Ana 2!', 'سباق: Ana 2!، Ana 2! and 7'],
  ['en', 'ليلى', 'سباق: [ليلى]، [ليلى] and 7'],
])('in %s, the name %s cannot reorder its sentence', (locale, name, sentence) => {
  expect(say(locale, name)).toBe(sentence)
})
