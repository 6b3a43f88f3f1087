import {
  type ChangeStep,
  DEFAULT_GAME_TIMINGS,
  type FullGame,
  nextCheckOf,
} from '@ladders/protocol/commands'
import { writeChanges } from '../games/store/change-writes.ts'
import { type RacePlays, writeRacePlays } from '../games/store/race-writes.ts'
import { writeRefusals } from '../games/store/timeline.ts'
import type { PrismaClient } from '../generated/client.ts'
import { insertList, listOf, markFrozen } from '../questions/store.ts'
import type { PastGame } from './past-game.ts'
import type { RaceStep } from './past-race.ts'
import type { DemoPlayer } from './players.ts'

export async function storePlayers(
  prisma: PrismaClient,
  people: readonly DemoPlayer[],
  createdAt: Date,
): Promise<void> {
  await prisma.$executeRaw`
    INSERT INTO "User" (id, name, email, "isAnonymous", "createdAt", "updatedAt")
    SELECT id, 'Guest', id || '@example.invalid', true, ${createdAt}, ${createdAt}
    FROM unnest(${people.map(({ id }) => id)}::text[]) id`
}

/** Stores whole games, as the rows that playing them on a server would have left. */
export async function storePastGames(prisma: PrismaClient, played: PastGame[]): Promise<void> {
  // A creation stores a game's row, set-up and seats, whatever state the game is in.
  const ids = await writeChanges(
    prisma,
    played.map(({ game, changes }) => ({
      game,
      changes: [changes[0]!],
      checkAt: nextCheckOf(game, DEFAULT_GAME_TIMINGS),
    })),
  )
  const changes: unknown[][] = []
  const turns: unknown[][] = []
  const decisions: unknown[][] = []
  for (const [at, past] of played.entries()) {
    for (const { version, kind, seatId, at: time } of past.changes.slice(1)) {
      changes.push([time, ids[at], version, kind, seatId])
    }
    for (const { turn, record } of past.turns) {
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
        record.step,
        record.chosenBy,
      ])
    }
    for (const { at: time, index, version, kind, by, seat, faces } of past.decisions) {
      decisions.push([time, ids[at], index, version, kind, by, seat, faces.join(' ')])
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
      INSERT INTO "Turn" (at, "gameId", index, version, by, seat, "from", landed, "to", faces, step,
        "chosenBy")
      SELECT to_timestamp(f[1]::float8 / 1000), f[2]::int, f[3]::int, f[4]::int, f[5]::"RolledBy",
        f[6]::smallint, f[7]::smallint, f[8]::smallint, f[9]::smallint,
        string_to_array(f[10], ' ')::smallint[], f[11]::smallint, f[12]::"ChosenBy"
      FROM (
        SELECT string_to_array(string_to_table(${turns.join(';')}, ';'), ',', '') AS f OFFSET 0
      ) fields`,
    prisma.$executeRaw`
      INSERT INTO "Decision" (at, "gameId", index, version, kind, by, seat, faces)
      SELECT to_timestamp(f[1]::float8 / 1000), f[2]::int, f[3]::int, f[4]::int,
        f[5]::"DecisionKind", f[6]::"RolledBy", f[7]::smallint,
        string_to_array(f[8], ' ')::smallint[]
      FROM (
        SELECT string_to_array(string_to_table(${decisions.join(';')}, ';'), ',') AS f OFFSET 0
      ) fields`,
  ])
  await writeRefusals(
    prisma,
    played.flatMap(({ refusals }, at) => refusals.map((one) => ({ ...one, gameId: ids[at]! }))),
  )
}

/** Stores a race by the server's own writes: one for each run of changes, or of pupils' plays. */
export async function storePastRace(
  prisma: PrismaClient,
  steps: readonly RaceStep[],
): Promise<void> {
  const questions = listOf(steps[0]!.game.questions!.list)
  await insertList(prisma, questions)
  await markFrozen(prisma, questions.key)
  const runs: RaceStep[][] = []
  for (const [at, step] of steps.entries()) {
    if (at === 0 || 'change' in step !== 'change' in steps[at - 1]!) runs.push([])
    runs.at(-1)!.push(step)
  }
  let stored: FullGame | null = null
  for (const run of runs) {
    const id: number | null = stored?.id ?? null
    const game: FullGame = { ...run.at(-1)!.game, id }
    if ('change' in run[0]!) {
      const changes = (run as ChangeStep[]).map(({ change }) => change)
      // With a time for its next check, a running server would finish the race before its rolls are in.
      const [given] = await writeChanges(prisma, [{ game, changes, checkAt: null, stored }])
      stored = { ...game, id: given! }
    } else {
      const plays = (run as RacePlays).map((play) => ({ ...play, game: { ...play.game, id } }))
      await writeRacePlays(prisma, [plays])
      stored = game
    }
  }
}
