import type { Refusal } from '@ladders/engine'
import { bytes } from '../array-pool.ts'
import { EXTRA_ROLL, squareOfState, type TokenChain } from './chain.ts'
import { listMarked, markLeadingTo, reachableFrom } from './graph.ts'

/** By state: 1 where no rolls lead to the goal. `null` if there is no such state. */
export function findStuckStates(chain: TokenChain): Uint8Array | null {
  const canFinish = bytes(chain.states)
  canFinish[chain.goal] = 1
  return findNotLeadingTo(chain, canFinish)
}

/** Ascending: the squares on which a token that starts on `from` can be left with no way to finish. */
export function findTrapSquares(
  chain: TokenChain,
  from: number = 0,
  stuck: Uint8Array | null = findStuckStates(chain),
): number[] {
  if (!stuck) return []
  const reached = reachableFrom(chain, [from])
  const trapped = new Uint8Array(chain.size + 1)
  for (let state = 0; state < chain.states; state++) {
    if (stuck[state]! & reached[state]!) trapped[squareOfState(chain, state)] = 1
  }
  return Array.from(listMarked(trapped))
}

/** Ascending: the squares on which a token that starts on 0 can begin a turn that never ends. */
export function findEndlessTurnSquares(chain: TokenChain): number[] {
  const endsTurn = new Uint8Array(chain.states)
  chain.flags.forEach((flags, move) => {
    if ((flags & EXTRA_ROLL) === 0) endsTurn[Math.floor(move / chain.rolls.length)] = 1
  })
  return findTrapSquares(chain, 0, findNotLeadingTo(chain, endsTurn))
}

/** Turns marks, in place, into marks on the states that lead to none of them. `null` if all do. */
function findNotLeadingTo(chain: TokenChain, marks: Uint8Array): Uint8Array | null {
  if (markLeadingTo(chain, marks) === 0) return null
  for (let state = 0; state < chain.states; state++) marks[state]! ^= 1
  return marks
}

const SQUARES_NAMED = 6

/** Such as `square 99` or `squares 3 to 9, 12 and 14`, from an ascending list. */
export function nameSquares(squares: readonly number[]): string {
  const names: string[] = []
  let first = 0
  while (first < squares.length && names.length < SQUARES_NAMED) {
    let last = first
    while (squares[last + 1] === squares[last]! + 1) last++
    if (last === first + 1) last = first
    names.push(last > first ? `${squares[first]} to ${squares[last]}` : `${squares[first]}`)
    first = last + 1
  }
  if (first < squares.length) names.push(`${squares.length - first} more`)
  const list = new Intl.ListFormat('en-GB').format(names)
  return squares.length === 1 ? `square ${list}` : `squares ${list}`
}

/** The most squares that a refusal lists. */
const MOST_LISTED = 1000

/** Squares as a refusal lists them. */
export interface ListedSquares {
  /** Ascending, and at most 1,000. */
  readonly squares: readonly number[]
  /** Present if there are more. */
  readonly truncated?: true
}

export function listSquares(squares: readonly number[]): ListedSquares {
  return squares.length > MOST_LISTED
    ? { squares: squares.slice(0, MOST_LISTED), truncated: true }
    : { squares }
}

export function describeTrap(squares: readonly number[]): Refusal<'trap'> {
  const message = `A token can be left on ${nameSquares(squares)} with no way to finish.`
  return { code: 'trap', message }
}
