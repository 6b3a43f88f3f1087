import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from '../harness.ts'
import {
  button,
  expectSquares,
  openNewGame,
  roll,
  rollButton,
  slowGame,
  winnerHeading,
} from '../play/steps.ts'
import { buildOf, COPYING, cachesOf, expectReady, WITH_WORKER } from './steps.ts'

/** `undefined` in the middle of a reload. */
const runningOn = (page: Page) => () => buildOf(page).catch(() => undefined)

test('a release waits for the game in another tab, whose page keeps its own scripts', async ({
  visitor,
  ownServer,
  webBuild,
}) => {
  test.slow()
  const server = await ownServer({ WEB_DIR: webBuild.dir })
  const game = await visitor({ ...WITH_WORKER, baseURL: server.url })
  await game.goto('/')
  await expectReady(game)
  await openNewGame(game, { ...slowGame(2), seats: [{ name: 'Ana' }, { name: 'Bo' }], start: true })
  await roll(game)
  await expectSquares(game, [1, 0])
  const old = await buildOf(game)

  const next = webBuild.rebuild()
  const other = await game.context().newPage()
  await other.goto('/')
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting)
  await expect.poll(() => other.evaluate(isWaiting), COPYING).toBe(true)
  await game.reload()
  await roll(game)
  await expectSquares(game, [1, 1])
  await expect(rollButton(game)).toBeVisible()
  expect([await buildOf(game), await buildOf(other)]).toEqual([old, old])

  await roll(game)
  await expect(winnerHeading(game)).toHaveText('Ana wins!')
  await expect.poll(runningOn(other), COPYING).toBe(next)
  await expectReady(other)
  expect(await cachesOf(other)).toHaveLength(2)

  // The server has none of these any more, and this page has not asked for them yet.
  const fetchOld = async (path: string) => (await fetch(path, { cache: 'no-store' })).status
  const script = (await cachesOf(other))
    .flat()
    .find((path) => path.includes('chunks/pages/studio'))!
  expect((await game.request.get(script)).status()).toBe(404)
  expect(await game.evaluate(fetchOld, script)).toBe(200)
  expect(await buildOf(game)).toBe(old)

  await game.getByRole('link', { name: 'New game' }).click()
  await expect(button(game, 'Play with friends')).toBeEnabled()
  expect(await buildOf(game)).toBe(next)
  await other.reload()
  await expect.poll(() => cachesOf(other)).toHaveLength(1)

  await test.step('one that cannot be kept whole comes from the server instead', async () => {
    const altered = webBuild.rebuild()
    appendFileSync(join(webBuild.dir, '404.html'), '<!-- Added by a proxy -->')
    await game.close()
    await other.goto('/')
    await expect.poll(runningOn(other), COPYING).toBe(altered)
    expect(await other.evaluate(() => navigator.serviceWorker.controller)).toBeNull()
  })
})
