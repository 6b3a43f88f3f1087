import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import { drag, drawnOn, editorOf, faultsOn, field, statusOn } from './studio.ts'

const SHEET = 'Type,From,To,Label\nLadder,4,25,\nSnake,7,47,Greed\nLadder,13,,\nSnake,62,3O,Envy'

const textOn = (page) => page.getByLabel('Type or paste a board')
const listed = (page) => faultsOn(page).getByRole('listitem')

async function openToMend(page, text: string) {
  await page.goto('/studio')
  await button(page, 'Import').click()
  await textOn(page).fill(text)
  await button(page, 'Open what was read, and mend it').click()
}

test('what a sheet got wrong stays listed, through reload and undo, until each is mended', async ({
  visitor,
}) => {
  const page = await visitor()
  await openToMend(page, SHEET)
  const faults = [/snake from 7 to 47 goes up/, /ladder from 13 has no end/, /Snake,62,3O,Envy/]
  await expect(listed(page)).toContainText(faults)
  await drag(page, 2, 9)
  await button(page, 'Undo').click()
  await page.reload()
  await expect(listed(page)).toContainText(faults)
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 25.')
  await expectAccessible(page)

  await button(page, 'Snake from 47 to 7').click()
  await drag(page, 13, 46)
  await expect(listed(page)).toContainText(faults.slice(2))
  await expect(button(page, 'Save')).toBeDisabled()
  await field(page, 'To').first().fill('3O')
  await button(page, 'Add the jump').click()
  await expect(faultsOn(page).getByRole('alert')).toHaveText('1 to 100')
  await field(page, 'To').first().fill('30')
  await page.keyboard.press('Enter')
  await expect(drawnOn(page)).toHaveText(
    'Ladder from 4 to 25. Snake from 47 to 7, “Greed”. Ladder from 13 to 46. Snake from 62 to 30, “Envy”.',
  )
  await expect(button(page, 'Save')).toBeEnabled()

  await button(page, 'Undo').click()
  await expect(listed(page)).toHaveCount(1)
  await expect(button(page, 'Save')).toBeDisabled()
})

test('unread parts are left out one tap at a time, or all at once', async ({ visitor }) => {
  const page = await visitor(PHONE)
  await openToMend(page, 'size: 1OO\n4 -> 25\n13 ->\n17 ->\nsnake 62 3O')
  await expect(listed(page)).toHaveCount(4)
  await expect(statusOn(page)).toHaveText('4 things to mend, listed below')
  await button(page, 'Export').tap()
  await expect(page.getByRole('dialog')).toContainText('are not in this board')
  await page.keyboard.press('Escape')
  await button(page, 'Leave it out').nth(1).dblclick()
  await button(page, 'Leave out all 3 unread parts').tap()
  await expect(button(page, 'Save')).toBeEnabled()
})

test('a dropped file’s text can be edited, and outlasts a stray tap', async ({ visitor }) => {
  const page = await visitor()
  await page.goto('/studio')
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([`\uFEFF${text}`], 'sheet.csv'))
    return transfer
  }, 'From,To\r\n4,25\r\n13,')
  await editorOf(page).dispatchEvent('drop', { dataTransfer })
  await expect(textOn(page)).toHaveValue('From,To\n4,25\n13,')
  await textOn(page).press('Control+End')
  await page.keyboard.type('46')
  await page.mouse.click(5, 5)
  await button(page, 'Import').click()
  await button(page, 'Open this board').click()
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 25. Ladder from 13 to 46.')
})

test('Ctrl+V pastes as soon as Import opens', async ({ visitor }) => {
  const page = await visitor({ permissions: ['clipboard-write'] })
  await page.goto('/studio')
  await page.evaluate(() => navigator.clipboard.writeText('4 -> 25'))
  await button(page, 'Import').click()
  await expect(textOn(page)).toBeVisible()
  await page.keyboard.press('Control+v')
  await expect(textOn(page)).toHaveValue('4 -> 25')
})
