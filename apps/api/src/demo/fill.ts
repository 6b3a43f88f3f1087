import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { randomFraction, seededRandom } from '@ladders/engine'
import { searchNameOf } from '@ladders/protocol'
import type { PrismaClient } from '../generated/client.ts'
import { type PastGame, playPastGame } from './past-game.ts'
import { playPastRace } from './past-race.ts'
import { makePlayers } from './players.ts'
import { setupChooser } from './setups.ts'
import { storePastGames, storePastRace, storePlayers } from './store.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS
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

/** The size of a class, and how long it raced. */
export interface DemoClass {
  readonly pupils: number
  readonly minutes: number
}

/** Adds a finished race for each class, an hour apart and the first the latest. Gives their codes. */
export async function fillWithRaces(
  prisma: PrismaClient,
  classes: readonly DemoClass[],
): Promise<string[]> {
  const random = seededRandom('demo races')
  const codes: string[] = []
  for (const [at, { pupils: size, minutes }] of classes.entries()) {
    const createdAt = Date.now() - (at + 2) * HOUR_MS
    const teacher = { id: `demo-teacher-${at}`, name: 'Teacher' }
    const names = new Map(
      makePlayers(random, 3 * size).map(({ name }) => [searchNameOf(name), name]),
    )
    const pupils = [...names.values()]
      .slice(-size)
      .map((name, seat) => ({ id: `demo-pupil-${at}-${seat}`, name }))
    await storePlayers(prisma, [teacher, ...pupils], new Date(createdAt))
    const steps = playPastRace({ random, teacher, pupils, minutes, createdAt })
    await storePastRace(prisma, steps)
    codes.push(steps[0]!.game.code)
  }
  return codes
}
