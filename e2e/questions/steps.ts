import type { Locator, Page } from '@playwright/test'
import { expect } from '../harness.ts'
import { button, call } from '../play/steps.ts'

export const CAPITALS = [
  { text: 'Capital of France?', options: ['Paris', 'Lyon'], answers: ['Paris'] },
  { text: 'ما عاصمة مصر؟', answers: ['القاهرة'], explanation: 'على النيل.' },
]

export function rowsOn(page: Page): Locator {
  return page.getByRole('list', { name: 'Questions', exact: true }).getByRole('listitem')
}

/** Says how many questions there are, and whether they are saved. */
export function statusOn(page: Page): Locator {
  return page.getByRole('status', { name: 'Draft' })
}

export function field(page: Page, name: string): Locator {
  return page.getByRole('textbox', { name, exact: true })
}

export async function openEditor(page: Page, path: string): Promise<void> {
  await page.goto(path)
  await expect(statusOn(page)).toBeVisible()
}

export async function dropFile(
  page: Page,
  name: string,
  content: string | Uint8Array,
): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ({ name, base64 }) => {
      const transfer = new DataTransfer()
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
      transfer.items.add(new File([bytes], name))
      return transfer
    },
    { name, base64: Buffer.from(content).toString('base64') },
  )
  await page.locator('body').dispatchEvent('drop', { dataTransfer })
}

/** Pastes wherever the focus is. */
export function paste(page: Page, text: string): Promise<void> {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })
    document.activeElement!.dispatchEvent(event)
  }, text)
}

/** Saves the open draft, and gives the set as the server then has it. */
export async function save(page: Page, label = 'Save') {
  await button(page, label).click()
  await expect(statusOn(page)).toContainText(/Saved[.,]/)
  await page.waitForURL(/\/q\/[\w-]+$/)
  return call(page, 'sets.get', { id: page.url().split('/').at(-1) }, 'GET')
}

/** Leaves the page on a saved set called Capitals, and gives its id. */
export async function makeSet(page: Page, origin = ''): Promise<string> {
  await openEditor(page, `${origin}/q`)
  await dropFile(page, 'Capitals.json', JSON.stringify({ questions: CAPITALS }))
  await expect(rowsOn(page)).toHaveCount(CAPITALS.length)
  return (await save(page)).id
}

export async function reword(page: Page, number: number, text: string): Promise<void> {
  await page.getByTitle(`Edit question ${number}`, { exact: true }).click()
  await field(page, `Question ${number}`).fill(text)
}
