import type { Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { call, openNewGame } from '../play/steps.ts'

async function openEditor(page: Page, rules = {}) {
  const code = await openNewGame(page, { rules: { finish: 'pass', ...rules } })
  await page.getByText('Make your own rules').click()
  return async () => (await call(page, 'games.get', { code }, 'GET')).rules
}

test('a wrong entry roll is refused whole, and stays to be mended', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const stored = await openEditor(page)
  const entry = page.getByLabel('Rolls that get you on the board')

  await entry.pressSequentially('1')
  await expect.poll(stored).toMatchObject({ enterOn: [1] })
  await entry.pressSequentially('2')
  await expect.poll(stored).not.toHaveProperty('enterOn')
  await expect(entry).toHaveAccessibleDescription('This die cannot roll 12.')
  await expectAccessible(page)

  await page.getByRole('radio', { name: '2', exact: true }).click()
  await expect(entry).toHaveValue('12')
  await expect.poll(stored).toMatchObject({ dice: { count: 2 }, enterOn: [12] })

  await entry.fill('x')
  await page.getByRole('radio', { name: /^Classic One die/ }).click()
  await expect(entry).toHaveValue('')
})

test('adding a face keeps the weights that were typed', async ({ visitor }) => {
  const page = await visitor()
  const stored = await openEditor(page, { dice: { faces: [1, 2], weights: [3, 1] } })
  await page.getByLabel('Faces', { exact: true }).fill('1, 2, 3')
  await expect(page.getByLabel('Weights')).toHaveValue('3, 1')
  await expect(page.getByLabel('Weights')).toHaveAccessibleDescription(/for each face/)
  await page.getByLabel('Weights').fill('3, 1, 1')
  await expect.poll(stored).toMatchObject({ dice: { faces: [1, 2, 3], weights: [3, 1, 1] } })
})

test('a six is a total with two dice, and is refused where it cannot come', async ({ visitor }) => {
  const page = await visitor()
  const stored = await openEditor(page, { extraRoll: { on: 'six' } })
  const again = page.getByRole('radiogroup', { name: 'Roll again' })

  await page.getByLabel('Kind of dice').selectOption('4')
  await expect(again).toHaveAccessibleDescription(/never shows 6/)
  expect(await stored()).toMatchObject({ dice: { sides: 6 } })

  await page.getByRole('radio', { name: '2', exact: true }).click()
  await expect(again.getByRole('radio', { name: 'On a total of six' })).toBeChecked()
  await expect(page.getByText('A total of six rolls again.')).toBeVisible()
  await expect.poll(stored).toMatchObject({ dice: { count: 2, sides: 4 } })
})
