import { readFile } from 'node:fs/promises'
import { fillWithGames, startPostgres, startTestServer } from '@ladders/api/testing'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, expectSquares } from '../play/table.ts'
import { goTo, panel, results } from './console.ts'

// The server runs in this process, so that a test can alter its rows.
const stored = test.extend({
  backstage: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const postgres = await startPostgres()
      const database = { env: { DATABASE_URL: postgres.url }, remove: postgres.remove }
      const server = await startTestServer({ database })
      const { prisma } = server.platform.database
      await fillWithGames(prisma, { games: 400, days: 30 })
      await server.services.admin.overview.tally()
      await use({ url: server.url, prisma, account: await server.admin() })
      await server.close()
      await database.remove()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ backstage }, use) => use(backstage.url),
  signedIn: ({ backstage: { account }, visitor }, use) =>
    use(async (options) => {
      const page = await visitor(options)
      const { email, password } = account
      await page.request.post('/api/auth/sign-in/email', { data: { email, password } })
      return page
    }),
})

stored('filters live in the address, page on and export', async ({ backstage, signedIn }) => {
  const page = await signedIn()
  await page.goto('/admin')
  await page.getByLabel('Board', { exact: true }).fill('classic')
  await page.getByLabel('Status').selectOption('Finished')
  await page.getByLabel('Sort by').selectOption('Longest')
  await page.getByLabel('Fewest rolls').fill('30')
  await expect(page).toHaveURL('/admin?board=classic&status=finished&min=30&sort=longest')
  await page.reload()
  await expect(page.getByLabel('Fewest rolls')).toHaveValue('30')

  const games = await backstage.prisma.game.findMany({
    where: { boardName: 'Classic', status: 'finished', rolls: { gte: 30 } },
    orderBy: [{ rolls: 'desc' }, { id: 'desc' }],
  })
  await expect(results(page).first()).toContainText(`${games[0].rolls} rolls`)
  await button(page, 'Show more').click()
  await expect(results(page)).toHaveCount(50)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export this search as CSV' }).click(),
  ])
  const rows = (await readFile(await download.path(), 'utf8')).trimEnd().split('\r\n').slice(1)
  expect(rows.map((row) => row.slice(0, 8))).toEqual(games.map(({ code }) => code))

  await results(page).first().click()
  await expect(page).toHaveURL(`/admin/game?code=${games[0].code}`)
  await page.goBack()
  await expect(page.getByLabel('Status')).toHaveValue('finished')
})

stored(
  'a roll that was made for someone is explained and linked',
  async ({ backstage, signedIn }) => {
    const { game, index, seat, to } = await backstage.prisma.turn.findFirstOrThrow({
      where: { by: 'clock', game: { clockSeconds: null, status: 'finished' } },
      orderBy: [{ gameId: 'asc' }, { index: 'asc' }],
      include: { game: true },
    })
    const page = await signedIn()
    await page.goto(`/admin/game?code=${game.code}`)
    await panel(page, 'Was a turn skipped?')
      .getByRole('paragraph')
      .filter({ hasText: 'Rolled for while disconnected' })
      .getByRole('button', { name: `Show roll ${index + 1}`, exact: true })
      .click()
    await expect(page).toHaveURL(new RegExp(`turn=${index + 1}$`))
    await page.goto(await page.getByLabel('Link to this roll').inputValue())
    await expect(page.locator(`[data-seat="${seat}"]`)).toHaveAttribute('data-square', `${to}`)
    await expect(panel(page, 'Timeline')).toContainText('was marked as disconnected')
    await button(page, 'To the start').click()
    await expectSquares(page, Array(game.seatCount).fill(0))
  },
)

stored('altered rows are caught, and the first is named', async ({ backstage, signedIn }) => {
  const { prisma } = backstage
  const { id: gameId, code } = await prisma.game.findFirstOrThrow({
    where: { status: 'finished', boardName: 'Garden path', rolls: { gt: 20 } },
  })
  const page = await signedIn()
  async function expectVerdict(words) {
    await page.goto(`/admin/game?code=${code}`)
    await button(page, 'Verify every roll').click()
    await expect(panel(page, 'Were the dice rigged?')).toContainText(words)
  }
  await expectVerdict('Verified')
  await prisma.game.update({ where: { code }, data: { winner: 5 } })
  await expectVerdict('Mismatch. The recorded winner')
  await prisma.turn.updateMany({ where: { gameId, index: 11 }, data: { to: 99 } })
  await expectVerdict(/Mismatch.*Show roll 12/)
  // No die has this face, and the engine refuses to replay it.
  await prisma.turn.updateMany({ where: { gameId, index: 4 }, data: { faces: [0] } })
  await expectVerdict(/Mismatch\. Roll 5 shows 0; the dice give \d/)
})

for (const [device, options] of [
  ['a phone in the dark', { ...PHONE, colorScheme: 'dark' }],
  ['a desktop in the light', {}],
]) {
  stored(`every page is accessible and fits on ${device}`, async ({ signedIn }) => {
    const page = await signedIn(options)
    async function check(ready) {
      await expect(ready).toBeVisible()
      await expectAccessible(page)
      const overflow = () => document.documentElement.scrollWidth - document.body.clientWidth
      expect(await page.evaluate(overflow)).toBe(0)
    }
    await page.goto('/admin?status=abandoned')
    await check(results(page).first())
    await results(page).first().click()
    await check(page.getByText('So far, longer than'))
    await panel(page, 'Players').getByRole('link').first().click()
    await check(results(page).first())
    await goTo(page, 'Overview')
    await expect(panel(page, 'Dice faces')).toContainText('within chance')
    await check(panel(page, 'Length by board').getByText('rolls on average').last())
    await goTo(page, 'People')
    await check(page.getByText('Nobody is banned'))
    await goTo(page, 'Log')
    await check(page.getByText('It cannot be edited'))
  })
}
