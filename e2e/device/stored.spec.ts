import { nextSquare, tapSquares } from '../children/steps.ts'
import { expect, PHONE, test } from '../harness.ts'
import { button, expectSquares, verifyAsShown, winnerHeading } from '../play/steps.ts'
import kept from './fixtures/0.2.0.json' with { type: 'json' }

test('what a browser kept under release 0.2.0 opens, and is played on', async ({
  server,
  visitor,
}) => {
  const storageState = { cookies: [], origins: [{ origin: server.url, ...kept }] }
  const page = await visitor({ ...PHONE, storageState })
  // This server never had the guest, or their set.
  await page.context().route(/\/(trpc|api)\//, (route) => route.abort())
  await page.goto('/games')
  const cards = page.getByRole('main').getByRole('listitem')
  await expect(cards).toHaveText([/In play.*Pink ghost/, /In play.*Happy Owl.*Bo/, /Robo won/])

  await test.step('a finished game of choices verifies', async () => {
    await page.getByRole('link', { name: /Robo won/ }).click()
    await expect(winnerHeading(page)).toHaveText('Robo wins!')
    await button(page, 'Dice verified').click()
    expect(await verifyAsShown(page, ['Download the game'])).toMatchObject({ status: 0 })
  })

  await test.step('an open question is answered', async () => {
    await page.goto('/g/DEVICE4B4A215A4B')
    await expect(page.getByRole('heading', { name: 'Capital of France?' })).toBeVisible()
    await expectSquares(page, [12, 3])
    await button(page, 'Paris').click()
    await expectSquares(page, [12, 9])
  })

  await test.step('a child finds their token, and counts on', async () => {
    await page.goto('/children')
    await expect(page.getByRole('radio', { name: 'pink ghost' })).toBeChecked()
    await page.getByRole('link', { name: 'Carry on' }).click()
    await expect(nextSquare(page, 2)).toBeVisible()
    await expectSquares(page, [1])
    await tapSquares(page, [2])
    await expectSquares(page, [2])
  })

  await test.step('a kept set is played', async () => {
    await page.goto('/questions')
    await page.getByRole('link', { name: 'Capitals' }).click()
    await button(page, 'Play on this device').click()
    await expect(page.getByText('Capitals: 2 questions.')).toBeVisible()
  })
})
