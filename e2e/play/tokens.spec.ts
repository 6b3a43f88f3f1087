import type { Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, join, openNewGame, roll, slowGame } from './steps.ts'

const radio = (page: Page, name: string) => page.getByRole('radio', { name })
const token = (page: Page, name: string) => page.getByRole('img', { name })

test('a chosen token is seen by all, outlasts a restart, and is kept for the next game', async ({
  visitor,
  ownServer,
}) => {
  const server = await ownServer()
  const options = { ...PHONE, baseURL: server.url }
  const [ana, bo] = [await visitor(options), await visitor(options)]
  await openNewGame(ana, { ...slowGame(), seats: [{ name: 'Ana' }], start: false })
  await join(bo, ana.url(), 'Bo')
  await button(bo, 'Change the token of Bo').click()
  await expect(button(bo, 'Change the token of Ana')).toHaveCount(0)
  await button(ana, 'Change the token of Ana').click()
  await radio(ana, 'turquoise cat').click()
  await expect(radio(bo, 'turquoise cat')).toBeDisabled()
  await expectAccessible(ana)

  await button(ana, 'Start').click()
  await roll(ana)
  await button(bo, 'Menu').click()
  await bo.getByText('Your token').click()
  await radio(bo, 'pink ghost').click()
  await expect(token(ana, 'Bo, pink ghost')).toBeVisible()

  await server.kill()
  await server.start()
  await ana.reload()
  await expect(token(ana, 'Ana, turquoise cat')).toBeVisible()
  await expect(token(ana, 'Bo, pink ghost')).toBeVisible()

  await ana.goto('/')
  await ana.getByRole('button', { name: 'Play a bot' }).first().click()
  await expect(token(ana, 'turquoise cat')).toBeVisible()
})
