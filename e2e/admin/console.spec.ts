import { expect, expectAccessible, PHONE } from '../harness.ts'
import { button, openNewGame, SHORT_GAME } from '../play/steps.ts'
import { confirm, fillAccount, goTo, panel, results } from './console.ts'
import { test } from './seeded-server.ts'

const entries = (page) => page.getByRole('list', { name: 'Entries' }).getByRole('listitem')

test('a reload loses neither a link just made nor one being accepted', async ({
  signedIn,
  visitor,
}) => {
  const [admin, invited] = [await signedIn(PHONE), await visitor()]
  await admin.goto('/admin/people')
  await button(admin, 'Invite an admin').click()
  const field = admin.getByLabel('Invitation link')
  await expect(field).toHaveValue(/#invitation=/)
  const link = await field.inputValue()
  await admin.reload()
  expect((await admin.getByText('An invitation from').boundingBox()).width).toBeGreaterThan(200)
  await button(admin, 'Show the link').click()
  await expect(field).toHaveValue(link)

  await invited.goto(link)
  await fillAccount(invited, 'invited@example.org', 'Create an account')
  await expect(button(invited, 'Make me an admin')).toBeVisible()
  await invited.reload()
  await button(invited, 'Make me an admin').click()
  await expect(results(invited).first()).toBeVisible()

  await button(admin, 'Close').click()
  await button(admin, 'Sign out').click()
  await admin.waitForURL('/admin')
  await expect(panel(admin, 'Sign in')).toBeVisible()
  const kept = await admin.evaluate(() => JSON.stringify(sessionStorage))
  expect(kept).not.toContain(link.split('=')[1])
})

test('a lapsed admin signs in again and goes on, and a name in use is refused', async ({
  seeded: { prisma },
  account,
  signedIn,
}) => {
  const { code, seats } = await prisma.game.findFirstOrThrow({
    where: { status: 'finished', seats: { none: { bot: true } } },
    orderBy: { id: 'desc' },
    include: { seats: { orderBy: { position: 'asc' } } },
  })
  const page = await signedIn()
  await page.goto(`/admin/game?code=${code}`)
  await button(page, `Replace name: ${seats[0].name}`).click()
  await page.getByLabel('New name').fill(seats[1].name)
  const submit = page.getByRole('dialog').getByRole('button', { name: 'Replace name' })

  const createdAt = new Date(Date.now() - 2 * 86_400_000)
  await prisma.session.updateMany({ where: { userId: account.id }, data: { createdAt } })
  await submit.click()
  await expect(panel(page, 'Sign in again')).toBeVisible()
  await expect(page.getByText(seats[0].name).filter({ visible: true })).toHaveCount(0)
  await expectAccessible(page)
  await page.getByLabel('Email').fill(account.email)
  await page.getByLabel('Password').fill(account.password)
  await button(page, 'Sign in').click()

  await expect(page.getByLabel('New name')).toHaveValue(seats[1].name)
  await submit.click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/already/)
})

test('a replaced name reaches its player, who cannot change it back', async ({
  signedIn,
  visitor,
}) => {
  const [admin, player] = [await signedIn(), await visitor()]
  const code = await openNewGame(player, { seats: [{ name: 'Rude' }] })
  const rename = player.getByRole('button', { name: /^Rename/ })
  await expect(rename).toBeVisible()
  await admin.goto(`/admin/game?code=${code}`)
  await confirm(admin, 'Replace name', 'Rude')
  await expect(panel(player, 'Players')).toContainText('Player 1')
  await expect(rename).toBeHidden()
})

test('a board is not featured over a cut connection, nor after an edit that was not seen', async ({
  seeded: { server },
  signedIn,
}) => {
  const { boards } = (await server.account()).http
  const board = { ...SHORT_GAME.board, name: 'Meadow' }
  const { id, revision } = await boards.save.mutate({ requestId: 'the-meadow', board })
  const page = await signedIn()
  await page.goto(`/admin/boards?search=${id}`)
  await expect(button(page, 'Feature: Meadow')).toBeVisible()
  await page.route('**/admin.boards.moderate', (route) => route.abort())
  await button(page, 'Feature: Meadow').click()
  await expect(page.getByText('The server did not answer')).toBeVisible()
  await page.unrouteAll()

  await boards.update.mutate({ id, revision, board: { ...board, name: 'Swamp' } })
  await button(page, 'Feature: Meadow').click()
  await expect(page.getByText('changed since you opened it')).toBeVisible()
  await expect(button(page, 'Feature: Swamp')).toBeVisible()
})

test('the log names boards and searches, until they are erased or pruned', async ({
  seeded: { prisma, server },
  signedIn,
}) => {
  const owner = await server.account()
  await owner.http.boards.save.mutate({ requestId: 'the-board', ...SHORT_GAME })
  const seats = [{ name: 'Xanthippe' }]
  const { code } = await owner.http.games.create.mutate({ requestId: 'the-game', seats })
  const page = await signedIn()
  await page.request.get('/api/admin/games.csv?name=xanth&status=open')
  await page.goto(`/admin/game?code=${code}`)
  await confirm(page, 'Stop the game')

  await goTo(page, 'Boards')
  await expect(page.getByRole('link', { name: owner.email })).toBeVisible()
  await button(page, 'Feature: Garden').click()
  await expect(button(page, 'Unfeature: Garden')).toBeVisible()
  await goTo(page, 'Log')
  await expect(entries(page).nth(0)).toContainText('featured board “Garden”')
  await expect(entries(page).nth(2)).toContainText('as CSV: player’s name “xanth”; not over')

  await page.request.post('/trpc/admin.people.erase', { data: { id: owner.id } })
  await page.reload()
  await expect(entries(page).nth(1)).toContainText('since deleted')
  await expect(entries(page).nth(3)).toContainText('a player’s name that is not kept')

  await prisma.game.delete({ where: { code } })
  await page.reload()
  await expect(entries(page).nth(2)).toContainText('which is not stored')
  await page.goto(`/admin/game?code=${code}`)
  await expect(page.getByText('No such game')).toBeVisible()
})
