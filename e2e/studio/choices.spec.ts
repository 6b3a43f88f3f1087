import {
  analyze,
  bestPlay,
  gameLength,
  measureSkill,
  rateSteps,
  typicalGame,
} from '@ladders/analysis'
import { parseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, call, rollButton } from '../play/steps.ts'
import {
  download,
  drag,
  editorOf,
  faultsOn,
  figuresOn,
  fixSeed,
  openStudioWith,
  openTab,
  radio,
  save,
  statusOn,
  tap,
} from './studio.ts'

const classic = builtInBoard('classic')
const EITHER_DIE = { dice: { count: 2 }, choose: 'die' }
const eitherDie = unwrap(parseRules(EITHER_DIE))
const GARDEN = {
  name: 'Garden',
  size: 30,
  columns: 6,
  jumps: [
    { from: 3, to: 22 },
    { from: 17, to: 6 },
  ],
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`
const skillOn = (page: Page) => page.getByRole('region', { name: 'Skill' })
const markOn = (page: Page, square: number) =>
  page.locator(`[data-overlay=best-moves] [data-from="${square}"]`)

function openDesign(page: Page, board: object, rules: object): Promise<void> {
  return openStudioWith(page, JSON.stringify({ board, rules }))
}

async function showBestMoves(page: Page, faces: number[]): Promise<void> {
  await radio(page, 'Best move').click()
  for (const [die, face] of faces.entries()) {
    await page.getByRole('combobox', { name: `Die ${die + 1}` }).selectOption(String(face))
  }
}

test('the figures under choices are the solvers’, and say what play they are for', async ({
  visitor,
}) => {
  const page = await visitor()
  await openDesign(page, classic, {})
  await expect(figuresOn(page)).toContainText('rolls')
  await expect(radio(page, 'Best move').or(skillOn(page))).toHaveCount(0)
  await openTab(page, 'Rules')
  await radio(page, /^Skill/).click()

  const { median } = unwrap(gameLength(classic, eitherDie))
  await expect(figuresOn(page)).toContainText(`${median} rolls`)
  await expect(figuresOn(page)).toContainText('First seat wins53.0%')
  await expect(figuresOn(page)).toContainText(/with best play.*both play to win/)
  const skill = unwrap(measureSkill(classic, eitherDie))
  await expect(skillOn(page)).toContainText(`wins ${percent(skill.perfectWins)} of games`)
  await expect(skillOn(page)).toContainText(`${percent(skill.asSecond)} going second`)

  await radio(page, 'Quickest').click()
  const { shortestGame } = unwrap(analyze(classic, eitherDie, { players: 1 }))
  await expect(page.locator('[data-overlay=route] text')).toHaveText(
    shortestGame.map(({ faces, step = faces[0] + faces[1] }) => String(step)),
  )
  await radio(page, 'Heat map').click()
  await expect(page.getByText('for each player with best play')).toBeVisible()
  await openTab(page, 'Length')
  await expect(page.getByText('Who wins when both play to win')).toBeVisible()
  await expectAccessible(page)
  await radio(page, '3').click()
  await expect(page.getByText('Who wins with best play')).toBeVisible()
  await expect(figuresOn(page)).not.toContainText('play to win')
})

test('every square shows its best move, which a keyboard reads out', async ({ visitor }) => {
  const page = await visitor()
  await openDesign(page, classic, EITHER_DIE)
  await showBestMoves(page, [2, 5])
  const best = unwrap(bestPlay(classic, eitherDie))
  const bestFrom = (square: number) =>
    unwrap(rateSteps(classic, eitherDie, best, { square, faces: [2, 5] })).find((step) => step.best)
  const squares = [...Array(100).keys()].filter((square) => !classic.jumpAt(square))
  await expect(page.locator('[data-overlay=best-moves] text')).toHaveText(
    squares.map((square) => `+${bestFrom(square).step}`),
  )

  await editorOf(page).focus()
  await page.keyboard.press('Home')
  await page.keyboard.press('ArrowRight')
  const said = page.getByRole('status').filter({ hasText: 'Square 2.' })
  await expect(said).toContainText(
    `From 2 with 2 and 5, best is +2 to 4, then 14 (${bestFrom(2).turns.toFixed(2)} turns to finish). Otherwise +5 to 7`,
  )
  await expect(page.getByText('From the start with 2 and 5')).toBeAttached()
  await expectAccessible(page)
})

test('the best moves follow a drag, and skill follows the board', async ({ visitor }) => {
  const page = await visitor()
  await openDesign(page, GARDEN, EITHER_DIE)
  await showBestMoves(page, [1, 4])
  await expect(markOn(page, 9)).toHaveText('+4')
  await drag(page, 10, 28, () => expect(markOn(page, 9)).toHaveText('+1'))
  await expect(markOn(page, 10)).toHaveCount(0)
  const drawn = { ...GARDEN, jumps: [...GARDEN.jumps, { from: 10, to: 28 }] }
  await expect(skillOn(page)).toContainText(
    `wins ${percent(unwrap(measureSkill(drawn, eitherDie)).perfectWins)} of games`,
  )
})

test('a trap leaves best moves and skill unknown, with the reason and a remedy', async ({
  visitor,
}) => {
  const page = await visitor()
  const rules = { dice: { count: 2, faces: [2, 4] }, choose: 'die' }
  await openDesign(page, { size: 20, jumps: [{ from: 6, to: 3 }] }, rules)
  await showBestMoves(page, [2, 4])
  await expect(page.getByText(/^The best moves are not known.*finish/).first()).toBeVisible()
  await expect(skillOn(page)).toContainText(/It is not known for this board.*finish/)
  await expect(button(page, 'Play this board')).toBeDisabled()
  await faultsOn(page).getByRole('button').click()
  await expect(markOn(page, 0)).toBeVisible()
  await expect(skillOn(page)).toContainText('A perfect player wins')
})

test('the simulator and the generator play the best moves', async ({ visitor }) => {
  const page = await visitor()
  await fixSeed(page)
  await openDesign(page, GARDEN, EITHER_DIE)
  await openTab(page, 'Simulate')
  await expect(page.getByText('roll by roll with best play')).toContainText('can differ')
  await button(page, 'Simulate 10 million games').click()
  await expect(page.getByText('Played 10,000,000 games')).toBeVisible({ timeout: 90_000 })
  const mean = await page.getByText('Average rolls').locator('+ dd').textContent()
  expect(Math.abs(Number(mean) - unwrap(gameLength(GARDEN, eitherDie)).mean)).toBeLessThan(0.03)

  await button(page, 'Generate').click()
  await page.getByRole('dialog').getByLabel('Minutes').fill('1')
  await button(page, 'Make a board').click()
  await expect(page.getByText('for 2 players with best play')).toBeVisible({ timeout: 60_000 })
  await button(page, 'Use this board').click()
  await expect(figuresOn(page)).toContainText(/Typical game(54 s|1 min)/)
})

test('choices are printed, exported, saved, listed and played', async ({ visitor }) => {
  const page = await visitor()
  await openDesign(page, GARDEN, EITHER_DIE)
  await button(page, 'Export').click()
  await expect(page.locator('.print-sheet')).toContainText('Pick one of the dice')
  expect(JSON.parse(String(await download(page, 'JSON'))).rules).toMatchObject(EITHER_DIE)
  const csv = String(await download(page, 'CSV'))
  await openDesign(page, classic, {})
  await openStudioWith(page, csv)
  await expect(radio(page, 'Best move')).toBeAttached()

  const link = await save(page)
  await page.reload()
  await expect(statusOn(page)).toContainText('Saved')
  await button(page, 'Play this board').click()
  await expect(rollButton(page)).toBeVisible()
  const game = await call(page, 'games.get', { code: page.url().split('/').at(-1) }, 'GET')
  expect(game.rules).toMatchObject(EITHER_DIE)

  await page.goto('/boards')
  await expect(page.getByRole('region', { name: 'My boards' })).toContainText(
    'About a minute with best play',
  )
  await page.goto(link)
  await expect(skillOn(page)).toContainText('A perfect player wins')
})

test('a file with questions gets true figures, and a way to play it', async ({ visitor }) => {
  const page = await visitor()
  await openDesign(page, classic, { ask: 'jumps' })
  const { median } = unwrap(gameLength(classic, unwrap(parseRules({ ask: 'jumps' }))))
  await expect(figuresOn(page)).toContainText(`${median} rolls`)
  await expect(figuresOn(page)).toContainText('with 75% of answers right')
  const typical = unwrap(typicalGame(classic, unwrap(parseRules({ ask: 'jumps' }))))
  const each = Math.round(typical.questions)
  const card = page.getByRole('region', { name: 'Questions' })
  await expect(card).toContainText(`takes ${Math.round(typical.minutes)} min`)
  await expect(card).toContainText(`about ${each} questions`)
  await card.getByRole('slider').press('End')
  const perfect = unwrap(gameLength(classic, unwrap(parseRules({ ask: 'jumps' })), { accuracy: 1 }))
  await expect(figuresOn(page)).toContainText(`${perfect.median} rolls`)
  await expect(figuresOn(page)).toContainText('with 100% of answers right')
  await save(page)
  await button(page, 'Play this board').click()
  // The lobby counts the questions as the studio did, and waits for them to be picked.
  await expect(page.getByRole('status', { name: 'Questions' })).toContainText(`meet about ${each}.`)
  await button(page, 'Start').click()
  await expect(rollButton(page)).toBeVisible()
})

test('a phone has room for the roll, and a tap tells a square’s best move', async ({ visitor }) => {
  const page = await visitor(PHONE)
  await openDesign(page, GARDEN, { choose: 'direction' })
  await showBestMoves(page, [2])
  await tap(page, 5)
  await expect(page.getByText('From 5 with 2, best is −2 to 3, then 22').first()).toBeVisible()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  await expectAccessible(page)
})

test('closing the generator stops its search', async ({ visitor }) => {
  const page = await visitor()
  await openDesign(page, classic, EITHER_DIE)
  await expect(skillOn(page)).toContainText('A perfect player wins')
  await button(page, 'Generate').click()
  await page.getByRole('dialog').getByLabel('Minutes').fill('240')
  const started = page.waitForEvent('worker')
  await button(page, 'Make a board').click()
  const worker = await started
  await page.keyboard.press('Escape')
  await expect.poll(() => page.workers().includes(worker)).toBe(false)

  await button(page, 'Generate').click()
  await expect(page.getByRole('dialog').getByLabel('Minutes')).toHaveValue('240')
  await expect(button(page, 'Make a board')).not.toHaveAttribute('aria-busy')
  await expect(page.getByRole('dialog').getByRole('alert')).toBeHidden()
})
