import type { Page } from '@playwright/test'
import { expect, PHONE, test } from '../harness.ts'
import {
  button,
  connection,
  expectSquares,
  openNewGame,
  roll,
  rollButton,
  slowGame,
  winnerHeading,
} from './steps.ts'

const SCRIPTS = '**/_next/static/**/*.js'
const AT_ONCE = { seats: [{ name: 'Ana' }, { name: 'Bo' }], start: true }

const waiting = (page: Page) => page.getByText('Waiting for a connection')

test('whoever wins as the connection drops sees it, and the results follow', async ({
  visitor,
}) => {
  const ana = await visitor(PHONE)
  await openNewGame(ana, { ...slowGame(2), ...AT_ONCE })
  await roll(ana)
  await roll(ana)
  await expectSquares(ana, [1, 1])
  await ana.route(SCRIPTS, (route) => route.abort())
  await roll(ana)
  await expectSquares(ana, [2, 1])
  await ana.context().setOffline(true)
  await expect(waiting(ana)).toBeVisible()
  await expect(ana.getByRole('button', { name: /Ana.* wins!/ })).toBeVisible()

  await ana.unroute(SCRIPTS)
  await ana.context().setOffline(false)
  await expect(winnerHeading(ana)).toHaveText('Ana wins!')
  await expect(ana.getByRole('figure')).toContainText('Turning point')
  await expect(waiting(ana)).toBeHidden()
})

test('a menu and a worker that could not load arrive once they can', async ({ visitor }) => {
  const ana = await visitor(PHONE)
  await openNewGame(ana, { ...slowGame(), ...AT_ONCE })
  await expect(rollButton(ana)).toBeVisible()
  await ana.context().route(SCRIPTS, (route) => route.abort())
  await button(ana, 'Menu').tap()
  await expect(waiting(ana)).toBeVisible()
  await roll(ana)
  await expectSquares(ana, [1, 0])

  // Each script fails once more, the worker's among them.
  const failed = new Set<string>()
  await ana.context().route(SCRIPTS, (route) => {
    if (failed.has(route.request().url())) return route.continue()
    failed.add(route.request().url())
    return route.abort()
  })
  await expect(ana.getByRole('dialog', { name: 'This game' })).toBeVisible()
  await button(ana, 'Close').tap()
  await expect(ana.getByRole('list', { name: 'Players' })).toContainText('chance to win')
  expect(failed).toContain(ana.workers()[0]!.url())
})

test('a link tapped offline leaves the page as it is, and is followed later', async ({
  visitor,
}) => {
  const ana = await visitor(PHONE)
  await ana.goto('/games')
  for (const [link, heading] of [
    ['Account', 'Account'],
    ['Ladders home', /Snakes/],
  ] as const) {
    await expect(ana.getByText(/No games yet|Take your boards anywhere/)).toBeVisible()
    await ana.context().setOffline(true)
    await ana.getByRole('link', { name: link }).tap()
    await expect(waiting(ana)).toBeVisible()
    await ana.context().setOffline(false)
    await expect(ana.getByRole('heading', { level: 1 })).toHaveText(heading)
  }
})

test('a page whose own scripts are cut off comes alive when they can load', async ({ visitor }) => {
  const ana = await visitor()
  await ana.goto('/games')
  await expect(ana.getByText('No games yet')).toBeVisible()
  await ana.route(SCRIPTS, (route) => route.abort())
  const reloaded = ana.waitForEvent('load')
  await ana.getByRole('link', { name: 'Studio' }).click()
  await reloaded
  await expect(button(ana, 'Generate')).toBeHidden()
  await ana.unroute(SCRIPTS)
  await expect(button(ana, 'Generate')).toBeVisible({ timeout: 40_000 })
})

test('a rebuild is taken up once, and not while something typed would be lost', async ({
  visitor,
  ownServer,
  webBuild,
}) => {
  const server = await ownServer({ WEB_DIR: webBuild.dir })
  const [ana, bo, cy] = [
    await visitor({ baseURL: server.url }),
    await visitor({ baseURL: server.url }),
    await visitor({ baseURL: server.url }),
  ]
  const code = await openNewGame(ana, { ...slowGame(), ...AT_ONCE })
  await expect(rollButton(ana)).toBeVisible()
  await bo.goto(`/g/${await openNewGame(cy, slowGame())}`)
  await bo.getByLabel('Your name').fill('Bartholomew')
  for (const page of [bo, cy]) await expect(page.getByText(/^About /)).toBeVisible()
  const loads = { ana: 0, bo: 0, cy: 0 }
  ana.on('load', () => loads.ana++)
  bo.on('load', () => loads.bo++)
  cy.on('load', () => loads.cy++)

  webBuild.rebuild()
  const reloaded = ana.waitForEvent('load')
  await button(ana, 'Menu').click()
  await reloaded
  await roll(ana)
  await expectSquares(ana, [1, 0])
  await button(ana, 'Menu').click()
  await expect(ana.getByRole('dialog', { name: 'This game' })).toBeVisible()
  expect(ana.url()).toContain(code)

  await server.kill()
  await expect(connection(bo)).toHaveText('Reconnecting')
  await server.start()
  await expect.poll(() => loads.cy).toBe(1)
  await expect(connection(bo)).toHaveText('Live')
  await expect(connection(cy)).toHaveText('Live')
  await expect(bo.getByLabel('Your name')).toHaveValue('Bartholomew')
  expect(loads).toEqual({ ana: 1, bo: 0, cy: 1 })
  const boReloaded = bo.waitForEvent('load')
  await button(bo, 'Join').click()
  await boReloaded
  await expect(bo.getByText('You’re in!')).toBeVisible()
})

test('a request that gets no answer ends, and one told to wait does', async ({ visitor }) => {
  const ana = await visitor()
  await ana.clock.install()
  await ana.goto('/')
  const sentAt: number[] = []
  await ana.route('**/trpc/games.create', async () => {
    sentAt.push(await ana.evaluate(() => Date.now()))
  })
  // The server shows that it is there, so the game is not made on the device.
  const signOfLife = ana.waitForResponse('**/trpc/server.privacy')
  await button(ana, 'Play a bot Game of luck').click()
  await expect.poll(() => sentAt.length).toBe(1)
  await (await signOfLife).finished()
  await expect(async () => {
    await ana.clock.runFor(1000)
    await expect(ana.getByText('The server did not answer')).toBeVisible({ timeout: 100 })
  }).toPass({ timeout: 90_000, intervals: [100] })

  sentAt.length = 0
  const refusal = { code: 'rate-limited', message: 'Too many requests.', retryAfterSeconds: 3 }
  const error = { code: -32029, message: '', data: { retryable: true, refusal } }
  await ana.route('**/trpc/games.create', async (route) => {
    sentAt.push(await ana.evaluate(() => Date.now()))
    await (sentAt.length > 1 ? route.continue() : route.fulfill({ status: 429, json: { error } }))
  })
  await button(ana, 'Play a bot Game of luck').click()
  await expect(rollButton(ana)).toBeVisible()
  expect(sentAt).toHaveLength(2)
  expect(sentAt[1]! - sentAt[0]!).toBeGreaterThanOrEqual(3000)
})
