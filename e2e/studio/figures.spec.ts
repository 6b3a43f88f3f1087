import { analyze, gameLength } from '@ladders/analysis'
import { defaultRules, parseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, expectAccessible, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import { editorOf, figuresOn, fixSeed, openStudioWith, openTab, radio } from './studio.ts'

const classic = builtInBoard('classic')

test('the figures, overlays and jumps are those of the solvers', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, JSON.stringify(classic))
  await radio(page, '4').click()
  const { median } = unwrap(gameLength(classic, defaultRules, { players: 4 }))
  const { winProbabilities } = unwrap(analyze(classic, defaultRules, { players: 4 }))
  await expect(figuresOn(page)).toContainText(`${median} rolls`)
  await expect(figuresOn(page)).toContainText(`${(winProbabilities[0] * 100).toFixed(1)}%`)

  await radio(page, 'Quickest').click()
  await expect(page.locator('[data-overlay=route] text')).toHaveCount(7)
  await radio(page, 'Heat map').click()
  await expect(page.locator('[data-overlay=heat]')).toBeVisible()
  await openTab(page, 'Length')
  await expect(page.getByRole('row', { name: /28 → 84/ })).toContainText(/−\d/)
  await expect(page.getByRole('row', { name: /87 → 24/ })).toContainText(/\+\d/)
  await expectAccessible(page)
})

test('two sets of house rules are compared, and can be swapped', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, JSON.stringify(classic))
  await openTab(page, 'Compare')
  const fewest = page.getByRole('row', { name: 'Fewest rolls' }).getByRole('cell')
  await expect(fewest).toHaveText(['7', '5'])
  await expectAccessible(page)
  await button(page, 'Use these instead').click()
  await expect(fewest).toHaveText(['5', '7'])
})

test('an estimate under slow rules gives way to the exact figures', async ({ visitor }) => {
  const page = await visitor()
  const rules = { capture: true, extraRoll: { on: 'six', limit: 3, atLimit: 'restart' } }
  await openStudioWith(page, JSON.stringify({ board: classic, rules }))
  await openTab(page, 'Length')
  const mean = unwrap(analyze(classic, unwrap(parseRules(rules)))).expectedGameRolls
  await expect(page.getByText('These lengths are exact.')).toContainText(`${mean.toFixed(1)} rolls`)
})

test('ten million games can be cancelled, and settle on the exact mean', async ({ visitor }) => {
  const page = await visitor()
  // Games of 4,500 rolls on one thread, so that no machine ends them before Cancel is pressed.
  const jumps = [200, 300, 398].map((from, at) => ({ from, to: at + 1 }))
  await openStudioWith(page, JSON.stringify({ size: 400, jumps, rules: { dice: { sides: 2 } } }))
  await page.evaluate(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }))
  await openTab(page, 'Simulate')
  await button(page, 'Simulate 10 million games').click()
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('aria-valuenow', '0')
  await button(page, 'Cancel').click()
  await expect(page.getByText('The simulation was cancelled.')).toBeVisible()

  await openStudioWith(page, JSON.stringify({ board: classic, rules: {} }))
  await openTab(page, 'Simulate')
  await button(page, 'Simulate 10 million games').click()
  await expect(page.getByText('Played 10,000,000 games')).toBeVisible({ timeout: 90_000 })
  await openTab(page, 'Length')
  await page.getByLabel('Board name').fill('Renamed')
  await openTab(page, 'Simulate')
  await expect(page.getByText('Played 10,000,000 games')).toBeVisible()
  const mean = await page.getByText('Average rolls').locator('+ dd').textContent()
  // Ten standard errors either way.
  expect(Math.abs(Number(mean) - unwrap(gameLength(classic)).mean)).toBeLessThan(0.1)
  await expectAccessible(page)
})

test('a board is generated for about 15 minutes and 3 players', async ({ visitor }) => {
  const page = await visitor()
  await fixSeed(page)
  await page.goto('/studio')
  await button(page, 'Generate').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('radio', { name: '3' }).click()
  await dialog.getByLabel('Minutes').fill('1')
  await dialog.getByLabel('Ladders').fill('0')
  await button(page, 'Make a board').click()
  await expect(dialog.getByRole('alert')).toContainText('in about 1 min')

  await dialog.getByLabel('Minutes').fill('15')
  await dialog.getByLabel('Ladders').fill('7')
  await button(page, 'Make a board').click()
  await expect(button(page, 'Use this board')).toBeEnabled()
  await expectAccessible(page)
  await button(page, 'Use this board').click()
  await expect(editorOf(page)).toHaveAccessibleName(/100 squares, 7 ladders, 8 snakes/)
  await expect(radio(page, '3')).toBeChecked()
  await expect(figuresOn(page)).toContainText(/Typical game1[456] min/)
})
