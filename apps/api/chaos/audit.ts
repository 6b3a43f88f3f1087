import { isDeepStrictEqual } from 'node:util'
import { verifyGame } from '@ladders/fair-dice'
import { BOT_LEVELS } from '@ladders/protocol'
import type { Decision, PrismaClient, Turn } from '../src/generated/client.ts'
import type { Kind } from './kinds.ts'
import type { Player } from './player.ts'

export interface Match {
  readonly kind: Kind
  readonly players: readonly [Player, Player]
  /** Each answer to the request that created the game. */
  codes: string[]
}

/** What is wrong with a game as its players saw it and as the API exports it. */
export async function auditPlay({ players, codes }: Match): Promise<string[]> {
  const faults = players.flatMap(({ complaints }) => complaints)
  if (new Set(codes).size !== 1) return [...faults, `its creation gave the codes [${codes}]`]
  const stuck = players.find(({ view }) => view?.status !== 'finished')
  if (stuck) return [...faults, `it hangs: ${stuck.view?.status} at version ${stuck.view?.version}`]

  const [file] = await players[0].insist((games) => games.export.query({ code: codes[0]! }))
  const verdict = verifyGame(file, { commitment: players[1].commitment })
  if (!verdict.ok) return [...faults, `it does not verify: ${verdict.error.message}`]
  const [filed, seen] = [verdict.value.file, players[1].view!].map(({ turns }) =>
    turns.map(({ step, chosenBy }) => [step, chosenBy]),
  )
  return isDeepStrictEqual(filed, seen) ? faults : [...faults, 'its file holds other choices']
}

/** What is wrong with a game's rows, given all that its players were shown. */
export async function auditRows(
  prisma: PrismaClient,
  { players, codes }: Match,
): Promise<string[]> {
  const where = { game: { code: codes[0] ?? '' } }
  const rows = await prisma.turn.findMany({ where, orderBy: { index: 'asc' } })
  const faults = new Set(choiceFaults(players, rows, await prisma.decision.findMany({ where })))
  if (rows.some(({ index }, at) => index !== at)) faults.add('its stored turns have a gap')
  for (const { sightings, view, done } of players) {
    if (done && view?.turns.length !== rows.length) faults.add('a player missed stored turns')
    for (const { index, version, faces, by, at, step = null, chosenBy = null } of sightings) {
      const row = rows[index]
      const stored = row && [
        row.version,
        row.faces,
        row.by,
        row.at.getTime(),
        row.step,
        row.chosenBy,
      ]
      if (isDeepStrictEqual(stored, [version, faces, by, at, step, chosenBy])) continue
      faults.add(`roll ${index} was seen, but ${row ? 'another is' : 'is not'} stored`)
    }
  }
  return [...faults]
}

/** A roll that opened a choice is the roll that is played, and with a step that was asked for first. */
function* choiceFaults(
  players: readonly Player[],
  turns: Turn[],
  decisions: Decision[],
): Generator<string> {
  const opened = new Map(decisions.map((row) => [row.index, row]))
  for (const { index, version, faces, by, at } of players.flatMap(({ openRolls }) => openRolls)) {
    const row = opened.get(index)
    const stored = row && [row.version, row.faces, row.by, row.at.getTime()]
    if (isDeepStrictEqual(stored, [version, faces, by, at])) continue
    yield `roll ${index} was seen open, but ${row ? 'another is' : 'is not'} stored`
  }
  for (const { index, seat, faces, by, step, chosenBy } of turns) {
    const row = opened.get(index)
    const rolled = row && [row.seat, row.faces, row.by]
    if (!isDeepStrictEqual(rolled, step === null ? undefined : [seat, faces, by])) {
      yield `roll ${index} was not played as it was rolled`
    }
    if (chosenBy === 'player' && !players[seat]?.picks.get(index)?.includes(step!)) {
      yield `roll ${index} has a step that was not asked for first`
    }
  }
}

/** The ways of choosing that the run never came to, and so says nothing of. */
export async function auditCoverage(prisma: PrismaClient): Promise<string[]> {
  const made = await prisma.$queryRaw<{ chooser: string }[]>`
    SELECT DISTINCT CASE WHEN "chosenBy" = 'bot' THEN level::text ELSE "chosenBy"::text END AS chooser
    FROM "Turn" t JOIN "Seat" s ON s."gameId" = t."gameId" AND position = seat`
  return ['player', 'clock', ...BOT_LEVELS]
    .filter((one) => !made.some(({ chooser }) => chooser === one))
    .map((one) => `no choice was made by "${one}"`)
}
