import { readFileSync } from 'node:fs'
import { verifyGame } from '@ladders/fair-dice'
import { expect, PHONE, test } from '../harness.ts'
import {
  button,
  confirm,
  connection,
  expectSquares,
  play,
  roll,
  rollButton,
  slowGame,
  startForTwo,
  winnerHeading,
} from './steps.ts'

test('a finished game has ranks, odds, dice and a replay', async ({ visitor }) => {
  const [ana, bo, friend] = [await visitor(), await visitor(PHONE), await visitor()]
  await startForTwo(ana, bo, slowGame(4))
  await play([ana, bo])

  await expect(ana.getByRole('list', { name: 'Ranks' }).getByRole('listitem')).toHaveText([
    /^1.*Ana.*Home$/,
    /^2.*Bo.*On 3$/,
  ])
  await expect(ana.getByRole('figure')).toContainText('Turning point')
  await expect(ana.getByRole('img', { name: '1: thrown 4, expected 4.0' })).toBeVisible()

  await ana.getByRole('slider', { name: 'Replay' }).press('Home')
  await expectSquares(ana, [0, 0])
  for (let step = 0; step < 3; step++) await button(ana, 'Next roll').click()
  const link = ana.getByLabel('Link to this roll')
  await expect(link).toHaveValue(/turn=3$/)
  await friend.goto(await link.inputValue())
  await expectSquares(friend, [2, 1])
  await button(friend, 'Play').click()
  await expectSquares(friend, [4, 3])

  await button(ana, 'Dice verified').click()
  const download = ana.waitForEvent('download')
  await button(ana, 'Download the game').click()
  const file = JSON.parse(readFileSync(await (await download).path(), 'utf8'))
  expect(verifyGame(file).ok).toBe(true)

  await button(ana, 'Close').click()
  await ana.getByRole('link', { name: 'My games' }).click()
  await ana.getByRole('link', { name: /Ana won.*Replay/ }).click()
  await expect(winnerHeading(ana)).toHaveText('Ana wins!')
})

test('the mark is withheld when the game differs from what the browser kept', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor()]
  const code = await startForTwo(ana, bo, slowGame(2))
  const key = `ladders.v1.witness.${code}`
  // The page writes it once more, when the server has taken its randomness.
  await bo.waitForFunction((key) => JSON.parse(localStorage.getItem(key))?.own.accepted, key)
  await bo.evaluate((key) => {
    const kept = JSON.parse(localStorage.getItem(key)!)
    localStorage.setItem(key, JSON.stringify({ ...kept, commitment: '0'.repeat(64) }))
  }, key)
  await play([ana, bo])
  await expect(button(ana, 'Dice verified')).toBeVisible()
  await expect(button(bo, 'Dice do not check out')).toBeVisible()
})

test('a rematch is an offer, which moves only those who accept, and Back returns', async ({
  visitor,
}) => {
  const [ana, bo, stranger] = [await visitor(), await visitor(PHONE), await visitor()]
  const code = await startForTwo(ana, bo, slowGame(2))
  await roll(ana)
  await roll(bo)
  await expect(rollButton(ana)).toBeVisible()
  await bo.context().setOffline(true)
  await expect(connection(bo)).toHaveText('Reconnecting')
  await roll(ana)
  await expect(winnerHeading(ana)).toBeVisible()
  await stranger.goto(`/g/${code}?turn=1`)
  await expectSquares(stranger, [1, 0])

  await button(ana, 'Rematch').click()
  await expect(ana.getByText('Waiting for Bo to accept')).toBeVisible()
  await expect(ana.getByRole('region', { name: 'Players' }).locator('bdi')).toHaveText(['Ana'])
  await bo.context().setOffline(false)
  await expect(winnerHeading(bo)).toHaveText('Ana wins!')
  await expect(bo.getByText('Ana wants a rematch!')).toBeVisible()

  await ana.goBack()
  await expect(winnerHeading(ana)).toHaveText('Ana wins!')
  await button(ana, 'To the rematch').click()
  await confirm(ana, 'Leave', 'Leave')
  await expect(ana).toHaveURL('/')
  await button(bo, 'Rematch').tap()
  await ana.goto(`/g/${code}`)
  await button(ana, 'Join the rematch').click()
  await expect(rollButton(bo)).toBeVisible()
  await expect(ana).toHaveURL(bo.url())
  expect(ana.url()).not.toContain(code)
  await play([ana, bo])
  for (const page of [ana, bo]) await expect(button(page, 'Dice verified')).toBeVisible()

  await expect(button(stranger, 'Watch the rematch')).toBeVisible()
  await expect(stranger).toHaveURL(`/g/${code}?turn=1`)
  await expectSquares(stranger, [1, 0])
  await bo.goBack()
  await expect(winnerHeading(bo)).toHaveText('Ana wins!')
  await bo.goForward()
  await expect(winnerHeading(bo)).toHaveText('Bo wins!')
})
