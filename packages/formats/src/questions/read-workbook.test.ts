import { expect, test } from 'vitest'
import { found, linksOf, listed, notesOf, refusalOf, typed, workbookOf } from './test-kit.ts'

const HEADINGS = ['Question', 'Answer']
const withAnswer = (cell, more?) => workbookOf({ Quiz: [HEADINGS, ['Q?', cell]] }, more)

test.each([
  [0.255, '0.0%', '25.5%'],
  [1234.5, '"£"#,##0.00', '£1,234.50'],
  [1.75, 12, '1 3/4'],
  [0.3125, 13, '5/16'],
  [2, 12, '2'],
  [7, '000', '007'],
  [5, '0" cm"', '5 cm'],
  [0.1 + 0.2, 0, '0.3'],
  [1 / 3, 0, '0.333333333'],
  ['1E-5', 0, '0.00001'],
  [123456789012, 0, '123456789012'],
  [0, 2, '0.00'],
  [0.5625, 20, '13:30'],
  [45293, 16, '2-Jan'],
  [45351, 14, '2024-02-29'],
  [45365, '[$-407]d. mmmm yyyy', '14. März 2024'],
])('%s in the format %s is %s', async (value, format, shown) => {
  expect(await listed(withAnswer({ value, format }))).toEqual([typed('Q?', shown)])
})

test('dates are right however they are stored, and are noted', async () => {
  const book = '<workbookPr date1904="1"/>'
  const iso = { value: '2024-02-29T00:00:00', type: 'd', format: 14 }
  for (const file of [
    withAnswer({ value: 43889, format: 14 }, { book }),
    withAnswer(iso, { book }),
    withAnswer(iso),
  ]) {
    expect(await listed(file)).toEqual([typed('Q?', '2024-02-29')])
    expect(await notesOf(file)).toEqual(['date-in-cell'])
  }
})

test.each([
  [{ type: 'b', xml: '<v>1</v>' }, typed('Q?', 'TRUE')],
  [{ xml: '<f>6*7</f><v>42</v>' }, typed('Q?', '42')],
  [{ xml: '<f>6-6</f><v>0</v>' }, typed('Q?', '0')],
  [{ xml: '<f>6*7</f><v/>' }, '2: cell-unsolved'],
  [{ type: 'e', xml: '<f>1/0</f><v>#DIV/0!</v>' }, '2: cell-shows-error'],
  [
    {
      type: 'inlineStr',
      xml: '<is><r><t>10</t></r><r><rPr><vertAlign val="superscript"/><sz val="11"/></rPr><t>-2</t></r></is>',
    },
    typed('Q?', '10⁻²'),
  ],
])('%j', async (cell, read) => expect(await listed(withAnswer(cell))).toEqual([read]))

test('a question with a picture on its row cannot be played', async () => {
  const anchor = (row, what) =>
    `<xdr:oneCellAnchor><xdr:from><xdr:row>${row}</xdr:row></xdr:from><xdr:${what}></xdr:${what}></xdr:oneCellAnchor>`
  const parts = {
    'xl/worksheets/_rels/s0.xml.rels': linksOf(['d', 'drawing', '../drawings/drawing1.xml']),
    'xl/drawings/drawing1.xml': `<xdr:wsDr>${anchor(0, 'pic')}${anchor(1, 'pic')}${anchor(2, 'sp')}</xdr:wsDr>`,
  }
  const file = workbookOf({ Quiz: [HEADINGS, ['What?', 'cat'], ['Pet?', 'dog']] }, { parts })
  expect(await listed(file)).toEqual(['2: needs-picture', typed('Pet?', 'dog')])
})

test('the first sheet in view that has questions is read, and the others are offered', async () => {
  const file = workbookOf(
    {
      Help: [['Fill in', 'the next']],
      Old: [HEADINGS, ['0?', '0']],
      Blank: [HEADINGS],
      One: [HEADINGS, ['1?', '1']],
      Cards: [['2?', '2']],
      Empty: [],
    },
    { hidden: ['Old', 2] },
  )
  expect(await found(file)).toMatchObject({
    questions: [typed('1?', '1')],
    sheet: 'One',
    sheets: ['Help', 'Old', 'Blank', 'One', 'Cards'],
  })
  expect(await notesOf(file)).toEqual(['hidden-rows-read', 'sheets-not-read'])
  expect(await listed(file, { sheet: 'Cards' })).toEqual([typed('2?', '2')])
  expect(await refusalOf(file, { sheet: 'Nine' })).toBe('no-such-sheet')
})

test('one long text that is shown in many cells counts each time', async () => {
  const parts = { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>` }
  const rows = Array(1000).fill(['Q?', { type: 's', xml: '<v>0</v>' }])
  expect(await refusalOf(workbookOf({ Quiz: rows }, { parts }))).toBe('workbook-too-large')
})
