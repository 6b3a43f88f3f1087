import { type Board, parseBoard, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'

/** A two-player game in play. */
export interface OpenGame {
  /** Plays one turn, and resolves once all who follow it have seen it: true if it ended the game. */
  roll(): Promise<boolean>
  close(): void
}

/** A running server, with the means to play on it through its own client library. */
export interface Contender {
  readonly pid: number
  /** Creates a game for the numbered pair of players, seats them and any onlookers, and starts it. */
  open(pair: number, board: BoardName, onlookers?: number): Promise<OpenGame>
  stop(): Promise<unknown>
}

const snakes = [150, 250, 330, 380, 392, 395, 398].map((from) => ({ from, to: 1 }))

/** Few games on `long` end while they are timed, so it measures turns alone. */
export const boards = {
  reference: builtInBoard('reference'),
  long: unwrap(parseBoard({ size: 400, jumps: snakes })),
  short: unwrap(parseBoard({ size: 12, jumps: [] })),
} satisfies Record<string, Board>

export type BoardName = keyof typeof boards

/** Lets a turn wait until everyone has heard of it. */
export class Witnesses {
  readonly #heard: number[]
  #awaited = 0
  #behind = 0
  #wake: (() => void) | undefined

  constructor(count = 2) {
    this.#heard = new Array(count).fill(0)
  }

  hear(witness: number, count: number): void {
    const wasBehind = this.#heard[witness]! < this.#awaited
    this.#heard[witness] = count
    if (wasBehind && count >= this.#awaited && --this.#behind === 0) this.#wake?.()
  }

  until(count: number): Promise<void> {
    this.#awaited = count
    this.#behind = this.#heard.filter((heard) => heard < count).length
    return new Promise((resolve) => {
      if (this.#behind === 0) resolve()
      else this.#wake = resolve
    })
  }
}
