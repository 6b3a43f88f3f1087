import { join } from 'node:path'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, expectAccessible, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import {
  download,
  drawnOn,
  editorOf,
  faultsOn,
  openStudioWith,
  openTab,
  radio,
  SMALL,
} from './studio.ts'

const LABEL = '=<img src=x>&"'
const LABELLED = JSON.stringify({
  name: 'Garden',
  size: 20,
  jumps: [{ from: 3, to: 12, label: LABEL }],
  rules: { finish: 'bounce' },
})

test('a board is picked, dropped or pasted, with what was assumed', async ({ visitor }) => {
  const page = await visitor()
  await page.goto('/studio')
  await button(page, 'Import').click()
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a file').click(),
  ])
  await chooser.setFiles(join(import.meta.dirname, '../../vectors/boards/as-typed/spreadsheet.csv'))
  await expect(page.getByText('No size is given, so the board has 100 squares.')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Open this board').click()
  await expect(editorOf(page)).toHaveAccessibleName(
    /Échelles et serpents\W+100 squares, 7 ladders, 8 snakes/,
  )

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'garden.txt'))
    return transfer
  }, SMALL)
  await editorOf(page).dispatchEvent('drop', { dataTransfer })
  await button(page, 'Open this board').click()
  await expect(page.getByRole('status', { name: 'Draft' })).toContainText(
    'Undo brings back “\u2068Échelles',
  )

  await page.context().grantPermissions(['clipboard-write'])
  await page.evaluate(() => navigator.clipboard.writeText('To\tFrom\n25\t4'))
  await editorOf(page).press('Control+v')
  await button(page, 'Open this board').click()
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 25.')
})

test('a faulty file is refused with its lines, and what was read can be mended', async ({
  visitor,
}) => {
  const page = await visitor()
  await page.goto('/studio')
  await button(page, 'Import').click()
  const text = page.getByLabel('Type or paste a board')
  const refusal = page.getByRole('dialog').getByRole('alert')
  await text.fill('size 1000000\n4-25')
  await expect(refusal).toContainText('the studio draws up to 400')
  await expect(button(page, 'Open this board')).toBeDisabled()
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'big.csv', mimeType: 'text/csv', buffer: Buffer.alloc(9e6, '1') })
  await expect(refusal).toContainText('over 8 MB')

  await text.fill('from,to\n4,25\n13,\n95,107')
  await expect(refusal).toContainText('Line 3: The jump from 13 has no end.')
  await button(page, 'Open what was read, and mend it').click()
  await expect(page.locator('[data-fault-square="95"]')).toHaveText('Leads off the board')
  await faultsOn(page).getByRole('button', { name: 'Remove the jump' }).click()
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 25.')
  await expect(faultsOn(page).getByRole('listitem')).toContainText(['The jump from 13 has no end.'])
})

test('JSON and CSV come back whole, and pictures keep labels as text', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, LABELLED)
  await button(page, 'Export').click()
  await expectAccessible(page)
  const files = [await download(page, 'JSON'), await download(page, 'CSV')]
  const png = await download(page, 'PNG')
  expect([
    png.toString('latin1', 1, 4),
    Math.max(png.readUInt32BE(16), png.readUInt32BE(20)),
  ]).toEqual(['PNG', 3000])
  const svg = (await download(page, 'SVG')).toString()
  const parsed = await page.evaluate((markup) => {
    const file = new DOMParser().parseFromString(markup, 'image/svg+xml')
    return [file.querySelector('text title')?.textContent, file.querySelector('img, parsererror')]
  }, svg)
  expect(parsed).toEqual([LABEL, null])

  for (const file of files) {
    const other = await visitor()
    await openStudioWith(other, file.toString())
    await expect(drawnOn(other)).toHaveText(`Ladder from 3 to 12, “${LABEL}”.`)
    await openTab(other, 'Rules')
    await expect(other.getByRole('tabpanel')).toContainText('you bounce back')
  }
})

/** The size of each, in points. */
async function printedPages(page): Promise<number[][]> {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1')
  const pages = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)]
  return pages.map(([, ...sides]) => sides.map((side) => Math.round(Number(side))))
}

function classicWith(label: string): string {
  const classic = builtInBoard('classic').toJSON()
  return JSON.stringify({ ...classic, jumps: classic.jumps.map((jump) => ({ ...jump, label })) })
}

for (const [paper, points] of Object.entries({ A4: [595, 842], Letter: [612, 792] })) {
  test(`the board and its house rules print on one sheet of ${paper}`, async ({ visitor }) => {
    const page = await visitor()
    await openStudioWith(page, LABELLED)
    await button(page, 'Export').click()
    await radio(page, paper).click()
    expect(await printedPages(page)).toEqual([points])

    await page.emulateMedia({ media: 'print' })
    await expect(page.getByRole('dialog')).toBeHidden()
    // Not by role, since the open dialog hides the sheet from screen readers.
    await expect(page.locator('.print-sheet').getByText('you bounce back')).toBeVisible()
    await expect(page.getByText(`3 → 12 ${LABEL}`)).toBeVisible()
  })

  test(`short labels share the board’s sheet of ${paper}, and long ones get their own`, async ({
    visitor,
  }) => {
    const page = await visitor()
    await openStudioWith(page, classicWith('You shared your lunch with a friend'))
    await button(page, 'Export').click()
    await radio(page, paper).click()
    expect(await printedPages(page)).toEqual([points])
    await openStudioWith(page, classicWith('You shared your lunch with a friend. '.repeat(5)))
    expect(await printedPages(page)).toEqual([points, points])
  })
}

test('a workbook is read, its sheet chosen and its cells mended', async ({ visitor }) => {
  const page = await visitor()
  const pick = (name) =>
    page
      .locator('input[type=file]')
      .setInputFiles(join(import.meta.dirname, '../../vectors/boards', name))
  const dialog = page.getByRole('dialog')
  const text = page.getByLabel('Type or paste a board')
  await page.goto('/studio')
  await button(page, 'Import').click()
  await text.fill('[[-1, -1], [-1, 3]]')
  await expect(dialog).toContainText('read as a 2 by 2 matrix')
  await pick('workbook.xlsx')
  await expect(dialog).toContainText('Sheets that were not read: "Read me".')
  await expect(button(page, 'Open this board')).toBeEnabled()

  await pick('two-sheets.xlsx')
  await expect(dialog).toContainText('Several sheets hold a board')
  await expect(button(page, 'Open this board')).toBeDisabled()
  await button(page, 'Hard').click()
  await expect(dialog).toContainText('Line 3: The end of a jump must be a whole number')
  await expectAccessible(page)
  await text.fill((await text.inputValue()).replace('4O', '40'))
  await button(page, 'Open this board').click()
  await expect(drawnOn(page)).toHaveText('Snake from 27 to 5. Snake from 99 to 40.')
})
