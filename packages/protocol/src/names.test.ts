import { expect, test } from 'vitest'
import { normaliseCode, searchNameOf } from './names.ts'

test.each([
  ['Straße', 'STRASSE'],
  ['Işık', 'IŞIK'],
  ['İpek', 'ipek'],
  ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
])('%s and %s are one name', (one, other) => {
  expect(searchNameOf(one)).toBe(searchNameOf(other))
})

test('a code is read in any case, with spaces or hyphens', () => {
  expect(normaliseCode(' bcdf-23 45')).toBe('BCDF2345')
  expect(normaliseCode('\u200fbcdf ٢٣४५')).toBe('BCDF2345')
})
