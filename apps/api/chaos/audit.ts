import { isDeepStrictEqual } from 'node:util'
import { verifyGame } from '@ladders/fair-dice'
import type { PrismaClient } from '../src/generated/client.ts'
import type { Player } from './player.ts'

export interface Match {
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
  return verdict.ok ? faults : [...faults, `it does not verify: ${verdict.error.message}`]
}

/** What is wrong with a game's rows, given all that its players were shown. */
export async function auditRows(
  prisma: PrismaClient,
  { players, codes }: Match,
): Promise<string[]> {
  const rows = await prisma.turn.findMany({
    where: { game: { code: codes[0] ?? '' } },
    orderBy: { index: 'asc' },
  })
  const faults = new Set<string>()
  if (rows.some(({ index }, at) => index !== at)) faults.add('its stored turns have a gap')
  for (const { sightings, view, done } of players) {
    if (done && view?.turns.length !== rows.length) faults.add('a player missed stored turns')
    for (const { index, version, faces, by, at } of sightings) {
      const row = rows[index]
      const stored = row && [row.version, row.faces, row.by, row.at.getTime()]
      if (isDeepStrictEqual(stored, [version, faces, by, at])) continue
      faults.add(`roll ${index} was seen, but ${row ? 'another is' : 'is not'} stored`)
    }
  }
  return [...faults]
}
