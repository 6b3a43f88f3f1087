import { type BoardJson, type HouseRules, parseHouseRules, unwrap } from '@ladders/engine'
import { LRUCache } from 'lru-cache'
import { WorkQueue } from '../games/work-queue.ts'

/** A square board, and the rolls that a lap of it takes a pupil of usual accuracy. */
export interface BoardOrder {
  readonly side: number
  readonly rolls: number
  readonly rules: HouseRules
}

/** No roll overshoots, so every roll has its question. */
export const PLAIN_RACE_RULES: HouseRules = unwrap(
  parseHouseRules({ finish: 'pass', ask: 'rolls' }),
)

/**
 * Each lap is at most a third longer than the one before. No board has over 100 squares, which is
 * as many as can be read from the back of a room, so a long race has more laps.
 */
export const LAPS: readonly Omit<BoardOrder, 'rules'>[] = [
  { side: 4, rolls: 6 },
  { side: 5, rolls: 8 },
  { side: 5, rolls: 10 },
  { side: 6, rolls: 13 },
  { side: 7, rolls: 17 },
  { side: 8, rolls: 22 },
  { side: 9, rolls: 28 },
  { side: 10, rolls: 35 },
  { side: 10, rolls: 44 },
  { side: 10, rolls: 56 },
]

/** Boards for races. Each is designed once, off the main thread, and alike on every server. */
export class SuitedBoards {
  readonly #designer = new WorkQueue<BoardOrder, BoardJson>({
    worker: new URL('./board-worker.js', import.meta.url),
    budget: 0,
    maxWaiting: LAPS.length,
    maxWaitingByUser: LAPS.length,
    warm: false,
  })
  readonly #boards = new LRUCache<(typeof LAPS)[number], BoardJson>({
    max: LAPS.length,
    fetchMethod: async (lap) =>
      (await this.#designer.run({ ...lap, rules: PLAIN_RACE_RULES }, undefined))!,
  })

  /** The board whose lap, under the plain rules, is nearest to so many rolls. */
  forLap(rolls: number): Promise<BoardJson> {
    const miss = (lap: (typeof LAPS)[number]) => Math.abs(Math.log(lap.rolls / rolls))
    return this.#boards.forceFetch(LAPS.toSorted((a, b) => miss(a) - miss(b))[0]!)
  }

  close(): Promise<void> {
    return this.#designer.close()
  }
}
