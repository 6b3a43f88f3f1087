import { readFileSync } from 'node:fs'
import { verifyGame } from '@ladders/fair-dice'
import { expect, PHONE, test } from '../harness.ts'
import {
  button,
  expectSquares,
  play,
  rollButton,
  slowGame,
  startForTwo,
  winnerHeading,
} from './table.ts'

test('a finished game has ranks, odds, dice and a replay, and a rematch brings everyone', async ({
  visitor,
}) => {
  const [ana, bo, friend] = [await visitor(), await visitor(PHONE), await visitor()]
  const code = await startForTwo(ana, bo, slowGame(4))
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
  await friend.goto(await ana.getByLabel('Link to this roll').inputValue())
  await expectSquares(friend, [2, 1])
  await button(friend, 'Play').click()
  await expectSquares(friend, [4, 3])

  await button(ana, 'Dice verified').click()
  const download = ana.waitForEvent('download')
  await button(ana, 'Download the game').click()
  const file = JSON.parse(readFileSync(await (await download).path(), 'utf8'))
  expect(verifyGame(file).ok).toBe(true)

  await button(bo, 'Rematch').tap()
  await expect(rollButton(bo)).toBeVisible()
  await expect(ana).toHaveURL(bo.url())
  expect(ana.url()).not.toContain(code)
  await play([ana, bo])
  for (const page of [ana, bo]) await expect(button(page, 'Dice verified')).toBeVisible()

  await ana.getByRole('link', { name: 'My games' }).click()
  await ana.getByRole('link', { name: /Ana won.*Replay/ }).click()
  await expect(winnerHeading(ana)).toHaveText('Ana wins!')
  await expect(button(ana, 'To the rematch')).toBeVisible()
})

test('the mark is withheld when the game differs from what the browser kept', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor()]
  const code = await startForTwo(ana, bo, slowGame(2))
  await bo.evaluate((key) => {
    const kept = JSON.parse(localStorage.getItem(key)!)
    localStorage.setItem(key, JSON.stringify({ ...kept, commitment: '0'.repeat(64) }))
  }, `ladders.v1.witness.${code}`)
  await play([ana, bo])
  await expect(button(ana, 'Dice verified')).toBeVisible()
  await expect(button(bo, 'Dice do not check out')).toBeVisible()
})
