import type { Locator, Page } from '@playwright/test'
import { recordText } from '../changing-page.ts'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import {
  button,
  join,
  openNewGame,
  play,
  roll,
  rollButton,
  SHORT_GAME,
  slowGame,
  winnerHeading,
} from './steps.ts'

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeEnabled()
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break
    await page.keyboard.press('Tab')
  }
  await expect(target).toBeFocused()
}

test('a game is set up, played and played again by keyboard alone, and each turn is announced', async ({
  visitor,
}) => {
  const page = await visitor()
  await openNewGame(page, slowGame(3))
  for (const name of ['Add a bot', 'Start']) {
    await tabTo(page, button(page, name))
    await page.keyboard.press('Enter')
  }
  const announced = await recordText(page.getByRole('log'))
  for (const [square, key] of [
    [1, 'Space'],
    [2, 'Enter'],
    [3, 'Space'],
  ] as const) {
    await expect(rollButton(page)).toBeFocused()
    await expect(page.getByRole('log')).toContainText('Your turn.')
    await page.keyboard.press(key)
    await expect.poll(announced).toContain(`Ana rolled 1. Moves to ${square}.`)
  }
  await expect(winnerHeading(page)).toBeFocused()
  await tabTo(page, button(page, 'Rematch'))
  await page.keyboard.press('Enter')
  await expect(rollButton(page)).toBeFocused()
})

for (const [colorScheme, screen] of [
  ['light', PHONE],
  ['dark', {}],
] as const) {
  test(`no screen has an axe violation in ${colorScheme}`, async ({ visitor }) => {
    const page = await visitor({ ...screen, colorScheme })
    const guest = await visitor({ colorScheme })
    for (const [path, heading] of [
      ['/', 'Snakes and Ladders'],
      ['/nowhere', 'This square is off the board'],
      ['/g/BCDF2345', 'No game has that code'],
      ['/games', 'No games yet'],
    ]) {
      await page.goto(path!)
      await expect(page.getByRole('heading', { name: heading })).toBeVisible()
      await expectAccessible(page)
    }

    await openNewGame(page, { ...SHORT_GAME, board: { ...SHORT_GAME.board, size: 16 } })
    await join(guest, page.url(), 'Bo')
    await expectAccessible(guest)
    await page.getByText('Make your own rules').click()
    await expectAccessible(page)
    await button(page, 'Start').click()
    await roll(page)
    await button(page, 'React').click()
    await expect(page.getByText('chance to win')).toHaveCount(2)
    await expectAccessible(page)
    await button(page, 'Menu').click()
    await page.getByText('Host’s controls').click()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
    await expect(button(page, 'Menu')).toBeFocused()

    await play([page, guest])
    await expect(page.getByRole('figure')).toContainText('Turning point')
    await expectAccessible(page)
    await page.goto('/games')
    await expect(page.getByRole('link', { name: /Replay/ })).toBeVisible()
    await expectAccessible(page)
  })
}
