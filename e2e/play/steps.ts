import { spawnSync } from 'node:child_process'
import { join as joinPath } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { restingBox } from '../changing-page.ts'
import { expect, test } from '../harness.ts'

/** Over in a few rolls, with one jump each way. */
export const SHORT_GAME = {
  board: {
    name: 'Garden',
    size: 12,
    columns: 4,
    jumps: [
      { from: 2, to: 7 },
      { from: 9, to: 4 },
    ],
  },
  rules: { finish: 'pass' },
}

/** Every roll is a 1, so a test knows where each token will be. */
export function slowGame(size = 30) {
  return { board: { size, jumps: [] }, rules: { dice: { faces: [1] } } }
}

/**
 * Every roll is a 1, forwards or back. The first climbs to 10 with no choice. From there 11 is a
 * ladder to 13, one short of the goal, and 9 a snake to 3.
 */
export const FORK_GAME = {
  board: {
    size: 14,
    columns: 4,
    jumps: [
      { from: 1, to: 10 },
      { from: 11, to: 13 },
      { from: 9, to: 3 },
    ],
  },
  rules: { dice: { faces: [1] }, choose: 'direction' },
}

/** For a wait on a turn clock or an absence. A server that stalls for 2 s adds half a minute to those. */
export const BY_THE_CLOCK = { timeout: 120_000 }

/** Calls the API from inside a page, as whoever that page is. */
export async function call(
  page: Pick<Page, 'evaluate'>,
  path: string,
  input: object,
  method = 'POST',
) {
  const reply = await page.evaluate(
    async ({ path, body, method }) => {
      const headers = { 'content-type': 'application/json' }
      const response = await (method === 'GET'
        ? fetch(`/trpc/${path}?input=${encodeURIComponent(body)}`)
        : fetch(`/trpc/${path}`, { method, headers, body }))
      return response.json()
    },
    { path, body: JSON.stringify(input), method },
  )
  expect(reply.error).toBeUndefined()
  return reply.result.data
}

/** Makes a game with set-ups that the lobby does not offer, and opens it. Gives its code. */
export async function openNewGame(page: Page, game: object, origin = ''): Promise<string> {
  await page.goto(`${origin}/games`)
  await expect(page.getByText('No games yet')).toBeVisible()
  const { code } = await call(page, 'games.create', {
    requestId: crypto.randomUUID(),
    seats: [{ name: 'Ana' }],
    ...game,
  })
  await page.goto(`${origin}/g/${code}`)
  return code
}

export async function join(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link)
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Join').click()
  await expect(page.getByText('You’re in!')).toBeVisible()
}

/** Ana and Bo, each in their own browser, with Ana about to roll. */
export async function startForTwo(ana: Page, bo: Page, game: object): Promise<string> {
  const code = await openNewGame(ana, game)
  await join(bo, ana.url(), 'Bo')
  await button(ana, 'Start').click()
  await expect(rollButton(ana)).toBeVisible()
  return code
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true })
}

/** There only while this page may roll. */
export function rollButton(page: Page): Locator {
  return page.getByRole('button', { name: /^Roll( again)?(, .*)?!$/ })
}

/** There only while this page may pick one. */
export function moveButtons(page: Page): Locator {
  return page.getByRole('group', { name: 'Your moves' }).getByRole('button', { name: /\d/ })
}

export function winnerHeading(page: Page): Locator {
  return page.getByRole('heading', { level: 1, name: /wins!$/ })
}

export function connection(page: Page): Locator {
  return page.getByRole('status', { name: 'Connection' })
}

/** By seat. */
export function squaresOn(page: Page): Promise<number[]> {
  return page
    .locator('[data-seat]')
    .evaluateAll((tokens) => tokens.map((token) => Number(token.getAttribute('data-square'))))
}

export async function expectSquares(page: Page, squares: number[]): Promise<void> {
  await expect.poll(() => squaresOn(page)).toEqual(squares)
}

/** Rolls once, for a player on their own device, after waiting out the guard against double taps. */
export async function roll(page: Page): Promise<void> {
  await expect(rollButton(page)).toBeVisible()
  await page.waitForTimeout(420)
  await rollButton(page).click()
}

/** Two taps on one spot. They carry their own times, 150 ms apart, however long `between` takes. */
export async function doubleTap(target: Locator, between: () => Promise<unknown>): Promise<void> {
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }))
  await target.click({ trial: true })
  const { x, y, width, height } = await restingBox(target)
  const tap = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 } as const
  const session = await target.page().context().newCDPSession(target.page())
  const began = Date.now() / 1000
  for (const timestamp of [began, began + 0.15]) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await session.send('Input.dispatchMouseEvent', { type, timestamp, ...tap })
    }
    if (timestamp === began) await between()
  }
  // Long enough for a second request to land, and for the next tap to count as a new one: on a fast
  // machine, the second tap's time is still to come.
  await target.page().waitForTimeout(600)
}

/** Presses a button that asks first, and says yes. */
export async function confirm(page: Page, name: string, answer: string): Promise<void> {
  await button(page, name).click()
  await page.getByRole('dialog').getByRole('button', { name: answer, exact: true }).click()
}

/** Presses Roll on whichever page offers it, until `done`, or until every page shows the winner. */
export async function play(pages: Page[], done?: () => Promise<boolean>): Promise<void> {
  const isOver = async () =>
    (await Promise.all(pages.map((page) => winnerHeading(page).isVisible()))).every(Boolean)
  while (!(await (done ?? isOver)())) {
    for (const page of pages) {
      const [offered] = await rollButton(page).elementHandles()
      const box = await offered?.boundingBox()
      if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
    }
    await pages[0]!.waitForTimeout(40)
  }
}

const CLI = joinPath(import.meta.dirname, '../../apps/cli/bin/ladders.js')

/** Saves what the dialog offers, and runs the very command that it shows. */
export async function verifyAsShown(page: Page, offers: string[]) {
  const cwd = test.info().outputPath()
  for (const name of offers) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, name).click(),
    ])
    await download.saveAs(joinPath(cwd, download.suggestedFilename()))
  }
  const [, ...words] = (await page.getByRole('dialog').locator('code').innerText()).split(' ')
  return spawnSync(process.execPath, [CLI, ...words], { cwd, encoding: 'utf8' })
}
