import { expect, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'

test('what is too long for an account is refused by name, and never trimmed', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await page.goto('/')
  await page.getByLabel('Playing as').fill('x'.repeat(70))
  await page.goto('/account')
  await page.getByLabel('Email').fill(`${crypto.randomUUID()}@example.org`)
  await page.getByLabel('Password').fill('p'.repeat(140))
  await expect(page.getByLabel('Password')).toHaveValue('p'.repeat(140))
  await button(page, 'Create an account').tap()
  await expect(page.getByText('The name that you play under is too long')).toBeVisible()

  await page.evaluate(() => localStorage.removeItem('ladders.v1.name'))
  await button(page, 'Create an account').tap()
  await expect(page.getByText('A password has at most 128 characters.')).toBeVisible()
})
