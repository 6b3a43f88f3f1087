import type { BrowserContextOptions, Locator, Page } from '@playwright/test'
import { expect, PHONE } from '../harness.ts'
import { button } from '../play/steps.ts'

export const SMALLEST_PHONE: BrowserContextOptions = {
  ...PHONE,
  viewport: { width: 320, height: 568 },
}

/** The square that waits for a tap: a given one, or any. */
export function nextSquare(page: Page, square: number | string = '\\d+'): Locator {
  return page.getByRole('button', { name: new RegExp(`^Square ${square}$`) })
}

/** Taps squares as fast as they are offered, with none of the pause that `tap` makes. */
export async function tapSquares(page: Page, squares: number[]): Promise<void> {
  for (const square of squares) {
    const { x, y, width, height } = (await nextSquare(page, square).boundingBox())!
    await page.touchscreen.tap(x + width / 2, y + height / 2)
    // A touch can be acknowledged before the page has taken it.
    await expect(nextSquare(page, square)).toBeHidden()
  }
}

export async function switchCounting(page: Page): Promise<void> {
  await button(page, 'Menu').click()
  await page.getByRole('switch', { name: 'Counting mode' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Gives the browser, which has no voice, one that writes down what it is asked to say. */
export async function listen(page: Page): Promise<string[]> {
  const heard: string[] = []
  await page.exposeFunction('hear', (words: string) => words && heard.push(words))
  await page.addInitScript(`
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }]
    speechSynthesis.speak = (said) => hear(said.text).then(() => said.onend?.())
  `)
  return heard
}
