import { expect, expectAccessible, test } from '../harness.ts'
import { call, openNewGame, SHORT_GAME } from '../play/steps.ts'

test('the privacy page says what this server keeps, and whom to ask', async ({
  ownServer,
  visitor,
}) => {
  const server = await ownServer({ CONTACT: '<b>office@school.example</b>', KEEP_GAMES_DAYS: '90' })
  const page = await visitor()
  await page.goto(server.url)
  await page.getByRole('link', { name: 'Privacy' }).click()
  await expect(page.getByText('A game is deleted 90 days after it ends.')).toBeVisible()
  await expect(page.getByText('<b>office@school.example</b>')).toBeVisible()
  await expectAccessible(page)
  expect(await page.context().cookies()).toEqual([])
})

test('a guest deletes themselves, and their name leaves the game', async ({ visitor }) => {
  const [ana, bo] = [await visitor(), await visitor()]
  const seats = [{ name: 'Ana' }, { name: 'Cy' }]
  const code = await openNewGame(ana, { ...SHORT_GAME, seats, start: true })
  await ana.goto('/account')
  await ana.getByRole('button', { name: 'Delete my guest identity' }).dblclick()
  await expect(ana.getByRole('dialog')).toContainText('cannot be undone')
  await expectAccessible(ana)
  await ana.getByRole('button', { name: 'Delete for good' }).click()
  await expect(ana.getByText('You have been deleted')).toBeVisible()
  expect(await ana.context().cookies()).toEqual([])
  expect(await ana.evaluate(() => JSON.stringify(localStorage))).not.toContain(code)

  await bo.goto('/games')
  await expect(bo.getByText('No games yet')).toBeVisible()
  const game = await call(bo, 'games.get', { code }, 'GET')
  expect(game.seats).toMatchObject([{ name: 'Erased player' }, { name: 'Erased player' }])
})

test('an account is deleted only with its password', async ({ visitor }) => {
  const page = await visitor()
  const email = `${crypto.randomUUID()}@example.org`
  async function enter(action) {
    await page.getByLabel('Email').fill(email)
    await page.getByLabel('Password', { exact: true }).fill('correct horse')
    await page.getByRole('button', { name: action, exact: true }).click()
  }
  await page.goto('/account')
  await enter('Create an account')
  await page.getByRole('button', { name: 'Delete my account' }).click()
  const password = page.getByLabel('Your password')
  await password.fill('wrong horse')
  await password.press('Enter')
  await expect(page.getByText('That is not your password.')).toBeVisible()
  await password.fill('correct horse')
  await password.press('Enter')
  await expect(page.getByText('You have been deleted')).toBeVisible()
  await page.getByText('I have an account').click()
  await enter('Sign in')
  await expect(page.getByText('do not match an account')).toBeVisible()
})
