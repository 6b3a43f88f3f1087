import { fillWithGames, startPostgres, startTestServer } from '@ladders/api/testing'
import { test as base, expect } from '../harness.ts'

/** The server runs in this process, on made-up games, so that a test can alter its rows. */
export const test = base.extend({
  seeded: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const postgres = await startPostgres()
      const database = { env: { DATABASE_URL: postgres.url }, remove: postgres.remove }
      const server = await startTestServer({ database, tuning: { upkeep: true } })
      const { prisma } = server.platform.database
      await fillWithGames(prisma, { games: 400, days: 30 })
      await server.services.admin.overview.tally()
      // Or the first pruning would take old lobbies away in the middle of a test.
      await server.services.retention.prune()
      await use({ url: server.url, server, prisma })
      await server.close()
      await database.remove()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ seeded }, use) => use(seeded.url),
  // One for each test, since an account's sign-ins are limited.
  account: async ({ seeded }, use) => use(await seeded.server.admin()),
  signedIn: ({ account, visitor }, use) =>
    use(async (options) => {
      const page = await visitor(options)
      const { email, password } = account
      const reply = await page.request.post('/api/auth/sign-in/email', {
        data: { email, password },
      })
      await expect(reply).toBeOK()
      return page
    }),
})
