import type { TokenChain } from '../token/chain.ts'
import { playBatch } from './batch.ts'
import type { Start } from './kernels/roll-by-roll.ts'
import { makePlan } from './plan.ts'
import { MOST_MAX_ROLLS } from './request.ts'
import { Run } from './run.ts'

export interface SampleOptions {
  readonly players: number
  readonly games: number
  readonly seed: number | string
  readonly playOn: boolean
  /** In states of the chain. By default all start on square 0. */
  readonly start?: Start | undefined
  readonly maxTotalRolls: number
}

export interface Sample {
  readonly games: number
  readonly wins: number[]
  readonly histogram: number[]
}

/**
 * Plays games for a solver, which has made sure that they can end. All choose as the chain does.
 * Gives `null` if they take more rolls than allowed.
 */
export function sampleGames(chain: TokenChain, options: SampleOptions): Sample | null {
  const { players, games, playOn, maxTotalRolls } = options
  const zeros = Array.from({ length: players }, () => 0)
  const start = options.start ?? { seat: 0, states: zeros, turnsToMiss: zeros }
  const maxRolls = Math.min(maxTotalRolls, MOST_MAX_ROLLS)
  const chains = zeros.map(() => chain)
  const plan = makePlan(chains, { games, seed: String(options.seed), start, playOn, maxRolls })
  const run = new Run(plan, games)
  while (run.totalRolls <= maxTotalRolls && !run.counter.overran) {
    const batch = run.deal(1)
    if (!batch) return { games, wins: Array.from(run.counter.wins), histogram: run.histogram() }
    run.add(batch, playBatch(plan, batch))
  }
  return null
}
