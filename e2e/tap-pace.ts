import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Locator, Page } from '@playwright/test'

/** Pages take two taps on one spot within 400 ms for a double tap, and ignore the second. */
const BETWEEN_TAPS_MS = 420

/**
 * Makes each `click` and `tap` on a locator a gesture of its own, as a person's would be, however
 * fast the machine is. A test that means a double tap uses `dblclick` or `doubleTap`.
 */
export async function paceTaps(browser: Browser): Promise<void> {
  const blank = await browser.newPage()
  // Playwright exports no class for locators, and has no hook before an action.
  const locators: Locator = Object.getPrototypeOf(blank.locator('html'))
  await blank.close()
  const lastTaps = new WeakMap<Page, number>()
  for (const name of ['click', 'tap'] as const) {
    const press = locators[name]
    locators[name] = async function (this: Locator, options?: object) {
      await sleep(Math.max(0, (lastTaps.get(this.page()) ?? 0) + BETWEEN_TAPS_MS - Date.now()))
      await press.call(this, options)
      lastTaps.set(this.page(), Date.now())
    }
  }
}
