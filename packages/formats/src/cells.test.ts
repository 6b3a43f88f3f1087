import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { csvOf, guardCell, unguardCell } from './cells.ts'

const pieces = fc.constantFrom(
  ...`= + - @ ＝ ' " ; , \t \n \u00a0 1 0 / . e a Mar #N/A true`.split(' '),
  ' ',
)
const texts = fc.array(pieces, { maxLength: 8 }).map((parts) => parts.join(''))

test.each([
  '=1+1',
  '+44',
  '-ing',
  '@home',
  '1/2',
  '3-4',
  '007',
  '0.50',
  '1e5',
  '25%',
  '$5',
  '12:30',
  'March 3',
  'TRUE',
  '#N/A',
  '123456789012',
])('%s is guarded', (text) => expect(guardCell(text)).toBe(`'${text}`))

test.each(['42', '0', '6 × 7 = ?', '3 cats', 'March', "'tis", "'90s music"])(
  '%s is left as it is',
  (text) => {
    expect([guardCell(text), unguardCell(text)]).toEqual([text, text])
  },
)

test("a writer's own quotes round a sign are kept", () => {
  expect(unguardCell("'-ing' is a suffix")).toBe("'-ing' is a suffix")
})

test('guarded text comes back the same', () => {
  const holds = (text) => unguardCell(guardCell(text.trim())) === text.trim()
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 20_000 })
})

test('no cell starts a formula, whichever mark a spreadsheet splits at', () => {
  const holds = (row) => {
    for (const delimiter of [',', ';', '\t']) {
      const cells = Papa.parse(csvOf([row]), { delimiter, newline: '\r\n' }).data.flat()
      expect(cells.filter((cell) => /^ *[=+\-@＝]/.test(cell))).toEqual([])
    }
  }
  fc.assert(fc.property(fc.array(texts, { maxLength: 3 }), holds), { seed: 1, numRuns: 3000 })
})

test('numbers stay numbers, and the file says that it is UTF-8', () => {
  expect(csvOf([['Zoë', -2, null, '-2']])).toBe("\uFEFFZoë,-2,,'-2\r\n")
})
