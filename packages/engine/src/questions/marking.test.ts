import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isNumber, isRight, normalAnswer } from './index.ts'

const marks = (answer, given, tolerance?) =>
  isRight({ text: '?', answers: ['other', answer], tolerance }, given)

test.each([
  ['São Paulo', '  sÃo   PAULO '],
  ['São Paulo', 'Sa\u0303o Paulo'],
  ['Straße', 'STRASSE'],
  ['οδός', 'ΟΔΌΣ'],
  ['İzmir', 'izmir'],
  ['カタカナ', 'ｶﾀｶﾅ'],
  ['مصر', '\u200fمصر'],
  ["don't", 'don’t'],
  ['H₂O', 'h2o'],
  ['1½', '1 1/2'],
  ['10²', '10^2'],
  ['42', '٤٢'],
  ['42', '۴۲'],
  ['42', '४२'],
  ['42', '４２'],
  ['42', '+042.0'],
  ['0.5', ',50'],
  ['0,5', '٠٫٥'],
  ['-3', '− 3'],
  ['0', '-0'],
  ['1000', '1,000'],
  ['1', '1,000'],
  ['1000', '1.000'],
  ['1,000', '1000'],
  ['1234567.5', '1.234.567,5'],
  ['1234567', '1\u202f234\u202f567'],
  ['1234567', '12,34,567'],
])('for %j, %j is right', (answer, given) => expect(marks(answer, given)).toBe(true))

test.each([
  ['São Paulo', 'Sao Paulo'],
  ['0', ''],
  ['0', '.'],
  ['0', '-'],
  ['3', '-3'],
  ['42', '4 2'],
  ['42', '42 cats'],
  ['16', '0x10'],
  ['15', '1,5'],
  ['100', '0,100'],
  ['3.142', '3142'],
  ['102', '10²'],
  ['11/2', '1½'],
  ['9007199254740993', '9007199254740992'],
])('for %j, %j is wrong', (answer, given) => expect(marks(answer, given)).toBe(false))

test.each([
  ['0.3', 0.1, '0.4', true],
  ['1.1', 0.1, '1,0', true],
  ['0.3', 0.1, '0.40000000000000001', false],
  ['0.3', 0.1, '0.19', false],
  ['0', 1e-7, '-0.0000001', true],
  ['5000', 1e3, '6,000', true],
])('%s ± %s and %s: %s', (answer, tolerance, given, right) => {
  expect(marks(answer, given, tolerance)).toBe(right)
})

test('a picked option must be a right one exactly', () => {
  const question = {
    text: 'The month?',
    options: ['May', 'may', '1', '1.0'],
    answers: ['May', '1'],
  }
  expect(question.options.filter((option) => isRight(question, option))).toEqual(['May', '1'])
})

test('an answer is right for itself, in either Unicode form', () => {
  const holds = (answer) =>
    ['NFC', 'NFD'].every((form) => marks(answer, ` ${answer.normalize(form)} `))
  fc.assert(fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), holds), {
    seed: 1,
    numRuns: 1000,
  })
})

test('a number is right in the digits of every script', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const written = (1234567890).toLocaleString('en', { numberingSystem, useGrouping: false })
    if (/^\p{Nd}+$/u.test(written)) expect(marks('1234567890', written), numberingSystem).toBe(true)
  }
})

test('answers that count as the same have one normal form', () => {
  expect([' 0,50', '.5', '٠٫٥'].map(normalAnswer)).toEqual(['0.5', '0.5', '0.5'])
  expect(['PARIS ', '1,000'].map(normalAnswer)).toEqual(['paris', '1,000'])
  expect(['٤٢', '1,000', '1/2', ''].map(isNumber)).toEqual([true, true, false, false])
})
