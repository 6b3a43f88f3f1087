import type { Page } from '@playwright/test'
import { laidOut, restingBox } from '../changing-page.ts'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import {
  button,
  call,
  expectSquares,
  join,
  moveButtons,
  openNewGame,
  roll,
  rollButton,
  slowGame,
} from '../play/steps.ts'

const SCREENS = [
  [320, 568],
  [360, 640],
  [480, 320],
  [568, 320],
  [667, 375],
  [844, 390],
  [1280, 720],
]
const LABEL = 'You helped a friend to carry all the library books back up the hill'
const NAMES = ['Alexandra', 'Cy', 'Di', 'Eve', 'Flo']

/** Text on the play screen that is off screen, cut short or too small. Only a name may be shortened. */
function textFaults(page: Page): Promise<string[]> {
  return page.locator('main').evaluate((main) =>
    [...main.querySelectorAll<HTMLElement>('*:not(.ladders-board *, .sr-only, .sr-only *)')]
      .filter((element) => element.checkVisibility() && element.textContent?.trim())
      .flatMap((element) => {
        const { right, bottom, top } = element.getBoundingClientRect()
        const { overflowX, fontSize } = getComputedStyle(element)
        const spills =
          element.scrollWidth > element.clientWidth + 1 ||
          element.scrollHeight > element.clientHeight + 3
        const mayBeCut = element.matches('bdi, .card')
        // The log scrolls, so its older rolls lie below.
        const isLow = bottom > innerHeight && !element.matches('.card.overflow-y-auto *')
        const fault =
          ((right > innerWidth || isLow || top < 0) && 'off screen') ||
          (spills && overflowX !== 'visible' && !mayBeCut && 'cut') ||
          (Number.parseFloat(fontSize) < 12 && 'small')
        return fault ? [`${fault}: ${element.textContent}`] : []
      }),
  )
}

async function expectToFit(page: Page): Promise<void> {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height })
    await laidOut(page)
    await expect
      .configure({ soft: true })
      .poll(() => textFaults(page), `${width}×${height}`)
      .toEqual([])
    await expect.soft(page.locator('.ladders-stage')).toBeInViewport({ ratio: 0.99 })
    for (const move of await moveButtons(page).all()) {
      expect.soft((await move.boundingBox()).width).toBeGreaterThanOrEqual(44)
    }
  }
}

for (const players of [2, 6]) {
  test(`a game of ${players} fits every screen, with all its words`, async ({ visitor }) => {
    const [page, other] = [await visitor(PHONE), await visitor()]
    await openNewGame(page, {
      board: { size: 120, jumps: [{ from: 1, to: 100, label: LABEL }] },
      rules: { finish: 'pass', dice: { faces: [1] } },
      seats: NAMES.slice(0, players - 1).map((name) => ({ name })),
    })
    await join(other, page.url(), 'Bo')
    await button(page, 'Start').click()
    await roll(page)
    await expect(page.getByText('On 100', { exact: true })).toBeVisible()
    await expect(page.getByText('chance to win').first()).toBeAttached()

    await expectToFit(page)
  })
}

for (const count of [2, 4]) {
  test(`a choice among ${count} moves fits every screen`, async ({ visitor }) => {
    const page = await visitor(PHONE)
    const code = await openNewGame(page, {
      board: { size: 240, jumps: [{ from: 3, to: 100 }] },
      rules: { dice: { count, faces: [3, 10, 11, 12, 13, 14] }, choose: 'die', finish: 'pass' },
      options: { hints: true, clockSeconds: 600 },
      seats: NAMES.map((name) => ({ name })),
    })
    await button(page, 'Start').click()
    await expect(rollButton(page)).toBeVisible()
    for (let index = 0; ; index++) {
      const { type, faces } = await call(page, 'games.roll', { code, index })
      if (new Set(faces).size === count) break
      if (type === 'decision') await call(page, 'games.choose', { code, index, step: faces[0] })
    }
    await expect(moveButtons(page)).toHaveCount(count)

    await expectToFit(page)
  })
}

test('Roll shows its focus, and START lies under square 1', async ({ visitor }) => {
  const page = await visitor()
  await openNewGame(page, { ...slowGame(100), seats: [{ name: 'Ana' }, { name: 'Bo' }] })
  await button(page, 'Start').press('Enter')
  await expect(rollButton(page)).toBeFocused()
  await expect.soft(rollButton(page)).toHaveCSS('outline-style', 'solid')

  const board = page.locator('.ladders-lettering')
  const start = await restingBox(board.getByText('START'))
  const first = await board.getByText('1', { exact: true }).boundingBox()
  const token = await page.locator('[data-seat="0"]').boundingBox()
  expect(Math.abs(start.x - first.x)).toBeLessThan(10)
  expect(token.x).toBeGreaterThan(start.x + start.width)
})

test('a board of 400 squares zooms, and follows the token that moves', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, reducedMotion: 'no-preference' })
  const { rules } = slowGame()
  const board = { size: 400, jumps: [{ from: 1, to: 385 }] }
  await openNewGame(page, { board, rules, seats: [{ name: 'Ana' }, { name: 'Bo' }] })
  await button(page, 'Start').click()
  await expect(rollButton(page)).toBeVisible()
  for (let step = 0; step < 3; step++) await button(page, 'Zoom in').press('Enter')
  const [ana, bo] = [0, 1].map((seat) => page.locator(`[data-seat="${seat}"]`))
  await expect(ana).toBeInViewport()

  await roll(page)
  await expectSquares(page, [385, 0])
  await expect(ana).toBeInViewport({ ratio: 0.99 })
  await expect(bo).not.toBeInViewport()
})

/** Ana and Bo on one phone, after some rolls of a game that takes 39. */
async function playRolls(page: Page, rolls: number): Promise<string> {
  const code = await openNewGame(page, {
    ...slowGame(20),
    seats: [{ name: 'Ana' }, { name: 'Bo' }],
  })
  await button(page, 'Start').click()
  await expect(rollButton(page)).toBeVisible()
  for (let index = 0; index < rolls; index++) await call(page, 'games.roll', { code, index })
  return code
}

async function expectReplayToFit(page: Page): Promise<void> {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height })
    const board = page.locator('.ladders-stage').last()
    await restingBox(board)
    await board.evaluate((element) => element.scrollIntoView())
    for (const part of [board, page.getByRole('slider'), button(page, 'To the end')]) {
      await expect.soft(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 })
    }
  }
}

test('a link to a roll opens it while the game goes on', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const code = await playRolls(page, 6)
  await page.goto(`/g/${code}?turn=3`)
  const replay = page.getByRole('dialog', { name: /your turn/ })
  await expect(replay).toContainText('Ana rolled 1. Moves to 2.')
  await expectAccessible(page)
  await call(page, 'games.roll', { code, index: 6 })
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Roll 3 of 7')
  await expectReplayToFit(page)

  await button(page, 'Close').click()
  await expect(page).toHaveURL(`/g/${code}`)
  await expectSquares(page, [4, 3])
})

test('a tap on the chances opens that roll, in a replay that fits', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const code = await playRolls(page, 39)
  const chart = page.getByRole('figure', { name: /chance to win/ })
  for (const tapped of [10, 30, 2]) {
    await chart.scrollIntoViewIfNeeded()
    // The chart is first drawn at a guessed width.
    const axis = await restingBox(chart.locator('.recharts-xAxis line').first())
    await page.touchscreen.tap(axis.x + (axis.width * tapped) / 39, axis.y - 30)
    const slider = page.getByRole('slider')
    await expect.soft(slider).toHaveAttribute('aria-valuetext', `Roll ${tapped} of 39`)
  }
  await expectReplayToFit(page)

  await page.setViewportSize({ width: 568, height: 320 })
  await page.goto(`/g/${code}?turn=5`)
  await expect(page.locator('.ladders-stage')).toBeInViewport({ ratio: 0.99 })
  const board = await restingBox(page.locator('.ladders-stage'))
  const bar = await page.getByRole('navigation').boundingBox()
  expect(board.y + board.height).toBeLessThanOrEqual(bar.y)
})
