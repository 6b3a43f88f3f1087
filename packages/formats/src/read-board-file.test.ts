import { readFileSync } from 'node:fs'
import { unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readBoardFile } from './index.ts'

const sample = readFileSync(new URL('../../../vectors/boards/workbook.xlsx', import.meta.url))
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

/** A cell is a number, text, or `{ xml }` for what follows its address. A sheet may be XML too. */
function workbook(sheets, settings = '') {
  const cell = (value) =>
    value.xml ??
    (typeof value === 'number' ? `><v>${value}</v>` : ` t="inlineStr"><is><t>${value}</t></is>`)
  const row = (cells, n) =>
    `<row r="${n + 1}">${cells.map((value, at) => `<c r="${'ABCDEF'[at]}${n + 1}"${cell(value)}</c>`).join('')}</row>`
  const each = (write) => Object.keys(sheets).map(write).join('')
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`)}</sheets>${settings}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${RELATION}/worksheet" Target="${n}.xml"/>`)}</Relationships>`,
  }
  for (const [n, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === 'string' ? rows : rows.map(row).join('')
    parts[`xl/${n}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`
  }
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  )
}

const faultsOf = async (file, options) =>
  (await readBoardFile(file, options)).error?.faults.map(({ code, line }) => [code, line])

test('reads the sheet of a workbook that holds the board, and names the others', async () => {
  const { board, notes } = unwrap(await readBoardFile(sample))
  expect([board.name, board.jumps]).toEqual(['Year 4 board', builtInBoard('reference').jumps])
  expect(notes.at(-1).message).toBe('Sheets that were not read: "Read me".')
})

test('reads other files as readBoard does', async () => {
  expect(unwrap(await readBoardFile(strToU8('4 -> 25'), { size: 30 })).board.size).toBe(30)
})

test('sheets named Snakes and Ladders are one board', async () => {
  const halves = {
    Ladders: [
      ['Bottom', 'Top'],
      [4, 25],
    ],
    Snakes: [
      ['Top', 'Bottom'],
      [27, 5],
    ],
  }
  expect(unwrap(await readBoardFile(workbook(halves))).board.jumps).toEqual([
    { from: 4, to: 25 },
    { from: 27, to: 5 },
  ])
})

test('several boards must be chosen among', async () => {
  const file = workbook({ Easy: [[4, 25]], Notes: [['For Friday']], Hard: [[27, 5]] })
  expect((await readBoardFile(file)).error.sheets).toEqual(['Easy', 'Hard'])
  const { board } = unwrap(await readBoardFile(file, { sheet: 'Hard' }))
  expect(board.jumps).toEqual([{ from: 27, to: 5 }])
  expect((await readBoardFile(file, { sheet: 'Hrad' })).error.message).toMatch(/"Hrad".*"Hard"/)
})

test("a fault's line is its row, and the text is there to mend", async () => {
  const rows = [['From', 'To', 'Label'], [4, 25, 'Two\nlines'], [], [13, '4O']]
  const { error } = await readBoardFile(workbook({ Board: rows }))
  expect(error.faults.map(({ code, line }) => [code, line])).toEqual([['not-whole', 4]])
  expect(error.text).toBe('From\tTo\tLabel\n4\t25\tTwo lines\n\n13\t4O')
})

test('a formula gives its result, as the spreadsheet shows it', async () => {
  const file = workbook({ Board: [[2, { xml: '><f>0.1*30</f><v>3.0000000000000004</v>' }]] })
  expect(unwrap(await readBoardFile(file)).board.jumps).toEqual([{ from: 2, to: 3 }])
})

test.each([
  [' t="e"><f>A9</f><v>#REF!</v>', /Line 4: .*"#REF!"/],
  ['><f>A4+2</f><v></v>', /The formula in B4 has no saved result/],
])('among plain squares, a broken cell does not pass for an empty one: %s', async (xml, says) => {
  const rows = [['Square', 'To'], [1], [2], [3, { xml }], [4], [5], [6]]
  expect((await readBoardFile(workbook({ Board: rows }))).error.message).toMatch(says)
})

test('a formula of 0 has no result if the workbook was never calculated', async () => {
  const zero = { xml: '><f>A3+2</f><v>0</v>' }
  const sheets = { Board: [1, 2, 3, 4, 5, 6].map((n) => [n, { 2: 4, 3: zero }[n] ?? 0]) }
  const { error } = await readBoardFile(workbook(sheets, '<calcPr fullCalcOnLoad="1"/>'))
  expect(error.message).toMatch(/The formula in B3 has no saved result/)
  expect(unwrap(await readBoardFile(workbook(sheets))).board.jumps).toEqual([{ from: 2, to: 4 }])
})

test('a formula with no result on another sheet does not keep the board from being read', async () => {
  const file = workbook({ Sums: [['Jumps', { xml: '><f>1+1</f><v/>' }]], Board: [[4, 25]] })
  expect(unwrap(await readBoardFile(file)).board.jumps).toEqual([{ from: 4, to: 25 }])
})

test('says so when a spreadsheet has made a date of a jump', async () => {
  const date = { xml: ' t="d"><v>2026-04-25</v>' }
  const { error } = await readBoardFile(workbook({ Board: [['13-46'], [date]] }))
  expect(error.notes).toContainEqual({
    code: 'not-read',
    line: 2,
    reason: 'date-in-row',
    message: expect.stringMatching(/date/),
  })
})

test.each([
  ['an empty workbook', workbook({ Board: [] }), 'empty'],
  ['half of one', sample.subarray(0, sample.length / 2), 'not-text'],
  ['another kind of ZIP', zipSync({ 'content.xml': strToU8('<a/>') }), 'not-text'],
  [
    'a cell in the far corner',
    workbook({ A: '<row r="99999"><c r="XFD99999"><v>1</v></c></row>' }),
    'too-large',
  ],
  ['a row past the last', workbook({ A: '<row r="9999999999"></row>' }), 'too-large'],
  ['21 MB packed small', zipSync({ 'a.xml': new Uint8Array(21e6) }, { level: 1 }), 'too-large'],
])('refuses %s', async (_, file, code) => {
  expect(await faultsOf(file)).toEqual([[code, undefined]])
})
