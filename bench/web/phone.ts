import type { Browser, Locator, Page } from '@playwright/test'

/** A new person on a small phone, with an empty cache and animation on. */
export async function openPhone(
  browser: Browser,
  baseURL: string,
  serviceWorkers: 'block' | 'allow' = 'block',
): Promise<Page> {
  const viewport = { width: 360, height: 640 }
  const context = await browser.newContext({
    baseURL,
    viewport,
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers,
  })
  return context.newPage()
}

/** Makes a game as a new guest without loading any of the app, and gives its path. */
export async function createGame(page: Page, game: object): Promise<string> {
  return `/g/${(await createAsGuest(page, 'games', game)).code}`
}

/** The same for a class race. It gives the code. */
export async function createRace(page: Page, race: object): Promise<string> {
  return (await createAsGuest(page, 'races', race)).code
}

async function createAsGuest(page: Page, router: string, input: object) {
  await page.goto('/healthz')
  await post(page, '/api/auth/sign-in/anonymous', {})
  return mutate(page, `${router}.create`, { requestId: crypto.randomUUID(), ...input })
}

/** Calls the API as whoever the page is. */
export async function mutate(page: Page, path: string, input: object) {
  const reply = await post(page, `/trpc/${path}`, input)
  if (reply.error) throw new Error(reply.error.message)
  return reply.result.data
}

function post(page: Page, url: string, input: object) {
  const headers = { 'content-type': 'application/json' }
  const init = { method: 'POST', headers, body: JSON.stringify(input) }
  return page.evaluate(async ({ url, init }) => (await fetch(url, init)).json(), { url, init })
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true })
}

/** There only while this page may roll. */
export function rollButton(page: Page): Locator {
  return page.locator('button[aria-label^="Roll"][aria-disabled="false"]')
}
