import type { Page } from '@playwright/test'
import { expect, PHONE } from '../harness.ts'

export const WITH_WORKER = { ...PHONE, serviceWorkers: 'allow' } as const

/** The whole app is fetched, a file at a time. */
export const COPYING = { timeout: 120_000 }

export async function expectReady(page: Page): Promise<void> {
  await expect(page.getByText('Ready to play offline')).toBeVisible(COPYING)
}

/** The paths in each of the browser's caches. */
export function cachesOf(page: Page): Promise<string[][]> {
  return page.evaluate(async () =>
    Promise.all(
      (await caches.keys()).map(async (name) => {
        const requests = await (await caches.open(name)).keys()
        return requests.map(({ url }) => url.replace(location.origin, ''))
      }),
    ),
  )
}

/** The release that a page is running. */
export function buildOf(page: Page): Promise<string> {
  return page.evaluate(
    () => JSON.parse(document.getElementById('__NEXT_DATA__')!.textContent).buildId,
  )
}
