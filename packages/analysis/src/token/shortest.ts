import { decidedRoll, type MoveTable, type PlayedRoll, squareOfState } from './chain.ts'

/** One roll of a game, and the square on which it leaves the token. */
export interface Step extends PlayedRoll {
  readonly to: number
}

/** One of the shortest sequences of rolls that finish, or `null` if none does. */
export function findShortestGame(chain: MoveTable, from: number): Step[] | null {
  const steps = findShortestMoves(chain, from)?.map((move) => ({
    ...decidedRoll(chain, move),
    to: squareOfState(chain, chain.next[move]!),
  }))
  return steps ?? null
}

/** The same, as moves of the chain, from any state. */
export function findShortestMoves(chain: MoveTable, from: number): number[] | null {
  const { next, rolls, goal } = chain
  const degree = rolls.length
  // By state: the move that first reached it.
  const reachedBy = new Int32Array(chain.states).fill(-1)
  const queue = new Int32Array(chain.states + 1)
  let queued = 0
  queue[queued++] = from
  for (let head = 0; head < queued && reachedBy[goal] === -1; head++) {
    const first = queue[head]! * degree
    for (let move = first + degree - 1; move >= first; move--) {
      const target = next[move]!
      if (reachedBy[target] !== -1) continue
      reachedBy[target] = move
      queue[queued++] = target
    }
  }
  if (reachedBy[goal] === -1) return null

  const moves: number[] = []
  for (let state = goal; state !== from; state = Math.floor(reachedBy[state]! / degree)) {
    moves.push(reachedBy[state]!)
  }
  return moves.reverse()
}
