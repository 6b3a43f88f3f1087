import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from '../harness.ts'
import { button, roll, rollButton, squaresOn } from '../play/steps.ts'
import { nextSquare, SMALLEST_PHONE, switchCounting, tapSquares } from './steps.ts'

/** Taps each square that is offered, until the move is over. */
async function countMove(page: Page, before?: (square: number) => Promise<void>): Promise<void> {
  await expect(nextSquare(page)).toBeVisible()
  while (await nextSquare(page).isVisible()) {
    const square = Number(await nextSquare(page).textContent())
    await before?.(square)
    await tapSquares(page, [square])
  }
}

test('a child plays alone from the home page to the celebration, and again', async ({
  visitor,
}) => {
  // One game in a hundred takes over 15 rolls, and each is animated.
  test.slow()
  const page = await visitor({ ...SMALLEST_PHONE, reducedMotion: 'no-preference' })
  await page.goto('/')
  const wayIn = page.getByRole('link', { name: 'Little ones' })
  await expect(wayIn).toBeInViewport({ ratio: 1 })
  await wayIn.tap()
  await page.getByRole('radio', { name: 'pink ghost' }).tap()
  await expect(button(page, 'Together')).toBeInViewport({ ratio: 1 })
  await button(page, 'Just me').tap()

  await roll(page)
  expect((await nextSquare(page, 1).boundingBox())!.width).toBeGreaterThan(55)
  const done = page.getByRole('heading', { name: 'You did it!' })
  let hasStrayed = false
  for (;;) {
    await countMove(page, async (square) => {
      if (square !== 30) return
      // The game has been won by now, and only its count is left.
      await page.goto('/children')
      await page.getByRole('link', { name: 'Carry on' }).tap()
      hasStrayed = true
    })
    await expect(rollButton(page).or(done)).toBeVisible()
    if (await done.isVisible()) break
    await roll(page)
  }
  expect(hasStrayed).toBe(true)
  await expect(page.getByRole('main')).not.toContainText(/%|wins|place|Results/)

  await button(page, 'Play again').tap()
  await roll(page)
  await expect(nextSquare(page, 1)).toBeVisible()
  await expect(page.getByRole('img', { name: /pink ghost, at the start/ })).toBeVisible()
})

test('children pick a token each, and find their game again after leaving it', async ({
  visitor,
}) => {
  const page = await visitor(SMALLEST_PHONE)
  await page.goto('/children')
  await expect(button(page, 'Together')).toBeEnabled()
  await expectAccessible(page)
  await button(page, 'Together').tap()
  await expect(button(page, 'Play')).toBeDisabled()
  await button(page, 'Turquoise cat').tap()
  await expectAccessible(page)
  await button(page, 'Play').tap()

  await roll(page)
  await countMove(page)
  await expect(button(page, 'Roll, Turquoise cat!')).toBeVisible()
  const squares = await squaresOn(page)

  // A later game on the same board, which takes reading, is not theirs.
  await page.goto('/children')
  await button(page, 'With a bot').tap()
  await switchCounting(page)
  await expect(button(page, 'Auto-roll')).toBeVisible()
  await roll(page)
  await expect.poll(() => squaresOn(page)).not.toEqual([0, 0])
  await page.getByRole('link', { name: 'Ladders home' }).tap()
  await page.getByRole('link', { name: 'Little ones' }).tap()
  await page.getByRole('link', { name: 'Carry on' }).tap()
  await expect(button(page, 'Roll, Turquoise cat!')).toBeVisible()
  expect(await squaresOn(page)).toEqual(squares)
})
