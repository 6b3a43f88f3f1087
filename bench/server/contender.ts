import { type Board, parseBoard, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'

/** A two-player game in play. */
export interface OpenGame {
  /** Plays one turn, and resolves once both players have seen it: true if it ended the game. */
  roll(): Promise<boolean>
  close(): void
}

/** A running server, with the means to play on it through its own client library. */
export interface Contender {
  readonly pid: number
  /** Creates a game for the numbered pair of players, seats them and starts it. */
  open(pair: number, board: BoardName): Promise<OpenGame>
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

/** Lets a turn wait until both players have heard of it. */
export class Witnesses {
  readonly #heard = [0, 0]
  #awaited = 0
  #wake: (() => void) | undefined

  hear(player: number, count: number): void {
    this.#heard[player] = count
    if (Math.min(...this.#heard) >= this.#awaited) this.#wake?.()
  }

  until(count: number): Promise<void> {
    this.#awaited = count
    return new Promise((resolve) => {
      this.#wake = resolve
      this.hear(0, this.#heard[0]!)
    })
  }
}
