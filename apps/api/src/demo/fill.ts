import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { randomFraction, seededRandom } from '@ladders/engine'
import type { PrismaClient } from '../generated/client.ts'
import { type PastGame, playPastGame } from './past-game.ts'
import { makePlayers } from './players.ts'
import { setupChooser } from './setups.ts'
import { storePastGames, storePlayers } from './store.ts'

const DAY_MS = 86_400_000
const BATCH = 250

export interface FillOptions {
  readonly games: number
  /** How far back the first game lies. Play grows busier from then on. */
  readonly days: number
  onProgress?(games: number): void
}

/**
 * Fills an empty database with games that the engine has played with fair dice, and gives the
 * number of rolls. The same options give the same games, up to their dates.
 */
export async function fillWithGames(prisma: PrismaClient, options: FillOptions): Promise<number> {
  const { games, days, onProgress } = options
  const random = seededRandom('demo')
  const people = makePlayers(random, Math.ceil(games / 3) + 20)
  const chooseSetup = setupChooser(random)
  const until = Date.now()
  const span = days * DAY_MS
  const first = until - span - 600_000
  await storePlayers(prisma, people, new Date(first))

  let rolls = 0
  let storing = Promise.resolve()
  let played: PastGame[] = []
  const times = Float64Array.from({ length: games }, () => randomFraction(random) ** 0.7).sort()
  for (const [index, time] of times.entries()) {
    const createdAt = first + Math.floor(time * span)
    played.push(playPastGame({ random, people, setup: chooseSetup(), createdAt, until }))
    rolls += played.at(-1)!.turns.length
    // A server stores one batch while the next is played.
    if (index % 5 === 0) await yieldToOthers()
    if (played.length < BATCH && index < games - 1) continue
    await storing
    storing = storePastGames(prisma, played).then(() => onProgress?.(index + 1))
    played = []
  }
  await storing
  return rolls
}
