import type { Browser, Page } from '@playwright/test'
import { button, createGame, openPhone, rollButton } from './phone.ts'

/** Kilobytes of 1,000 bytes, by the way that a player came to the table. */
export interface Weight {
  readonly table: number
  readonly throughLobbyAsGuest: number
  readonly throughLobbyAsHost: number
}

/** Long enough for anything that the page loads by itself, once ready, to be counted. */
const QUIET_MS = 1000

/** Counts all that is sent to a cold cache until the Roll button works, workers included. */
export async function measureWeight(browser: Browser, origin: string): Promise<Weight> {
  const phones = await Promise.all([1, 2, 3].map(() => openPhone(browser, origin)))
  const [solo, host, guest] = phones as [Page, Page, Page]
  const quick = await createGame(solo, { seats: [{ name: 'Ana' }, { bot: true }], start: true })
  const lobby = await createGame(host, { seats: [{ name: 'Ana' }] })
  const totals = phones.map(countScripts)

  await solo.goto(quick)
  await rollButton(solo).waitFor()
  await host.goto(lobby)
  await guest.goto(lobby)
  await button(guest, 'Join').tap()
  for (const page of [host, guest]) await page.getByText(/About \d+ minutes/).waitFor()
  await button(host, 'Start').tap()
  await rollButton(host).waitFor()
  await host.waitForTimeout(QUIET_MS)

  const [table, throughLobbyAsHost, throughLobbyAsGuest] = totals.map((total) => total()) as [
    number,
    number,
    number,
  ]
  await Promise.all(phones.map((page) => page.context().close()))
  return { table, throughLobbyAsGuest, throughLobbyAsHost }
}

/** The page's HTML counts too, since it holds inline scripts. */
function countScripts(page: Page): () => number {
  const sizes = new Map<string, number>()
  page.context().on('response', (response) => {
    const headers = response.headers()
    if (!/javascript|html/.test(headers['content-type'] ?? '') || response.status() !== 200) return
    sizes.set(new URL(response.url()).pathname, Number(headers['content-length']))
  })
  return () => Math.round([...sizes.values()].reduce((sum, size) => sum + size) / 100) / 10
}
