import { expect, expectAccessible, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import {
  drag,
  drawnOn,
  enter,
  field,
  myBoards,
  openStudioWith,
  SMALL,
  save,
  statusOn,
} from './studio.ts'

const newEmail = () => `${crypto.randomUUID()}@example.org`

async function signIn(
  page,
  email: string,
  action: 'Create an account' | 'Sign in' = 'Sign in',
  password?,
) {
  await enter(page, action, email, password)
  await expect(button(page, 'Sign out')).toBeVisible()
}

async function signOut(page) {
  await page.goto('/account')
  await button(page, 'Sign out').click()
  await expect(page.getByLabel('Email')).toBeVisible()
}

/** One person on two devices, with a board saved from the first. */
async function twoDevices(visitor) {
  const laptop = await visitor()
  await openStudioWith(laptop, SMALL)
  const link = await save(laptop)
  const phone = await visitor({
    storageState: { cookies: await laptop.context().cookies(), origins: [] },
  })
  await phone.goto(link)
  return { laptop, phone, link }
}

async function rename(page, name: string) {
  await field(page, 'Board name').fill(name)
  await button(page, 'Save').click()
  await expect(statusOn(page)).toContainText('Saved')
}

const comeBackTo = (page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')))

test('after sign-out the next person sees no board, and neither loses a draft', async ({
  visitor,
}) => {
  const [page, email] = [await visitor(), newEmail()]
  await signIn(page, email, 'Create an account')
  await openStudioWith(page, SMALL)
  const link = await save(page)
  await drag(page, 2, 9)
  await signOut(page)
  await page.goto('/studio')
  await expect(statusOn(page)).toHaveText('Draft')
  await expect(field(page, 'Board name')).toHaveValue('')

  await field(page, 'Board name').fill('Pond')
  await signIn(page, email)
  await page.goto('/studio')
  await expect(field(page, 'Board name')).toHaveValue('Pond')
  await page.getByText('Other unsaved boards').click()
  await button(page, 'Open Garden').click()
  await expect(drawnOn(page)).toContainText('Ladder from 2 to 9.')
  await button(page, 'Save').click()
  await button(page, 'Share').press('Enter')
  await expect(page.getByLabel('Link to this board')).toHaveValue(link)
})

test('a first-version draft opens, and shows no link that is someone else’s', async ({
  visitor,
}) => {
  const [owner, page] = [await visitor(), await visitor()]
  await openStudioWith(owner, SMALL)
  const link = await save(owner)
  const rules = { dice: { count: 1, sides: 6 }, finish: 'exact', capture: false, playOn: false }
  const draft = (jumps) => ({ board: { name: 'Old', size: 20, jumps }, rules, key: '1-2-3-4' })
  const fingerprint = JSON.stringify(['Old', 20, 20, null, 'forbid', ['3,12,,'], [], rules])
  const history = {
    past: [draft([])],
    present: draft([{ from: 3, to: 12 }]),
    future: [],
    saves: { '1-2-3-4': { id: link.split('/').at(-1), revision: 1, fingerprint } },
  }
  await page.goto('/boards')
  await page.evaluate(
    (text) => localStorage.setItem('ladders.v1.studio', text),
    JSON.stringify(history),
  )
  await page.goto('/studio')
  await expect(drawnOn(page)).toHaveText('Ladder from 3 to 12.')
  await expect(statusOn(page)).toHaveText('Draft')
  expect(await save(page)).not.toBe(link)
  await page.keyboard.press('Control+z')
  await page.keyboard.press('Control+z')
  await expect(drawnOn(page)).not.toContainText('Ladder')
})

test('a board deleted on another device shares no dead link', async ({ visitor }) => {
  const { laptop, phone, link } = await twoDevices(visitor)
  const page = await laptop.context().newPage()
  await page.goto(link)
  await expect(button(page, 'Share')).toBeVisible()
  await button(phone, 'Delete').click()
  await button(phone, 'Delete the board').click()
  await phone.waitForURL('/boards')

  await button(page, 'Share').click()
  await expect(page.getByRole('heading', { name: 'No board here' })).toBeVisible()
  // The studio may have found out by itself.
  await button(laptop, 'Share').evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click())
  await expect(statusOn(laptop)).toContainText('Deleted from the server')
  await expect(laptop.getByRole('dialog')).toBeHidden()
  expect(await save(laptop)).not.toBe(link)
  await expect(drawnOn(laptop)).toContainText('Ladder from 3 to 12')
})

test('a change on another device is followed, unless there are changes here', async ({
  visitor,
}) => {
  const { laptop, phone } = await twoDevices(visitor)
  await button(phone, 'Edit').click()
  await rename(phone, 'Orchard')
  await comeBackTo(laptop)
  await expect(field(laptop, 'Board name')).toHaveValue('Orchard')
  await expect(statusOn(laptop)).toHaveText('Saved. Updated with changes made elsewhere')

  await drag(laptop, 2, 9)
  await rename(phone, 'Meadow')
  await laptop.reload()
  await expect(statusOn(laptop)).toHaveText('Changed both here and elsewhere')
  await button(laptop, 'Save').click()
  await expect(button(laptop, 'Replace it with mine')).toBeVisible()
  await expectAccessible(laptop)
  await button(laptop, 'Open the other version').click()
  await expect(field(laptop, 'Board name')).toHaveValue('Meadow')
  await button(laptop, 'Undo').click()
  await expect(drawnOn(laptop)).toContainText('Ladder from 2 to 9.')
  await button(laptop, 'Save').click()
  await button(laptop, 'Replace it with mine').click()
  await expect(statusOn(laptop)).toContainText('Saved')
  await comeBackTo(phone)
  await expect(drawnOn(phone)).toContainText('Ladder from 2 to 9.')
})

test('a device signed out by a password change saves to nobody else', async ({ visitor }) => {
  const [laptop, phone, email] = [await visitor(), await visitor(), newEmail()]
  await signIn(laptop, email, 'Create an account')
  await openStudioWith(laptop, SMALL)
  await save(laptop)
  await drag(laptop, 2, 9)
  await signIn(phone, email)
  const changed = await phone.request.post('/api/auth/change-password', {
    headers: { origin: new URL(phone.url()).origin },
    data: {
      currentPassword: 'a long password',
      newPassword: 'a longer password',
      revokeOtherSessions: true,
    },
  })
  expect(changed.ok()).toBe(true)

  await button(laptop, 'Save').click()
  await expect(laptop.getByRole('dialog')).toContainText(/signed out/i)
  await expect(button(laptop, 'Try again')).toBeHidden()
  await signIn(laptop, email, 'Sign in', 'a longer password')
  await laptop.goto('/studio')
  await expect(drawnOn(laptop)).toContainText('Ladder from 2 to 9.')
  await rename(laptop, 'Orchard')
  await phone.goto('/boards')
  await expect(myBoards(phone)).toHaveText(['Orchard'])
})

test('a save that gets no answer gives up, and can be tried again', async ({ visitor }) => {
  const page = await visitor()
  await page.clock.install()
  await openStudioWith(page, SMALL)
  await page.route('**/boards.save', () => undefined)
  await button(page, 'Save').click()
  await expect(async () => {
    await page.clock.fastForward(20_000)
    await expect(page.getByText('Your draft is safe in this browser.')).toBeVisible({
      timeout: 500,
    })
  }).toPass({ timeout: 15_000 })
  await page.unrouteAll()
  await button(page, 'Try again').click()
  await expect(page.getByLabel('Link to this board')).toBeVisible()
})

test('with the server out of reach nothing is called saved, and a list can be tried again', async ({
  visitor,
}) => {
  const page = await visitor()
  await openStudioWith(page, SMALL)
  await save(page)
  await page.route('**/trpc/boards.*', (route) => route.abort())
  await page.reload()
  await expect(statusOn(page)).toContainText('The server cannot be reached')
  await page.goto('/boards')
  const retry = page
    .getByRole('region', { name: 'My boards' })
    .getByRole('button', { name: 'Try again' })
  await expect(retry).toBeVisible()
  await page.unrouteAll()
  await retry.click()
  await expect(myBoards(page)).toHaveText(['Garden'])
})

test('Import opened with no connection waits for it, and the page stays', async ({ visitor }) => {
  const page = await visitor()
  await page.goto('/studio')
  await drag(page, 2, 9)
  await page.context().setOffline(true)
  await button(page, 'Import').click()
  await expect(page.getByText('Waiting for a connection')).toBeVisible()
  await page.context().setOffline(false)
  await page.getByLabel('Type or paste a board').fill(SMALL)
  await expect(button(page, 'Open this board')).toBeEnabled()
})

test('a draft that the browser cannot keep is said to be at risk until it is saved', async ({
  visitor,
}) => {
  const page = await visitor()
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await openStudioWith(page, SMALL)
  await expect(statusOn(page)).toContainText('This browser cannot keep it')
  await save(page)
  await expect(statusOn(page)).toHaveText('Saved')
})
