import type { Browser, Page } from '@playwright/test'
import { button, createGame, openPhone, rollButton } from './phone.ts'

/** No way in may take this many kilobytes, of 1,000 bytes, with Brotli. */
export const TARGET_KB = 200

/** The bytes sent for each file, by its path. */
export type Scripts = ReadonlyMap<string, number>

/** Long enough for anything that the page loads by itself, once ready, to be counted. */
const QUIET_MS = 1000

/** Each takes a new person from an empty cache to the table. `friend` is somebody else's phone. */
export const WAYS_IN = {
  async table(page: Page): Promise<void> {
    await page.goto(
      await createGame(page, { seats: [{ name: 'Ana' }, { bot: true }], start: true }),
    )
    await rollButton(page).waitFor()
  },

  async botFromHome(page: Page): Promise<void> {
    await page.goto('/')
    await button(page, 'Play a bot').tap()
    await rollButton(page).waitFor()
  },

  async throughLobbyAsGuest(page: Page, friend: Page): Promise<void> {
    const lobby = await createGame(friend, { seats: [{ name: 'Ana' }] })
    await page.goto('/')
    await page.getByLabel('Got a code from a friend?').fill(lobby.slice('/g/'.length))
    await button(page, 'Join').tap()
    await page.waitForURL(lobby)
    await friend.goto(lobby)
    await meetAndStart(friend, page)
  },

  async throughLobbyAsHost(page: Page, friend: Page): Promise<void> {
    await page.goto('/')
    await button(page, 'Play with friends').tap()
    await page.waitForURL('/g/*')
    await friend.goto(page.url())
    await meetAndStart(page, friend)
  },
}

export type WayIn = keyof typeof WAYS_IN

/** Kilobytes for each way in. */
export async function measureWeight(
  browser: Browser,
  origin: string,
): Promise<Record<string, number>> {
  const weight: Record<string, number> = {}
  for (const way of Object.keys(WAYS_IN) as WayIn[]) {
    weight[way] = kilobytesOf(await scriptsOn(way, browser, origin))
  }
  return weight
}

/** All the script that is sent until the first roll can be made, workers included. */
export async function scriptsOn(way: WayIn, browser: Browser, origin: string): Promise<Scripts> {
  const [page, friend] = [await openPhone(browser, origin), await openPhone(browser, origin)]
  const sizes = new Map<string, number>()
  page.context().on('response', (response) => {
    const headers = response.headers()
    // A page's HTML counts too, since it holds inline scripts.
    if (!/javascript|html/.test(headers['content-type'] ?? '') || response.status() !== 200) return
    sizes.set(new URL(response.url()).pathname, Number(headers['content-length']))
  })
  try {
    await WAYS_IN[way](page, friend)
    await page.waitForTimeout(QUIET_MS)
    return sizes
  } finally {
    await Promise.all([page, friend].map((phone) => phone.context().close()))
  }
}

export function kilobytesOf(scripts: Scripts): number {
  return Math.round([...scripts.values()].reduce((sum, size) => sum + size) / 100) / 10
}

async function meetAndStart(host: Page, guest: Page): Promise<void> {
  await button(guest, 'Join').tap()
  for (const page of [host, guest]) await page.getByText(/About \d+ minutes/).waitFor()
  await host.getByRole('img', { name: /^QR code/ }).waitFor()
  await host.getByRole('radiogroup', { name: 'Board' }).waitFor()
  await button(host, 'Start').tap()
  await rollButton(host).waitFor()
  await guest.getByRole('list', { name: 'Players' }).waitFor()
}
