import type { Browser, Locator, Page } from '@playwright/test'

/** A new person on a small phone, with an empty cache and animation on. */
export async function openPhone(browser: Browser, baseURL: string): Promise<Page> {
  const viewport = { width: 360, height: 640 }
  const context = await browser.newContext({
    baseURL,
    viewport,
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  })
  return context.newPage()
}

/** Makes a game as a new guest without loading any of the app, and gives its path. */
export async function createGame(page: Page, game: object): Promise<string> {
  await page.goto('/healthz')
  const reply = await page.evaluate(
    async (body) => {
      const post = { method: 'POST', headers: { 'content-type': 'application/json' } }
      await fetch('/api/auth/sign-in/anonymous', { ...post, body: '{}' })
      return (await fetch('/trpc/games.create', { ...post, body })).json()
    },
    JSON.stringify({ requestId: crypto.randomUUID(), ...game }),
  )
  if (reply.error) throw new Error(reply.error.message)
  return `/g/${reply.result.data.code}`
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true })
}

/** There only while this page may roll. */
export function rollButton(page: Page): Locator {
  return page.locator('button[aria-label^="Roll"][aria-disabled="false"]')
}
