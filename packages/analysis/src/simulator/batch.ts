import { playRace } from './kernels/race.ts'
import { playSolo } from './kernels/solo.ts'
import { playTable } from './kernels/table.ts'
import type { Plan } from './plan.ts'
import { SHARED_WINDOW } from './scratch.ts'
import { type Counts, Tally } from './tally.ts'
import { Tape } from './tape.ts'

/** Some games. Each block draws on a tape of its own, so any thread can play it at any time. */
export interface Batch {
  readonly firstBlock: number
  readonly games: number
  readonly gamesABlock: number
}

/** Plays a batch on this thread. Stops at a game that passes the most rolls allowed. */
export function playBatch(plan: Plan, { firstBlock, games, gamesABlock }: Batch): Counts {
  const { kernel, words } = plan
  const tally = new Tally(plan.players, plan.maxRolls)
  tally.block = firstBlock
  for (let left = games; left > 0 && !tally.overran; left -= gamesABlock, tally.block++) {
    const tape = tapeOf(plan, tally.block, SHARED_WINDOW)
    const count = Math.min(left, gamesABlock)
    if (kernel.kind === 'solo') playSolo(kernel, words, tape, count, tally)
    else if (kernel.kind === 'race') playRace(kernel, words, tape, count, tally)
    else playTable(kernel, tape, count, tally)
  }
  const { histogram, wins, longest, longestAt } = tally
  return { histogram, wins, longest, longestAt }
}

export function tapeOf({ words, seed }: Plan, block: number, window?: Uint16Array): Tape {
  return new Tape(words, `${block}/${seed}`, window)
}
