import { readFile } from 'node:fs/promises'
import { verifyGame } from '@ladders/fair-dice'
import { expect, expectAccessible, test } from '../harness.ts'
import {
  button,
  call,
  expectSquares,
  play,
  roll,
  SHORT_GAME,
  slowGame,
  startForTwo,
} from '../play/steps.ts'
import { becomeAdmin, confirm, fillAccount, firstRunLink, goTo, panel, results } from './console.ts'

async function freshServer(ownServer, visitor) {
  const server = await ownServer()
  const [admin, ana, bo] = await Promise.all([1, 2, 3].map(() => visitor({ baseURL: server.url })))
  return { server, admin, ana, bo }
}

test('from the first-run link to a verified game, of which a guest reaches nothing', async ({
  ownServer,
  visitor,
}) => {
  const { server, admin, ana, bo } = await freshServer(ownServer, visitor)
  const link = await firstRunLink(server)
  const token = link.split('=')[1]
  const sent = []
  admin.on('request', (request) => sent.push(request.url().split('#')[0], request.headers()))
  await becomeAdmin(admin, link, 'first@example.org')
  expect(JSON.stringify(sent)).not.toContain(token)
  expect(admin.url()).toBe(`${server.url}/admin`)

  const code = await startForTwo(ana, bo, SHORT_GAME)
  await play([ana, bo])

  await admin.getByLabel('Player’s name').fill('aNA')
  await expect(admin).toHaveURL(/name=aNA/)
  await results(admin).getByRole('link').click()
  await expect(panel(admin, 'Did it end?')).toContainText(
    /won\..*Longer than [\d.]+% of games with this board and rules/,
  )
  await expect(admin.getByText(/^Verified: every roll/)).toBeVisible()
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    button(admin, 'Game file').click(),
  ])
  const file = JSON.parse(await readFile(await download.path(), 'utf8'))
  expect(verifyGame(file).value.file.code).toBe(code)

  await confirm(admin, 'Erase', 'Bo')
  await expect(panel(admin, 'Players')).toContainText('Erased player')
  await admin.getByLabel('The player’s hash').fill(`verify x.json --commitment ${file.commitment}`)
  await expect(admin.getByText(/matches the hash that the player saw/)).toBeVisible()

  for (const page of ['', `/game?code=${code}`, '/overview', '/people', '/boards', '/log']) {
    await ana.goto(`/admin${page}`)
    await expect(panel(ana, 'Sign in')).toBeVisible()
    await expect(ana.getByRole('navigation')).toBeHidden()
  }
  await expectAccessible(ana)
  for (const path of ['/trpc/admin.games.search?input={}', '/api/admin/games.csv']) {
    expect((await ana.request.get(path)).status()).toBe(403)
  }
  await ana.goto(link)
  await expect(ana.getByText('This link has been used')).toBeVisible()

  await server.kill()
  await server.start()
  await admin.goto('/admin/log')
  await expect(admin.getByText('first@example.org erased a former user')).toBeVisible()
  expect(server.output.match(/invitation=/g)).toHaveLength(1)
})

test('an admin watches a game, acts on it, and adds and removes another admin', async ({
  ownServer,
  visitor,
}) => {
  const { server, admin, ana, bo } = await freshServer(ownServer, visitor)
  await becomeAdmin(admin, await firstRunLink(server), 'first@example.org')
  const code = await startForTwo(ana, bo, slowGame())

  await admin.getByLabel('Code or link').fill(ana.url())
  await expect(admin).toHaveURL(/code=/)
  await results(admin).getByRole('link').click()
  await expect(panel(admin, 'Did it end?')).toContainText('waiting for Ana to roll')
  await roll(ana)
  await expectSquares(admin, [1, 0])
  await expect(admin.getByLabel('Link to this roll')).toHaveValue(`${server.url}/g/${code}?turn=1`)
  await expect(admin.getByText('Hidden until the game ends')).toBeVisible()
  await ana.request.post('/trpc/games.roll', { data: { code, index: 1 } })
  await expect(panel(admin, 'Timeline')).toContainText('Ana was refused “roll”: not your turn.')
  await expect(admin.getByText('Every move follows the rules')).toBeVisible()

  await confirm(admin, 'Replace name', 'Bo')
  await expect(ana.getByText('Player 2').first()).toBeVisible()
  await confirm(admin, 'Ban', 'Player 2')
  await expect(panel(admin, 'Players')).toContainText('Banned')
  await button(admin, 'Stop the game').click()
  await expectAccessible(admin)
  await button(admin, 'Cancel').click()
  await expect(button(admin, 'Stop the game')).toBeFocused()
  await confirm(admin, 'Stop the game')
  await expect(ana.getByText(/An admin stopped/)).toBeVisible()
  await expect(panel(admin, 'Timeline')).toContainText('An admin stopped the game.')

  await call(ana, 'boards.save', { requestId: 'a-request', ...SHORT_GAME })
  await goTo(admin, 'Boards')
  await button(admin, 'Feature: Garden').click()
  await expect(button(admin, 'Unfeature: Garden')).toBeVisible()
  await expectAccessible(admin)
  await confirm(admin, 'Hide', 'Garden')

  await goTo(admin, 'People')
  await button(admin, 'Invite an admin').click()
  const invitation = admin.getByLabel('Invitation link')
  await expect(invitation).toHaveValue(/#invitation=/)
  await becomeAdmin(ana, await invitation.inputValue(), 'second@example.org')
  await admin.reload()
  await confirm(admin, 'Remove', 'second@example.org')
  await goTo(ana, 'Log')
  await expect(panel(ana, 'Sign in')).toBeVisible()

  await button(admin, 'Sign out').click()
  await admin.waitForURL('/admin')
  await fillAccount(admin, 'first@example.org', 'Sign in')
  await goTo(admin, 'Log')
  await expect(admin.getByRole('list', { name: 'Entries' }).getByRole('listitem')).toHaveText([
    /removed the admin second@/,
    /added the admin second@/,
    /made an invitation/,
    /hid board “Garden”/,
    /featured board/,
    /stopped game/,
    /banned Guest/,
    /replaced a name in game .*: seat 2, now “Player 2”/,
    /operator added the admin first@/,
  ])
})
