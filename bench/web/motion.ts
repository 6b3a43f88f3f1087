import type { Browser, CDPSession, Locator, Page } from '@playwright/test'
import { type Frames, framesOf } from './frames.ts'
import { button, createGame, openPhone, rollButton } from './phone.ts'

const ROLLS = 12
const SLOWDOWN = 4
/** A quick tap. With none, the lift would be timed as it queued behind the touch. */
const FINGER_DOWN_MS = 60
const SETTLE_MS = 600
/** The browser reports no event that is quicker than this. */
const QUICKEST_MS = 16

/** The largest board there is online, with 40 jumps. Ladders start early, so tokens meet them. */
const LARGEST_BOARD = {
  size: 400,
  jumps: Array.from({ length: 20 }, (_, step) => [
    { from: 3 + step * 4, to: 101 + step * 14 },
    { from: 110 + step * 14, to: 2 + step * 16 },
  ]).flat(),
  chains: 'oneHop',
}

interface Spread {
  readonly taps: number
  readonly median: number
  readonly worst: number
}

/** How the table responds and moves on a slow phone. */
export interface Motion {
  readonly tapMs: Readonly<Record<string, Spread>>
  readonly frames: Frames
}

declare global {
  var recorded: { gaps: number[]; slowestEvent: number }
}

/** Six players on one phone take two rolls each, then try the other buttons, and a spot that does nothing. */
export async function measureMotion(browser: Browser, origin: string): Promise<Motion> {
  const page = await openPhone(browser, origin)
  const seats = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => ({ name }))
  await page.goto(await createGame(page, { board: LARGEST_BOARD, seats, start: true }))
  await rollButton(page).waitFor()
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  await record(page)
  const tap = (target: Locator, settle = () => page.waitForTimeout(SETTLE_MS)) =>
    timeTap(page, session, target, settle)

  const rolls: number[] = []
  while (rolls.length < ROLLS) {
    rolls.push(await tap(rollButton(page), () => page.evaluate(untilStill)))
  }
  const gaps = await page.evaluate(() => recorded.gaps)

  const others: number[] = []
  for (const name of ['Mute', 'Mute', 'React', '👍', 'Log', 'Close', 'Menu', 'Close']) {
    others.push(await tap(button(page, name)))
  }
  const idle: number[] = []
  while (idle.length < 5) idle.push(await tap(page.getByRole('status', { name: 'Connection' })))
  await page.context().close()

  return {
    tapMs: {
      roll: spreadOf(rolls),
      otherButtons: spreadOf(others),
      nothingPressed: spreadOf(idle),
    },
    frames: framesOf(gaps),
  }
}

/** Keeps the gap before each frame in which something moves, and the slowest event since a tap. */
function record(page: Page): Promise<void> {
  return page.evaluate(async (durationThreshold) => {
    globalThis.recorded = { gaps: [], slowestEvent: 0 }
    new PerformanceObserver((events) => {
      for (const { duration } of events.getEntries()) {
        recorded.slowestEvent = Math.max(recorded.slowestEvent, duration)
      }
    }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit)

    void (async () => {
      for (let before = await new Promise(requestAnimationFrame); ; ) {
        const now = await new Promise(requestAnimationFrame)
        if (document.querySelector('[data-moving], [data-rolling]'))
          recorded.gaps.push(now - before)
        before = now
      }
    })()
  }, QUICKEST_MS)
}

/** The slowest of a tap's events, each timed from the input to the next paint (Event Timing). */
async function timeTap(
  page: Page,
  session: CDPSession,
  target: Locator,
  settle: () => Promise<void>,
): Promise<number> {
  const { x, y, width, height } = (await target.boundingBox())!
  await page.evaluate((floor) => {
    recorded.slowestEvent = floor
  }, QUICKEST_MS)
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }]
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
  await page.waitForTimeout(FINGER_DOWN_MS)
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await settle()
  return page.evaluate(() => recorded.slowestEvent)
}

/** Waits in the page, since a locator's polling would take frames from the animation. */
async function untilStill(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, 500))
  while (!document.querySelector('button[aria-disabled="false"]'))
}

function spreadOf(times: number[]): Spread {
  const sorted = times.toSorted((a, b) => a - b)
  return { taps: sorted.length, median: sorted[sorted.length >> 1]!, worst: sorted.at(-1)! }
}
