import { nextCheckOf } from '@ladders/protocol/commands'
import { writeChanges } from '../games/store/change-writes.ts'
import { writeRefusals } from '../games/store/timeline.ts'
import { DEFAULT_TIMINGS } from '../games/timings.ts'
import type { PrismaClient } from '../generated/client.ts'
import type { Character } from './cast.ts'
import type { Story } from './story.ts'

export async function storeCast(
  prisma: PrismaClient,
  cast: readonly Character[],
  createdAt: Date,
): Promise<void> {
  await prisma.$executeRaw`
    INSERT INTO "User" (id, name, email, "isAnonymous", "createdAt", "updatedAt")
    SELECT id, 'Guest', id || '@example.invalid', true, ${createdAt}, ${createdAt}
    FROM unnest(${cast.map(({ id }) => id)}::text[]) id`
}

/** Stores whole games, as the rows that playing them on a server would have left. */
export async function storeStories(prisma: PrismaClient, stories: Story[]): Promise<void> {
  // A creation stores a game's row, set-up and seats, whatever state the game is in.
  const ids = await writeChanges(
    prisma,
    stories.map(({ game, changes }) => ({
      game,
      change: changes[0]!,
      checkAt: nextCheckOf(game, DEFAULT_TIMINGS),
    })),
  )
  const changes: unknown[][] = []
  const turns: unknown[][] = []
  for (const [at, story] of stories.entries()) {
    for (const { version, kind, seatId, at: time } of story.changes.slice(1)) {
      changes.push([time, ids[at], version, kind, seatId])
    }
    for (const { turn, record } of story.turns) {
      const { index, seat, from, landed, to, faces } = turn
      const dice = faces.join(' ')
      turns.push([
        record.at,
        ids[at],
        index,
        record.version,
        record.by,
        seat,
        from,
        landed,
        to,
        dice,
      ])
    }
  }
  await prisma.$transaction([
    // Skips a foreign-key check for each roll, which would double the time.
    prisma.$executeRaw`SET LOCAL session_replication_role = replica`,
    prisma.$executeRaw`
      INSERT INTO "GameChange" (at, "gameId", version, kind, "seatId")
      SELECT to_timestamp(f[1]::float8 / 1000), f[2]::int, f[3]::int, f[4], f[5]::smallint
      FROM (
        SELECT string_to_array(string_to_table(${changes.join(';')}, ';'), ',', '') AS f
      ) fields`,
    prisma.$executeRaw`
      INSERT INTO "Turn" (at, "gameId", index, version, by, seat, "from", landed, "to", faces)
      SELECT to_timestamp(f[1]::float8 / 1000), f[2]::int, f[3]::int, f[4]::int, f[5]::"RolledBy",
        f[6]::smallint, f[7]::smallint, f[8]::smallint, f[9]::smallint,
        string_to_array(f[10], ' ')::smallint[]
      FROM (
        SELECT string_to_array(string_to_table(${turns.join(';')}, ';'), ',') AS f OFFSET 0
      ) fields`,
  ])
  await writeRefusals(
    prisma,
    stories.flatMap(({ refusals }, at) => refusals.map((one) => ({ ...one, gameId: ids[at]! }))),
  )
}
