import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import {
  drawnOn,
  editorOf,
  faultsOn,
  field,
  fixSeed,
  openStudioWith,
  openTab,
  SMALL,
  statusOn,
  tap,
} from './studio.ts'

test('a typed number is kept on a tap on the board, a change of tab or a reload', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await openStudioWith(page, 'size: 40\n3 -> 12')
  await tap(page, 3)
  await field(page, 'To').fill('36')
  await tap(page, 20)
  await expect(drawnOn(page)).toHaveText('Ladder from 3 to 36.')

  await field(page, 'Squares').fill('50')
  await openTab(page, 'Length')
  await expect(editorOf(page)).toHaveAccessibleName(/50 squares/)
  await openTab(page, 'Edit')
  await field(page, 'Goal').fill('45')
  await page.reload()
  await expect(editorOf(page)).toHaveAccessibleName(/goal on 45/)
})

test('a refused number stays in its field, and keeps Save off until it is right', async ({
  visitor,
}) => {
  const page = await visitor()
  await openStudioWith(page, SMALL)
  await field(page, 'Goal').fill('25')
  await openTab(page, 'Length')
  await expect(button(page, 'Save')).toBeDisabled()
  await expect(statusOn(page)).toHaveText('Check “Goal”. It takes a whole number from 1 to 20.')
  await openTab(page, 'Edit')
  await expect(field(page, 'Goal')).toHaveValue('25')
  await expectAccessible(page)
  await field(page, 'Squares').fill('26')
  await field(page, 'Squares').press('Enter')
  await expect(editorOf(page)).toHaveAccessibleName(/26 squares.*goal on 25/)
  // The square past the goal is a trap under an exact finish.
  await button(page, 'Bounce back from the last square').click()
  await expect(button(page, 'Save')).toBeEnabled()
  await field(page, 'Goal').fill('2o')
  await field(page, 'Goal').press('Escape')
  await expect(field(page, 'Goal')).toHaveValue('25')
})

test('a wrong rule keeps Save, Play and swapping off', async ({ visitor }) => {
  const page = await visitor()
  const panel = page.getByRole('tabpanel')
  async function enterOn(tab: string, total: string) {
    await openTab(page, tab)
    await panel.getByText('Make your own rules').click()
    await field(page, 'Rolls that get you on the board').pressSequentially(total)
  }
  await openStudioWith(page, SMALL)
  await enterOn('Rules', '12')
  await enterOn('Compare', '99')
  await expect(button(page, 'Use these instead')).toBeDisabled()
  await expect(button(page, 'Save')).toBeDisabled()
  await expect(button(page, 'Play this board')).toBeDisabled()
  await expect(statusOn(page)).toContainText('Check “Rolls that get you on the board”')
  await openTab(page, 'Rules')
  await field(page, 'Rolls that get you on the board').fill('6')
  await expect(button(page, 'Save')).toBeEnabled()
})

test('a name or label that is too long is kept whole and refused in plain words', async ({
  visitor,
}) => {
  const page = await visitor()
  const long = 'kind '.repeat(41)
  await openStudioWith(page, SMALL)
  await tap(page, 3)
  for (const name of ['Board name', 'Label']) {
    await field(page, name).fill(long)
    await expect(field(page, name)).toHaveValue(long)
  }
  await expect(faultsOn(page).getByRole('listitem')).toContainText([
    'The board’s name has 205 characters. Shorten it to 200.',
    'The label of the jump from 3 has 205 characters.',
  ])
  await expect(button(page, 'Save')).toBeDisabled()
})

test('Generate refuses 300 minutes, keeps typed counts, and offers no stale board', async ({
  visitor,
}) => {
  const page = await visitor()
  const dialog = page.getByRole('dialog')
  const type = async (name: string, text: string) => {
    await field(dialog, name).selectText()
    await page.keyboard.type(text)
    await field(dialog, name).blur()
  }
  await fixSeed(page)
  await page.goto('/studio')
  await button(page, 'Generate').click()
  await type('Minutes', '300')
  await expect(field(dialog, 'Minutes')).toHaveValue('300')
  await expect(button(page, 'Make a board')).toBeDisabled()
  await page.keyboard.press('Escape')
  await button(page, 'Generate').press('Enter')
  await expect(field(dialog, 'Minutes')).toHaveValue('300')
  await expect(button(page, 'Make a board')).toBeDisabled()
  await type('Minutes', '7')
  await field(dialog, 'Minutes').press('ArrowUp')
  await expect(field(dialog, 'Minutes')).toHaveValue('8')
  await type('Snakes', '7')
  await type('Squares', '120')
  await expect(field(dialog, 'Snakes')).toHaveValue('7')
  await expect(field(dialog, 'Ladders')).toHaveValue('10')

  await button(page, 'Make a board').click()
  await expect(page.getByText(/1 game in 100 lasts \d+ min/)).toBeVisible()
  await page.keyboard.press('Escape')
  await button(page, 'Generate').click()
  await expect(button(page, 'Use this board')).toBeEnabled()
  await type('Squares', '12')
  await expect(button(page, 'Use this board')).toBeDisabled()
  await expect(field(dialog, 'Snakes')).toHaveAccessibleDescription('0 to 6')
  await expect(button(page, 'Make a board')).toBeDisabled()
})

test('an unsaved board outlasts New, a double tap and an edit after Undo', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, SMALL)
  await button(page, 'New').dblclick()
  await button(page, 'Undo').click()
  await expect(field(page, 'Board name')).toHaveValue('Garden')
  await page.keyboard.press('Control+z')
  await field(page, 'Board name').fill('Pond')
  await page.reload()
  await page.getByText('Other unsaved boards (1)').click()
  await expectAccessible(page)
  await button(page, 'Open Garden').click()
  await expect(drawnOn(page)).toContainText('Ladder from 3 to 12')
  await expect(button(page, 'Open Pond')).toBeVisible()
})

test('a double tap on a mend removes one jump', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, '3 -> 92\n5 -> 94\n7 -> 96')
  await field(page, 'Squares').fill('50')
  await field(page, 'Squares').press('Enter')
  await button(page, 'Remove the jump').first().dblclick()
  await expect(faultsOn(page).getByRole('listitem')).toHaveCount(2)
})
