import type { Locator, Page } from '@playwright/test'
import { expect } from '../harness.ts'
import { button } from '../play/steps.ts'

const PASSWORD = 'a long enough password'

/** The link that a server printed at start-up. */
export async function firstRunLink(server: { output: string }): Promise<string> {
  const find = () => /http\S+#invitation=\S+/.exec(server.output)?.[0]
  await expect.poll(find).toBeDefined()
  return find()!
}

export async function fillAccount(page: Page, email: string, action: string): Promise<void> {
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, action).click()
}

/** Follows a one-time link with a new account, as far as the console. */
export async function becomeAdmin(page: Page, link: string, email: string): Promise<void> {
  await page.goto(link)
  await fillAccount(page, email, 'Create an account')
  await button(page, 'Make me an admin').click()
  await expect(heading(page)).toHaveText('Games')
}

function heading(page: Page): Locator {
  return page.getByRole('heading', { level: 1 })
}

export function panel(page: Page, title: string): Locator {
  return page.getByRole('region', { name: title, exact: true })
}

export function results(page: Page): Locator {
  return page.getByRole('list', { name: 'Games' }).getByRole('listitem')
}

export async function goTo(page: Page, place: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name: place }).click()
}

/** Presses a button that asks first, and says yes. */
export async function confirm(page: Page, label: string, on?: string): Promise<void> {
  await button(page, on ? `${label}: ${on}` : label).click()
  await page.getByRole('dialog').getByRole('button', { name: label }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}
