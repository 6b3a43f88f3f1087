import type { Page } from '@playwright/test'
import { becomeAdmin, firstRunLink } from '../admin/console.ts'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import {
  button,
  call,
  confirm,
  doubleTap,
  expectSquares,
  join,
  openNewGame,
  roll,
  rollButton,
  slowGame,
  startForTwo,
} from './steps.ts'

async function openHostsControls(host: Page): Promise<void> {
  await button(host, 'Menu').click()
  await host.getByText('Host’s controls').click()
}

async function linkTo(host: Page, name: string): Promise<string> {
  await button(host, `Hand ${name}’s seat to another device`).click()
  const link = await host.getByLabel('Link to the seat').inputValue()
  // On a phone, Done lies over the menu's Leave game.
  await doubleTap(button(host, 'Done'), () => expect(button(host, 'Done')).toBeHidden())
  await expect(host.getByRole('dialog', { name: 'This game', exact: true })).toBeVisible()
  return link
}

test('a seat’s link outlasts its dialog, a dead link and a cut, and works once', async ({
  visitor,
}) => {
  const [ana, fresh] = [await visitor(PHONE), await visitor(PHONE)]
  await openNewGame(ana, { ...slowGame(), seats: [{ name: 'Ana' }, { name: 'Bo' }], start: true })
  await roll(ana)
  await openHostsControls(ana)
  const dead = await linkTo(ana, 'Bo')
  expect(await linkTo(ana, 'Bo')).toBe(dead)
  await button(ana, 'Hand Bo’s seat to another device').tap()
  await expect(ana.getByLabel('Link to the seat')).toHaveValue(dead)
  await confirm(ana, 'Replace this link', 'Replace')
  await expect(ana.getByText('This link is new')).toBeVisible()
  const link = await ana.getByLabel('Link to the seat').inputValue()

  const refusal = fresh.getByRole('heading', { name: 'That seat could not be taken' })
  await fresh.goto(dead)
  await expect(refusal).toBeVisible()
  await fresh.route('**/trpc/games.claimSeat', (route) => route.abort())
  await fresh.goto(link)
  await expect(fresh.getByText('Still trying')).toBeVisible()
  await expect(fresh).toHaveURL(link)
  await fresh.unroute('**/trpc/games.claimSeat')
  await roll(fresh)
  await expectSquares(ana, [1, 1])
  await expect(ana.getByRole('dialog', { name: 'Bo’s seat was handed over' })).toBeVisible()
  await ana.goto(link)
  await expect(ana.getByRole('heading', { name: 'That seat could not be taken' })).toBeVisible()
})

test('a player who is removed is told once, and comes back by a link pasted as a code', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor(PHONE)]
  await startForTwo(ana, bo, slowGame())
  await openHostsControls(ana)
  await expect(button(ana, 'Hand Bo’s seat to another device')).toBeHidden()
  await confirm(ana, 'Remove Bo', 'Remove')

  const told = bo.getByRole('dialog', { name: 'You were removed' })
  await expect(told).toContainText('ask the host')
  await expectAccessible(bo)
  await button(bo, 'Stay and watch').tap()
  await bo.reload()
  await expect(bo.getByText('Watching', { exact: true })).toBeVisible()
  await expect(told).toBeHidden()

  await bo.goto('/')
  await bo.getByLabel('Got a code').fill(await linkTo(ana, 'Bo'))
  await button(bo, 'Join').tap()
  await expect(button(bo, 'React')).toBeVisible()
})

test('the banned and the erased are told, and nobody waits for them', async ({
  visitor,
  ownServer,
}) => {
  const server = await ownServer()
  const open = () => visitor({ baseURL: server.url })
  const [admin, ana, bo, cy] = [await open(), await open(), await open(), await open()]
  await becomeAdmin(admin, await firstRunLink(server), 'admin@example.com')
  await openNewGame(ana, slowGame())
  await join(bo, ana.url(), 'Bo')
  await join(cy, ana.url(), 'Cy')
  await button(ana, 'Start').click()
  await expect(rollButton(ana)).toBeVisible()

  for (const [page, action, input, title] of [
    [bo, 'ban', { banned: true }, 'You were banned'],
    [cy, 'erase', {}, 'Your player was erased'],
  ] as const) {
    const { id } = await call(page, 'server.me', {}, 'GET')
    await call(admin, `admin.people.${action}`, { id, ...input })
    await expect(page.getByRole('dialog', { name: 'You have been signed out' })).toBeVisible()
    await button(page, 'Go on as a new guest').click()
    await expect(page.getByRole('dialog', { name: title })).toBeVisible()
  }
  await roll(ana)
  await expectSquares(ana, [1, 1, 1])
})
