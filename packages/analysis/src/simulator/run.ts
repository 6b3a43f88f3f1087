import type { Batch } from './batch.ts'
import { playBatch } from './batch.ts'
import { type Counts, GameCounter } from './counter.ts'
import type { Plan } from './plan.ts'

const OPENING_GAMES = 16
/** A block is a millisecond or two of play, and a batch is short enough to keep progress lively. */
const ROLLS_A_BLOCK = 2 ** 21
const BLOCKS_A_BATCH = 16

/**
 * Deals games out in batches and adds up what comes back. A few opening games, which count like
 * the rest, show how long games are and so how many make a block. Nothing here depends on the
 * clock or on the number of threads, so neither does the result.
 */
export class Run {
  readonly plan: Plan
  readonly games: number
  readonly counter: GameCounter
  played = 0
  #dealt: number
  #nextBlock = 1
  readonly #gamesABlock: number

  constructor(plan: Plan, games: number) {
    this.plan = plan
    this.games = games
    this.counter = new GameCounter(plan.players, plan.maxRolls)
    this.#dealt = Math.min(games, OPENING_GAMES)
    const opening = { firstBlock: 0, games: this.#dealt, gamesABlock: OPENING_GAMES }
    this.add(opening, playBatch(plan, opening))
    this.#gamesABlock = Math.max(4, Math.ceil((ROLLS_A_BLOCK * this.played) / this.totalRolls))
  }

  get totalRolls(): number {
    return this.counter.histogram.reduce((sum, games, rolls) => sum + games * rolls, 0)
  }

  get batchesLeft(): number {
    if (this.counter.overran) return 0
    return Math.ceil((this.games - this.#dealt) / (this.#gamesABlock * BLOCKS_A_BATCH))
  }

  /** The next batch to play, if any is left. */
  deal(blocks: number = BLOCKS_A_BATCH): Batch | undefined {
    if (this.batchesLeft === 0) return undefined
    const games = Math.min(this.games - this.#dealt, this.#gamesABlock * blocks)
    const batch = { firstBlock: this.#nextBlock, games, gamesABlock: this.#gamesABlock }
    this.#dealt += games
    this.#nextBlock += blocks
    return batch
  }

  add(batch: Batch, counts: Counts): void {
    this.counter.add(counts)
    this.played += batch.games
  }

  /** The games played so far, by their rolls, up to the longest. */
  histogram(): number[] {
    return Array.from(this.counter.histogram.subarray(0, this.counter.longest + 1))
  }
}
