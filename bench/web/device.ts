import type { Browser, Page } from '@playwright/test'
import { button, openPhone, rollButton } from './phone.ts'

const SIZES = [
  { games: 1, rolls: 0 },
  { games: 20, rolls: 100 },
  { games: 200, rolls: 100 },
  { games: 2, rolls: 10_000 },
]
const TIMES = 3

interface DeviceTimes {
  readonly myGames: number
  readonly open: number
  readonly roll: number
}

/** For devices with more and longer games: opening My games, opening a game, and a roll. */
export async function measureDevice(
  browser: Browser,
  url: string,
): Promise<Record<string, DeviceTimes>> {
  const times: Record<string, DeviceTimes> = {}
  for (const size of SIZES) {
    const page = await openPhone(browser, url)
    const path = await startAlone(page)
    await page.goto('/healthz')
    await multiply(page, size)
    times[`${size.games} games of ${size.rolls} rolls`] = {
      myGames: await medianOf(() => timeToShow(page, '/games', 'main li a')),
      open: await medianOf(() => timeToShow(page, path, 'button[aria-label^="Roll"]')),
      roll: await medianOf(() => timeRoll(page)),
    }
    await page.context().close()
  }
  return times
}

async function startAlone(page: Page): Promise<string> {
  await page.route(/\/(trpc|api)\//, (route) => route.abort())
  await page.goto('/')
  await button(page, 'Play with friends').click()
  await button(page, 'Start').click()
  await rollButton(page).waitFor()
  await page.unrouteAll()
  return page.url()
}

/** Adds rolls to the one stored game, and copies it. Ones go round the classic board for ever. */
function multiply(page: Page, size: (typeof SIZES)[number]): Promise<void> {
  return page.evaluate(async ({ games, rolls }) => {
    // As a method, since the loader wraps a named function in a call that the page does not have.
    const { result } = {
      result<Value>(request: IDBRequest<Value>): Promise<Value> {
        return new Promise((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        )
      },
    }
    const database = await result(indexedDB.open('ladders.games'))
    const transaction = database.transaction([...database.objectStoreNames], 'readwrite')
    const [game] = await result(transaction.objectStore('games').getAll())
    const [setup] = await result(transaction.objectStore('setups').getAll())
    for (let copy = 0; copy < games; copy++) {
      const code = game.head.code + (copy || '')
      let { version } = game.head
      for (let index = 0; index < rolls; index++) {
        const turn = { version: ++version, index, faces: [1], by: 'player', at: Date.now() }
        const row = { turns: [turn], decisions: [], changes: [] }
        transaction.objectStore('versions').put(row, [code, version])
      }
      const head = { ...game.head, code, version }
      transaction.objectStore('setups').put(setup, code)
      await result(transaction.objectStore('games').put({ ...game, head, rolls }, code))
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve))
  }, size)
}

/** From the start of the navigation, with the scripts in the cache. */
async function timeToShow(page: Page, path: string, selector: string): Promise<number> {
  await page.goto(path, { waitUntil: 'commit' })
  const shown = (wanted: string) => document.querySelector(wanted) && performance.now()
  return (await (await page.waitForFunction(shown, selector)).jsonValue())!
}

/** From the press to the first frame after the roll is stored. */
async function timeRoll(page: Page): Promise<number> {
  await rollButton(page).waitFor()
  await page.waitForTimeout(500)
  return rollButton(page).evaluate(async (roll: HTMLElement) => {
    const stored = new BroadcastChannel('ladders.games')
    const pressed = performance.now()
    roll.click()
    await new Promise((resolve) => stored.addEventListener('message', resolve))
    await new Promise(requestAnimationFrame)
    stored.close()
    return performance.now() - pressed
  })
}

async function medianOf(measure: () => Promise<number>): Promise<number> {
  const times: number[] = []
  while (times.length < TIMES) times.push(await measure())
  return Math.round(times.sort((a, b) => a - b)[TIMES >> 1]!)
}
