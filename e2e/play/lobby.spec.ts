import type { Locator, Page } from '@playwright/test'
import { expect, PHONE, test } from '../harness.ts'
import {
  BY_THE_CLOCK,
  button,
  call,
  connection,
  doubleTap,
  join,
  openNewGame,
  rollButton,
} from './steps.ts'
import { weakLink } from './weak-link.ts'

const WITH_A_BOT = { seats: [{ name: 'Ana' }, { bot: true }] }

const choice = (page: Page, name: string): Locator =>
  page.getByRole('radio', { name: new RegExp(`^${name}`) })
const names = (page: Page): Locator => page.getByRole('region', { name: 'Players' }).locator('bdi')
const stored = (page: Page, code: string) => call(page, 'games.get', { code }, 'GET')

async function setOffline(page: Page, offline: boolean): Promise<void> {
  await page.context().setOffline(offline)
  await expect(connection(page)).toHaveText(offline ? 'Reconnecting' : 'Live')
}

test('a stand-in is told so and cannot remove the host, who comes back to the game as it is', async ({
  visitor,
  server,
}) => {
  const link = await weakLink(server.port)
  try {
    const [ana, bo] = [await visitor({ ...PHONE, baseURL: link.url }), await visitor(PHONE)]
    const code = await openNewGame(ana, {})
    await join(bo, `/g/${code}`, 'Bo')
    await choice(ana, 'Serpents').tap()
    await expect(bo.getByRole('heading', { name: 'Serpents' })).toBeVisible()
    link.drop()
    await choice(ana, 'Quick').tap()
    await expect(ana.getByText('will be sent when the connection is back')).toBeVisible()

    await expect(bo.getByText('Ana is away, so you are standing in')).toBeVisible(BY_THE_CLOCK)
    await expect(bo.getByRole('heading', { level: 1 })).toHaveText('Ana’s game')
    await expect(button(bo, 'Remove Ana')).toBeHidden()
    await choice(bo, 'Classic 100').tap()
    await expect.poll(async () => (await stored(bo, code)).board.name).toBe('Classic')

    link.mend()
    await expect(ana.getByText('your last change was not made')).toBeVisible()
    await expect(choice(ana, 'Classic 100')).toBeChecked()
    await button(ana, 'Start').tap()
    await expect(rollButton(ana)).toBeVisible()
    expect(await stored(ana, code)).toMatchObject({
      board: { name: 'Classic' },
      rules: { finish: 'exact' },
    })
  } finally {
    link.close()
  }
})

test('a second tab follows the first, and a choice made during a cut is sent after it', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor()]
  const code = await openNewGame(ana, {})
  await join(bo, ana.url(), 'Bo')
  await choice(ana, 'Serpents').click()
  const tab = await ana.context().newPage()
  await tab.goto(ana.url())
  await expect(choice(tab, 'Serpents')).toBeChecked()
  await choice(tab, 'Classic 100').click()
  await expect(choice(ana, 'Classic 100')).toBeChecked()
  await tab.close()

  await setOffline(bo, true)
  await expect(bo.getByText('Reconnecting. Your seat is kept.')).toBeVisible()
  await setOffline(bo, false)
  await setOffline(ana, true)
  await expect(ana.getByText('You can start when the connection is back')).toBeInViewport()
  await choice(ana, 'Quick').click()
  await ana.getByRole('radio', { name: '30 s', exact: true }).click()
  await expect(button(ana, 'Start')).toBeDisabled()
  await setOffline(ana, false)
  await expect(bo.getByText('Two dice.')).toBeVisible()
  await expect(bo.getByText('After 30 seconds')).toBeVisible()

  // The reply to one edit is lost, and another edit and Start follow it.
  await ana.route('**/trpc/games.configure', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  })
  await choice(ana, 'Lucky six').click()
  await expect(bo.getByText('you bounce back')).toBeVisible()
  await choice(ana, 'Serpents').click()
  await button(ana, 'Start').click()
  await expect(rollButton(ana)).toBeVisible()
  expect(await stored(ana, code)).toMatchObject({
    board: { name: 'Serpents' },
    rules: { finish: 'bounce' },
  })
})

test('a double tap does one thing, though the list has moved under the finger', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(PHONE), await visitor()]
  const bots = Array(3).fill({ bot: true })
  await openNewGame(ana, { seats: [{ name: 'Ana' }, ...bots] })
  await join(bo, ana.url(), 'Bo')
  await expect(names(ana)).toHaveCount(5)
  await doubleTap(button(ana, 'Remove Robo'), () => expect(names(ana)).toHaveCount(4))
  await expect(names(ana)).toHaveText(['Ana', 'Pixel', 'Gizmo', 'Bo'])

  const asked = ana.getByRole('dialog', { name: 'Remove Bo?' })
  await doubleTap(button(ana, 'Remove Bo'), () => expect(asked).toBeVisible())
  await button(ana, 'Cancel').tap()

  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await ana.route('**/trpc/games.addBot', (route) => released.then(() => route.continue()))
  await doubleTap(button(ana, 'Add a bot'), async () => undefined)
  await button(ana, 'Add a bot').tap()
  release()
  await expect(button(ana, 'Add a bot')).not.toHaveAttribute('aria-busy')
  await expect(names(ana)).toHaveText(['Ana', 'Pixel', 'Gizmo', 'Bo', 'Robo'])
})

test('Leave says that it would close the lobby, and asks first', async ({ visitor }) => {
  const ana = await visitor(PHONE)
  const code = await openNewGame(ana, WITH_A_BOT)
  await button(ana, 'Leave').tap()
  await expect(ana.getByRole('dialog')).toContainText('closes for good')
  await button(ana, 'Cancel').tap()
  expect((await stored(ana, code)).status).toBe('lobby')
})

test('a board list that failed is asked for again, and a saved board only offers its rules', async ({
  visitor,
}) => {
  const ana = await visitor(PHONE)
  const code = await openNewGame(ana, { rules: { finish: 'bounce' } })
  await call(ana, 'boards.save', {
    requestId: crypto.randomUUID(),
    board: { name: 'Orchard', size: 30, jumps: [] },
    rules: { finish: 'pass', capture: true },
  })
  await ana.route('**/trpc/boards.*', (route) => route.abort())
  await ana.reload()
  await expect(ana.getByText('could not be listed')).toBeVisible()
  await ana.unroute('**/trpc/boards.*')
  await button(ana, 'Try again').tap()

  await choice(ana, 'Orchard').tap()
  await expect
    .poll(() => stored(ana, code))
    .toMatchObject({ board: { name: 'Orchard' }, rules: { finish: 'bounce' } })
  await button(ana, 'Use its rules').tap()
  await expect
    .poll(() => stored(ana, code))
    .toMatchObject({ rules: { finish: 'pass', capture: true } })
  await expect(button(ana, 'Use its rules')).toBeHidden()
})

test('more boards are added to those listed, which stay if that fails', async ({ visitor }) => {
  const ana = await visitor(PHONE)
  await openNewGame(ana, {})
  const more = button(ana, 'More boards')
  for (let count = 1; !(await call(ana, 'boards.mine', {}, 'GET')).cursor; count++) {
    const board = { name: `Maze ${count}.`, size: 30, jumps: [] }
    await call(ana, 'boards.save', { requestId: crypto.randomUUID(), board })
  }
  await ana.reload()
  await expect(choice(ana, 'Maze 2[.]')).toBeAttached()
  await expect(choice(ana, 'Maze 1[.]')).not.toBeAttached()
  await ana.route('**/trpc/boards.*', (route) => route.abort())
  await more.tap()
  await expect(ana.getByText('could not be listed')).toBeVisible()
  await expect(choice(ana, 'Serpents')).toBeAttached()
  await ana.unroute('**/trpc/boards.*')
  await button(ana, 'Try again').tap()
  for (const name of ['Maze 1[.]', 'Maze 2[.]', 'Serpents']) {
    await expect(choice(ana, name)).toHaveCount(1)
  }
  await expect(more).toBeHidden()
})

test('Start waits while a field of the rules is wrong', async ({ visitor }) => {
  const ana = await visitor(PHONE)
  const code = await openNewGame(ana, WITH_A_BOT)
  await ana.getByText('Make your own rules').tap()
  const entry = ana.getByLabel('Rolls that get you on the board')
  await entry.pressSequentially('12')
  await expect(button(ana, 'Start')).toBeDisabled()
  await expect(ana.getByText(/^Check .*12/)).toBeInViewport()
  await entry.fill('2')
  await button(ana, 'Start').tap()
  await expect(rollButton(ana)).toBeVisible()
  expect((await stored(ana, code)).rules.enterOn).toEqual([2])
})

test('a seat’s buttons suit a finger, and moving it to the top does not make it the host', async ({
  visitor,
}) => {
  const ana = await visitor(PHONE)
  await openNewGame(ana, { seats: [{ name: 'Ana' }, { name: 'Bartholomew' }, { bot: true }] })
  await button(ana, 'Move Bartholomew up').tap()
  const rows = ana.getByRole('region', { name: 'Players' }).getByRole('listitem')
  await expect(rows).toHaveText([/^Bartholomew(?!.*Host)/, /^Ana.*Host/, /^Robo/])
  await expect(rows.getByRole('button')).toHaveCount(10)
  for (const icon of await rows.getByRole('button').all()) {
    expect((await icon.boundingBox())!.width).toBeGreaterThanOrEqual(44)
  }
  expect(await ana.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})

test('a name that will not do is refused in words for people', async ({ visitor }) => {
  const [ana, bo] = [await visitor(), await visitor(PHONE)]
  await bo.goto(`/g/${await openNewGame(ana, {})}`)
  for (const name of ['', 'x'.repeat(21), 'x'.repeat(2000)]) {
    await bo.getByLabel('Your name').fill(name)
    const refused = bo.waitForResponse('**/trpc/games.join')
    await button(bo, 'Join').tap()
    await refused
    await expect(bo.getByLabel('Your name')).toHaveAccessibleDescription(/^[A-Z][^:<>=]*\.$/)
  }
})
