import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import { CAPITALS, dropFile, makeSet, reword, rowsOn } from './steps.ts'

test('a host picks tables, then drops a file, and is back in the lobby with it picked', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await makeSet(page)
  await button(page, 'Play at a table').click()
  await expect(page.getByText('Capitals: 2 questions.')).toBeVisible()

  await page.getByRole('radio', { name: 'Times tables' }).check()
  await page.getByRole('checkbox', { name: '7', exact: true }).check()
  await expect(page.getByText('Times tables: 2, 5, 7, 10: 48 questions.')).toBeVisible()
  await expectAccessible(page)

  await dropFile(page, 'French.txt', 'chien\tdog\nchat\tcat\noiseau\tbird')
  await expect(rowsOn(page)).toHaveCount(3)
  await expectAccessible(page)
  await page.reload()
  await button(page, 'Go on with it').click()
  await button(page, 'Use these questions').click()
  await expect(page.getByRole('radio', { name: 'French 3 questions' })).toBeChecked()
  await expect(page.getByText('French: 3 questions.')).toBeVisible()

  await button(page, 'See or edit this set').click()
  await button(page, 'Delete question 3').click()
  await button(page, 'Use these questions').click()
  await expect(page.getByText('French: 2 questions.')).toBeVisible()
})

test('a save whose reply is lost makes one set, with what was typed since', async ({ visitor }) => {
  const page = await visitor()
  await page.goto('/questions')
  await expect(page.getByText('No sets yet')).toBeVisible()
  await dropFile(page, 'Capitals.json', JSON.stringify({ questions: CAPITALS }))
  await page.route('**/trpc/sets.save', async (route) => {
    await route.fetch()
    await route.abort()
  })
  await button(page, 'Save').click()
  const failure = page.getByRole('dialog', { name: 'Not saved yet' })
  await failure.getByRole('button', { name: 'Close' }).click()
  await page.unrouteAll()

  await reword(page, 1, 'Which is the capital of France?')
  await button(page, 'Save').click()
  await page.waitForURL(/\/q\//)
  await expect(rowsOn(page).first()).toContainText('Which is the capital of France?')
  await page.getByRole('link', { name: 'My question sets' }).click()
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Capitals'])
  await expectAccessible(page)
})
