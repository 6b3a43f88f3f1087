import { type Counts, GameCounter } from './counter.ts'
import { playRace } from './kernels/race.ts'
import { playRollByRoll } from './kernels/roll-by-roll.ts'
import { playSolo } from './kernels/solo.ts'
import type { Plan } from './plan.ts'
import { WordStream } from './word-stream.ts'

/** Some games. Each block draws on a stream of its own, so any thread can play it at any time. */
export interface Batch {
  readonly firstBlock: number
  readonly games: number
  readonly gamesABlock: number
}

/** Plays a batch on this thread. Stops at a game that passes the most rolls allowed. */
export function playBatch(plan: Plan, { firstBlock, games, gamesABlock }: Batch): Counts {
  const { kernel, words } = plan
  const counter = new GameCounter(plan.players, plan.maxRolls)
  counter.block = firstBlock
  for (let left = games; left > 0 && !counter.overran; left -= gamesABlock, counter.block++) {
    const stream = streamOf(plan, counter.block)
    const count = Math.min(left, gamesABlock)
    if (kernel.kind === 'solo') playSolo(kernel, words, stream, count, counter)
    else if (kernel.kind === 'race') playRace(kernel, words, stream, count, counter)
    else playRollByRoll(kernel, stream, count, counter)
  }
  const { histogram, wins, questions, longest, longestAt } = counter
  return { histogram, wins, questions, longest, longestAt }
}

export function streamOf({ words, seed }: Plan, block: number): WordStream {
  return new WordStream(words, `${block}/${seed}`)
}
