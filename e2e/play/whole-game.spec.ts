import { defaultRules, replay, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, PHONE, test } from '../harness.ts'
import { button, call, connection, join, play, squaresOn, winnerHeading } from './steps.ts'

test('two people play a whole classic game through a crash of the server', async ({
  visitor,
  ownServer,
}) => {
  // A game in 5,000 takes over 200 rolls.
  test.slow()
  const server = await ownServer()
  const ana = await visitor()
  const bo = await visitor(PHONE)
  const pages = [ana, bo]

  await ana.goto(server.url)
  await button(ana, 'Play with friends').click()
  await ana.getByRole('button', { name: /^Rename/ }).click()
  await ana.getByLabel('Name', { exact: true }).fill('Ana')
  await button(ana, 'Save').click()
  const invitation = ana.getByLabel('Link to this game')
  await expect(invitation).not.toHaveValue('')
  const link = await invitation.inputValue()
  await join(bo, link, 'Bo')
  await button(ana, 'Start').click()

  // No game on this board is over in fewer than 13 rolls.
  const logged = ana.getByRole('region', { name: 'Log' }).getByRole('listitem')
  await play(pages, async () => (await logged.count()) >= 8)
  await server.kill()
  for (const page of pages) await expect(connection(page)).toHaveText('Reconnecting')
  const seen = await logged.count()
  await server.start()
  for (const page of pages) await expect(connection(page)).toHaveText('Live')
  expect(await logged.count()).toBeGreaterThanOrEqual(seen)
  await play(pages)

  const stored = await call(ana, 'games.export', { code: link.split('/').at(-1) }, 'GET')
  const end = unwrap(replay(builtInBoard('classic'), defaultRules, 2, stored.turns)).states.at(-1)!
  expect(end.seat).toBeNull()
  for (const page of pages) {
    await expect(winnerHeading(page)).toHaveText(`${['Ana', 'Bo'][end.finishOrder[0]!]} wins!`)
    await expect(button(page, 'Dice verified')).toBeVisible()
    expect(await squaresOn(page)).toEqual(end.squares)
  }
})
