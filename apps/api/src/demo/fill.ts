import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { randomFraction, seededRandom } from '@ladders/engine'
import type { PrismaClient } from '../generated/client.ts'
import { makeCast } from './cast.ts'
import { setupChooser } from './setups.ts'
import { storeCast, storeStories } from './store.ts'
import { playStory, type Story } from './story.ts'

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
  const cast = makeCast(random, Math.ceil(games / 3) + 20)
  const chooseSetup = setupChooser(random)
  const until = Date.now()
  const span = days * DAY_MS
  const first = until - span - 600_000
  await storeCast(prisma, cast, new Date(first))

  let rolls = 0
  let storing = Promise.resolve()
  let stories: Story[] = []
  const times = Float64Array.from({ length: games }, () => randomFraction(random) ** 0.7).sort()
  for (const [index, time] of times.entries()) {
    const createdAt = first + Math.floor(time * span)
    stories.push(playStory({ random, cast, setup: chooseSetup(), createdAt, until }))
    rolls += stories.at(-1)!.turns.length
    // A server stores one batch while the next is played.
    if (index % 5 === 0) await yieldToOthers()
    if (stories.length < BATCH && index < games - 1) continue
    await storing
    storing = storeStories(prisma, stories).then(() => onProgress?.(index + 1))
    stories = []
  }
  await storing
  return rolls
}
