import {
  type Client,
  connectClient,
  fillWithGames,
  type ServerProcess,
  spawnServer,
  startTestServer,
  type TestDatabase,
} from '@ladders/api/testing'

/** The built server on a filled database, with an admin signed in. */
export interface Stage {
  readonly server: ServerProcess
  readonly token: string
  readonly admin: Client['http']['admin']
  readonly games: number
  readonly rolls: number
}

const AUDIT_ENTRIES = 20_000

export async function setStage(database: TestDatabase, games: number): Promise<Stage> {
  const loader = await startTestServer({ database })
  const { prisma } = loader.platform.database
  const { id, token } = await loader.admin()
  const rolls = await fillWithGames(prisma, {
    games,
    days: 365,
    onProgress: (done) => done % 10_000 === 0 && console.error(`  ${done} games stored`),
  })
  await loader.services.admin.overview.tally()
  await prisma.$executeRaw`
    INSERT INTO "AuditEntry" ("actorId", action, "userId", outcome)
    SELECT ${id}, 'ban', 'demo-' || n % 1000, 'done' FROM generate_series(1, ${AUDIT_ENTRIES}) n`
  await prisma.$executeRaw`UPDATE "User" SET banned = true WHERE id LIKE 'demo-%77'`
  await prisma.$executeRaw`
    UPDATE "Seat" SET name = 'Flood', "searchName" = 'flood'
    WHERE position = 0 AND "gameId" BETWEEN ${games / 10} AND ${games / 5}`
  // What autovacuum, or the embedded database's own upkeep, would have done over that year.
  await prisma.$executeRaw`VACUUM (ANALYZE) "Game", "Seat", "User", "GameSetup", "AuditEntry",
    "ActivityTally", "SetupTally", "LengthTally"`
  await prisma.$executeRaw`ANALYZE "Turn", "GameChange", "GameRefusal"`
  await prisma.$executeRaw`CHECKPOINT`
  await loader.close()
  const server = await spawnServer({ ...database.env, LOG_LEVEL: 'error' })
  return { server, token, admin: connectClient(server.url, token).http.admin, games, rolls }
}
