import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, play, rollButton, winnerHeading } from '../play/steps.ts'
import { drag, drawnOn, enter, myBoards, openStudioWith, openTab, SMALL, save } from './studio.ts'

test('a board is drawn, saved, and played to the end by someone with its link', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor(PHONE)]
  await openStudioWith(ana, 'name: Garden\nsize: 16')
  await drag(ana, 3, 11)
  await drag(ana, 9, 5)
  await openTab(ana, 'Rules')
  await ana
    .getByRole('tabpanel')
    .getByRole('radio', { name: /^Quick/ })
    .click()
  await bo.goto(await save(ana))
  await expect(bo.getByRole('heading', { level: 1 })).toHaveText('Garden')
  await expect(bo.getByText('Two dice.')).toBeVisible()
  await expect(button(bo, 'Delete')).toBeHidden()
  await expectAccessible(bo)
  await button(bo, 'Play this board').tap()
  await expect(rollButton(bo)).toBeVisible()

  await drag(ana, 3, 'off')
  await button(ana, 'Save').click()
  await expect(button(ana, 'Share')).toBeVisible()
  await bo.reload()
  await expect(bo.locator('desc').first()).toHaveText('Ladder from 3 to 11. Snake from 9 to 5.')
  await play([bo])
  await expect(winnerHeading(bo)).toBeVisible()
})

test('a copy outlives the board that it came from', async ({ visitor }) => {
  const [ana, bo] = [await visitor(), await visitor()]
  await openStudioWith(ana, SMALL)
  const link = await save(ana)
  await bo.goto(link)
  await button(bo, 'Copy and edit').click()
  await bo.getByLabel('Board name').fill('Bo’s garden')
  await button(bo, 'Save').click()
  await expect(button(bo, 'Share')).toBeVisible()

  await ana.goto(link)
  await expect(ana.getByRole('heading', { level: 1 })).toHaveText('Garden')
  await button(ana, 'Delete').click()
  await button(ana, 'Delete the board').click()
  await ana.waitForURL('/boards')
  await bo.goto(link)
  await expect(bo.getByRole('heading', { name: 'No board here' })).toBeVisible()
  await bo.goto('/boards')
  await expect(myBoards(bo)).toHaveText(['Bo’s garden'])
  await ana.goto('/studio')
  expect(await save(ana)).not.toBe(link)
})

test('a save whose reply is lost makes one board', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, SMALL)
  await page.route('**/boards.save', async (route) => {
    const response = await route.fetch()
    await (response.ok() ? route.abort() : route.fulfill({ response }))
  })
  await button(page, 'Save').click()
  await expect(page.getByText('Your draft is safe in this browser.')).toBeVisible()
  await button(page, 'Close').click()
  await page.unrouteAll()
  await page.getByLabel('Board name').fill('Orchard')
  await save(page)
  await page.goto('/boards')
  await expect(myBoards(page)).toHaveText(['Orchard'])
})

test('a board too large to store is refused with the reason, and offered as a file', async ({
  visitor,
}) => {
  const page = await visitor()
  const jumps = Array.from({ length: 120 }, (_, at) => ({
    from: 2 * at + 1,
    to: 2 * at + 2,
    label: '蛇'.repeat(200),
  }))
  await openStudioWith(page, JSON.stringify({ size: 250, jumps }))
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('labels')
  await expect(button(page, 'Try again')).toBeHidden()
  await button(page, 'Download it as a file').click()
  await expect(page.getByRole('dialog', { name: 'Print or download' })).toBeVisible()
})

test('the gallery has the built-in boards with their lengths, each one tap from play', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await page.goto('/boards')
  const card = page.getByRole('listitem').filter({ has: page.locator('a[href="/b/classic"]') })
  await expect(card).toContainText(/About \d+ minutes/)
  await expectAccessible(page)
  await card.getByRole('button').tap()
  await expect(rollButton(page)).toBeVisible()
})

test('an account takes over the boards and seats of guests on two devices', async ({ visitor }) => {
  const [laptop, phone] = [await visitor(), await visitor(PHONE)]
  const email = `${crypto.randomUUID()}@example.org`
  await openStudioWith(laptop, SMALL)
  const link = await save(laptop)
  await button(laptop, 'Play this board').click()
  await expect(rollButton(laptop)).toBeVisible()
  const game = laptop.url()
  await enter(laptop, 'Create an account', email)
  await expect(laptop.getByText(email)).toBeVisible()
  await expectAccessible(laptop)

  await openStudioWith(phone, 'name: Pond\n4-25')
  await save(phone)
  await enter(phone, 'Sign in', email, 'not the password')
  await expect(phone.getByText('do not match an account')).toBeVisible()
  await expectAccessible(phone)
  await enter(phone, 'Sign in', email)
  await phone.getByRole('link', { name: 'My boards' }).click()
  await expect(myBoards(phone)).toHaveText(['Pond', 'Garden'])
  await phone.goto(game)
  await expect(rollButton(phone)).toBeVisible()

  await laptop.goto('/studio')
  await drag(laptop, 2, 9)
  await phone.goto(link)
  await button(phone, 'Edit').click()
  await phone.getByLabel('Board name').fill('From the phone')
  await button(phone, 'Save').click()
  await expect(button(phone, 'Share')).toBeVisible()
  await button(laptop, 'Save').click()
  await expect(laptop.getByText('has been changed since you opened it')).toBeVisible()
  await button(laptop, 'Save as a new board').click()
  await button(laptop, 'Close').click()
  await expect(drawnOn(laptop)).toContainText('Ladder from 2 to 9.')
  await laptop.goto('/boards')
  await expect(myBoards(laptop)).toHaveText(['Garden', 'Pond', 'From the phone'])

  await laptop.goto('/account')
  await button(laptop, 'Sign out').click()
  await expect(laptop.getByLabel('Email')).toBeVisible()
  await laptop.goto(link)
  await expect(button(laptop, 'Copy and edit')).toBeVisible()
})

test('a password can be changed', async ({ visitor }) => {
  const [page, other] = [await visitor(), await visitor()]
  const email = `${crypto.randomUUID()}@example.org`
  await enter(page, 'Create an account', email)
  await expect(page.getByText(email)).toBeVisible()
  await page.getByText('Password', { exact: true }).click()
  await page.getByLabel('Current password').fill('a long password')
  await page.getByLabel('New password').fill('a longer password')
  await button(page, 'Change password').click()
  await expect(page.getByText('Your password is changed')).toBeVisible()

  await enter(other, 'Create an account', email)
  await expect(other.getByText('has an account already')).toBeVisible()
  await enter(other, 'Sign in', email, 'a longer password')
  await expect(other.getByText(email)).toBeVisible()
})
