import type { Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, openNewGame, rollButton, slowGame } from './steps.ts'

const PASSWORD = 'correct horse'

const newEmail = () => `${crypto.randomUUID()}@example.com`

async function enter(page: Page, mode: 'new' | 'known', email: string): Promise<void> {
  await page.goto('/account')
  if (mode === 'known') await page.getByRole('radio', { name: 'I have an account' }).click()
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(PASSWORD)
  await page.getByLabel('Password').press('Enter')
  await expect(page.getByText('You’re signed in')).toBeVisible()
}

async function nameOn(page: Page): Promise<string> {
  await page.goto('/')
  await expect(page.getByLabel('Playing as')).not.toHaveValue('')
  return page.getByLabel('Playing as').inputValue()
}

test('what a browser keeps follows a guest into an account, and leaves with it', async ({
  visitor,
}) => {
  const page = await visitor()
  const email = newEmail()
  await page.goto('/account')
  await page.evaluate(() => localStorage.setItem('ladders.v1.name', '"Ana of old"'))
  expect(await nameOn(page)).toBe('Ana of old')
  await enter(page, 'new', email)
  expect(await nameOn(page)).toBe('Ana of old')

  await page.goto('/account')
  await button(page, 'Sign out').click()
  await expect(page.getByLabel('Email')).toBeVisible()
  expect(await nameOn(page)).not.toBe('Ana of old')
  await enter(page, 'known', email)
  expect(await nameOn(page)).toBe('Ana of old')
})

test('a browser signed out from elsewhere is told, and becomes a guest only by choice', async ({
  visitor,
}) => {
  const [phone, tablet, desk] = [await visitor(PHONE), await visitor(), await visitor()]
  const email = newEmail()
  await enter(phone, 'new', email)
  await openNewGame(phone, { ...slowGame(), seats: [{ name: 'Ana' }, { bot: true }], start: true })
  await expect(rollButton(phone)).toBeVisible()
  for (const page of [tablet, desk]) await enter(page, 'known', email)
  await nameOn(tablet)
  let guests = 0
  for (const page of [phone, tablet]) {
    page.on('request', (request) => request.url().endsWith('/anonymous') && guests++)
  }
  const changed = await desk.request.post('/api/auth/change-password', {
    data: { currentPassword: PASSWORD, newPassword: 'battery staple' },
  })
  expect(changed.ok()).toBe(true)

  const told = (page: Page) => page.getByRole('dialog', { name: 'You have been signed out' })
  await expect(told(phone)).toContainText(email)
  await expectAccessible(phone)
  await phone.getByLabel('Email').fill(email)
  await phone.getByLabel('Password').fill('battery staple')
  await button(phone, 'Sign in').tap()
  await expect(rollButton(phone)).toBeVisible()

  if (!(await told(tablet).isVisible())) await button(tablet, 'Play a bot Game of luck').click()
  await expect(told(tablet)).toBeVisible()
  expect(guests).toBe(0)
  const reloaded = tablet.waitForEvent('load')
  await button(tablet, 'Go on as a guest').click()
  await reloaded
  await tablet.getByRole('link', { name: 'My games' }).click()
  await expect(tablet.getByText('No games yet')).toBeVisible()
})
