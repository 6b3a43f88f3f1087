import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { expect } from '../harness.ts'
import { button } from '../play/steps.ts'

export const SMALL = 'name: Garden\nsize: 20\ncolumns: 5\n3 -> 12 Kindness\n17 -> 6'

export function editorOf(page: Page): Locator {
  return page.getByRole('application', { name: /^Board editor/ })
}

/** All that is drawn, in the words that a screen reader gets. */
export function drawnOn(page: Page): Locator {
  return editorOf(page).locator('desc')
}

export function figuresOn(page: Page): Locator {
  return page.getByRole('region', { name: 'Figures' })
}

export function faultsOn(page: Page): Locator {
  return page.getByRole('region', { name: 'Faults' })
}

/** Says whether the draft is saved. */
export function statusOn(page: Page): Locator {
  return page.getByRole('status', { name: 'Draft' })
}

export function myBoards(page: Page): Locator {
  return page.getByRole('region', { name: 'My boards' }).getByRole('heading', { level: 3 })
}

export function field(within: Page | Locator, name: string): Locator {
  return within.getByRole('textbox', { name, exact: true })
}

export function radio(page: Page, name: string | RegExp): Locator {
  return page.getByRole('radio', { name, exact: true })
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole('tab', { name }).click()
}

/** Where a square's number is on the screen. */
export async function placeOf(page: Page, square: number) {
  const number = editorOf(page)
    .locator('.ladders-lettering')
    .getByText(String(square), { exact: true })
  const box = (await number.boundingBox())!
  return { x: box.x + box.width, y: box.y + box.height }
}

/** With a finger if the page has a touch screen, and else with the mouse. */
export async function tap(page: Page, square: number): Promise<void> {
  await editorOf(page).evaluate((board) => board.scrollIntoView({ block: 'center' }))
  const { x, y } = await placeOf(page, square)
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await page.touchscreen.tap(x, y)
  else await page.mouse.click(x, y)
}

/** Drags with the mouse to a square, or off the board. `meanwhile` runs before letting go. */
export async function drag(
  page: Page,
  from: number,
  to: number | 'off',
  meanwhile?: () => Promise<unknown>,
) {
  await editorOf(page).scrollIntoViewIfNeeded()
  const start = await placeOf(page, from)
  const end = to === 'off' ? { x: 2, y: start.y } : await placeOf(page, to)
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(end.x, end.y, { steps: 3 })
  await meanwhile?.()
  await page.mouse.up()
}

export async function openStudioWith(page: Page, text: string): Promise<void> {
  await page.goto('/studio')
  await button(page, 'Import').click()
  await page.getByLabel('Type or paste a board').fill(text)
  await button(page, 'Open this board').click()
}

/** From the next page on, Generate gets one seed. Some seeds miss by a tenth, or search for long. */
export async function fixSeed(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto)
    // A seed is one number. Ids are more, and must stay apart.
    crypto.getRandomValues = (array) => {
      if (array instanceof Uint32Array && array.length === 1) array[0] = 1
      else random(array)
      return array
    }
  })
}

/** Saves a draft for the first time, and gives its link. */
export async function save(page: Page): Promise<string> {
  await button(page, 'Save').click()
  const link = await page.getByLabel('Link to this board').inputValue()
  await button(page, 'Close').click()
  await expect(button(page, 'Share')).toBeVisible()
  return link
}

export async function enter(
  page: Page,
  action: 'Create an account' | 'Sign in',
  email: string,
  password = 'a long password',
): Promise<void> {
  await page.goto('/account')
  if (action === 'Sign in') await radio(page, 'I have an account').click()
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(password)
  await button(page, action).click()
}

/** With the export dialog open. */
export async function download(page: Page, kind: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, kind).click()])
  return readFileSync(await file.path())
}
