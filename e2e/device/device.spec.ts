import type { Page } from '@playwright/test'
import { HOME_NETWORK_HOST } from '../chromium.ts'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import {
  button,
  confirm,
  connection,
  moveButtons,
  openNewGame,
  play,
  roll,
  rollButton,
  SHORT_GAME,
  squaresOn,
  verifyAsShown,
} from '../play/steps.ts'

const API = /\/(trpc|api)\//
const ON_DEVICE = /\/g\/DEVICE\w+$/

/** The pages are still served, so these tests need no service worker. */
const cutOff = (page: Page) => page.context().route(API, (route) => route.abort())
const cards = (page: Page) => page.getByRole('main').getByRole('listitem')

async function startOnDevice(page: Page, start: string): Promise<void> {
  await button(page, start).click()
  await expect(page).toHaveURL(ON_DEVICE)
  await expect(connection(page)).toHaveText('On this device')
}

test('over plain HTTP, friends pass the phone round, and the file verifies', async ({
  server,
  visitor,
}) => {
  const page = await visitor(PHONE)
  await cutOff(page)
  await page.goto(`http://${HOME_NETWORK_HOST}:${server.port}`)
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await startOnDevice(page, 'Play with friends')
  await expect(page.getByText('has no link to share')).toBeVisible()
  await button(page, 'Add a player here').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Bo')
  await button(page, 'Add').click()
  for (const name of [/^Junior/, /^Quick/]) {
    await page.getByRole('radio', { name }).click()
    await expect(page.getByRole('radio', { name })).toBeChecked()
  }
  await expect(page.getByRole('status', { name: 'Typical length' })).toContainText('minute')
  await expectAccessible(page)
  await button(page, 'Start').click()
  await play([page])

  await expect(page.getByText('This game is on this device only.')).toBeVisible()
  await button(page, 'Dice verified').click()
  expect(await verifyAsShown(page, ['Download the game'])).toMatchObject({ status: 0 })
  await button(page, 'Close').click()
  await button(page, 'Rematch').click()
  await expect(rollButton(page)).toHaveAccessibleName(/Bo/)
})

test('a silent server gives way to a bot on the device, whose choice outlasts the tab', async ({
  visitor,
}) => {
  const first = await visitor()
  await first.context().route(API, () => undefined)
  await first.goto('/')
  await startOnDevice(first, 'Play a bot Game of skill')
  await play([first], () => moveButtons(first).first().isVisible())
  const [link, moves] = [first.url(), await moveButtons(first).allInnerTexts()]

  const [one, two] = [await first.context().newPage(), await first.context().newPage()]
  await first.close()
  for (const tab of [one, two]) {
    await tab.goto(link)
    await expect(moveButtons(tab)).toHaveText(moves, { useInnerText: true })
  }
  await button(two, 'Hint').click()
  await expect(two.getByText(/best/i).first()).toBeAttached()
  await moveButtons(two).first().click()
  await expect(moveButtons(one)).toHaveCount(0)
  for (const tab of [one, two]) await expect(rollButton(tab)).toBeVisible()
  expect(await squaresOn(one)).toEqual(await squaresOn(two))
  expect(await squaresOn(one)).not.toContain(0)

  const elsewhere = await visitor()
  await elsewhere.goto(link)
  await expect(elsewhere.getByRole('heading', { name: 'not on this device' })).toBeVisible()
})

test('My games lists them with the server’s, and they belong to whoever is signed in', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await openNewGame(page, SHORT_GAME)
  await expect(connection(page)).toHaveText('Live')
  await cutOff(page)
  await page.goto('/games')
  await expect(page.getByRole('heading', { name: 'No games on this device' })).toBeVisible()
  await expect(page.getByText('Your games on the server need a connection')).toBeVisible()
  for (const start of ['Play a bot Game of luck', 'Play with friends']) {
    await page.goto('/')
    await startOnDevice(page, start)
  }
  await page.goto('/games')
  await expect(page.getByText('Only the games on this device are listed.')).toBeVisible()
  await expect(cards(page)).toHaveText([/Waiting to start.*On this device only/, /In play/])
  await expectAccessible(page)

  await page.context().unroute(API)
  await page.reload()
  await expect(cards(page)).toHaveText([/this device/, /this device/, /Garden/])
  await button(page, 'Delete this game').first().click()
  await button(page, 'Delete').click()
  await expect(cards(page)).toHaveText([/In play/, /Garden/])

  const email = `${crypto.randomUUID()}@example.org`
  async function enter(action: string): Promise<void> {
    await page.goto('/account')
    if (action === 'Sign in') await page.getByText('I have an account').click()
    await page.getByLabel('Email').fill(email)
    await page.getByLabel('Password', { exact: true }).fill('correct horse')
    await button(page, action).click()
    await expect(button(page, 'Sign out')).toBeVisible()
  }
  await enter('Create an account')
  await button(page, 'Sign out').click()
  await expect(page.getByLabel('Email')).toBeVisible()
  await page.goto('/games')
  await expect(page.getByText('No games yet')).toBeVisible()
  await enter('Sign in')
  await page.goto('/games')
  await expect(cards(page)).toHaveText([/this device/, /Garden/])

  await page.goto('/account')
  await button(page, 'Delete my account').click()
  await page.getByLabel('Your password').fill('correct horse')
  await button(page, 'Delete for good').click()
  await expect(page.getByText('You have been deleted')).toBeVisible()
  const { origins } = await page.context().storageState({ indexedDB: true })
  const databases = JSON.stringify(origins.map(({ localStorage: _, ...others }) => others))
  expect(databases).toContain('ladders.games')
  expect(databases).not.toContain('DEVICE')
})

test('storage that is full or forbidden is named, and nothing is shown that was not kept', async ({
  visitor,
}) => {
  const page = await visitor()
  await cutOff(page)
  await page.goto('/')
  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError')
    }
  })
  await button(page, 'Play a bot Game of luck').click()
  await expect(page.getByText('does not let Ladders keep games')).toBeVisible()
  await page.reload()
  await startOnDevice(page, 'Play a bot Game of luck')
  await expect(rollButton(page)).toBeVisible()

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await roll(page)
  await expect(page.getByText('This device is out of room')).toBeVisible()
  expect(await squaresOn(page)).toEqual([0, 0])
  await page.reload()
  await roll(page)
  await expect.poll(() => squaresOn(page)).not.toEqual([0, 0])
  await button(page, 'Menu').click()
  await confirm(page, 'Leave game', 'Leave')
  await expect(button(page, 'Play with friends')).toBeEnabled()
})
