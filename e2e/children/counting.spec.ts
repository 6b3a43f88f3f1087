import { expect, expectAccessible, test } from '../harness.ts'
import {
  button,
  expectSquares,
  FORK_GAME,
  moveButtons,
  openNewGame,
  roll,
  rollButton,
  winnerHeading,
} from '../play/steps.ts'
import { listen, nextSquare, SMALLEST_PHONE, switchCounting, tapSquares } from './steps.ts'

const AGAINST_A_BOT = { seats: [{ name: 'Ana' }, { bot: true }], start: true }

/** Every roll is a 3: up the ladder, and then home. */
const TWO_ROLLS = {
  board: { size: 10, columns: 5, jumps: [{ from: 3, to: 7 }] },
  rules: { dice: { faces: [3] } },
}

test('a child counts a game aloud, through wrong taps, quick taps and reloads', async ({
  visitor,
}) => {
  const page = await visitor(SMALLEST_PHONE)
  const heard = await listen(page)
  await openNewGame(page, { ...TWO_ROLLS, ...AGAINST_A_BOT })
  await switchCounting(page)
  await expect.poll(() => heard).toEqual(['Roll!'])
  await roll(page)
  const { x, y, width } = (await nextSquare(page, 1).boundingBox())!
  await expectAccessible(page)

  await page.touchscreen.tap(x + 3.5 * width, y + width / 2)
  await expect(page.locator('.ladders-veil')).toBeVisible()
  await expect.poll(() => heard).toContain('Tap 1!')
  await expectSquares(page, [0, 0])

  await tapSquares(page, [1, 2, 3])
  await expectSquares(page, [7, 7])
  await expect(rollButton(page)).toBeVisible()
  const move = ['3 steps!', '1', '2', '3', 'Up the ladder to 7!']
  await expect
    .poll(() => heard.filter((words) => !words.startsWith('Tap')))
    .toEqual(['Roll!', ...move, ...move, 'Roll!'])

  // This roll ends the game on the server, long before it has been counted.
  await button(page, 'Mute').click()
  heard.length = 0
  await roll(page)
  await tapSquares(page, [8])
  await expect(nextSquare(page, 9)).toBeVisible()
  await page.reload()
  await expect(nextSquare(page, 9)).toBeVisible()
  await expectSquares(page, [8, 7])
  await expect(page.locator('[data-dot=done]')).toHaveCount(1)
  await expect(button(page, 'Tap 9!')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(nextSquare(page, 10)).toBeVisible()
  await page.keyboard.press('Space')
  await expect(winnerHeading(page)).toHaveText('Ana wins!')
  expect(heard).toEqual([])
  await button(page, 'Results').click()
  await expect(page.getByRole('list', { name: 'Ranks' })).toBeVisible()
})

test('a choice is counted once it is made, and turning counting off ends the move', async ({
  visitor,
}) => {
  const page = await visitor(SMALLEST_PHONE)
  await openNewGame(page, { ...FORK_GAME, ...AGAINST_A_BOT })
  await switchCounting(page)
  await expect(page.getByRole('heading', { name: 'Counting mode' })).toBeAttached()
  await roll(page)
  await tapSquares(page, [1])
  await expectSquares(page, [10, 10])
  await roll(page)
  await moveButtons(page).last().click()
  await expect(nextSquare(page, 9)).toBeVisible()
  await switchCounting(page)
  await expectSquares(page, [3, 13])
  await expect(button(page, 'Auto-roll')).toBeVisible()
})
