import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, openNewGame } from '../play/steps.ts'

test('the picker and the gallery lead with boards for a family', async ({ visitor }) => {
  const page = await visitor(PHONE)
  await openNewGame(page, {})
  const boards = page.getByRole('radiogroup', { name: 'Board' }).getByRole('radio')
  await expect(boards).toHaveCount(6)
  await expect(boards.nth(1)).toHaveAccessibleName(/^Junior/)
  await button(page, 'Boards for testing').click()
  await page.getByRole('radio', { name: /^Reference/ }).click()
  await button(page, 'Boards for testing').click()
  await expect(boards).toHaveCount(7)
  await expect(boards.last()).toBeChecked()
  await expectAccessible(page)

  await page.goto('/boards')
  await expect(button(page, 'Play Junior')).toBeVisible()
  await expect(button(page, 'Play Reference')).toBeHidden()
  await page.getByText('Boards for testing').click()
  await expect(button(page, 'Play Reference')).toBeVisible()
})
