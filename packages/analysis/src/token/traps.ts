import type { Refusal } from '@ladders/engine'
import { bytes } from '../array-pool.ts'
import { EXTRA_ROLL, type MoveTable, squareOfState } from './chain.ts'
import { listMarked, markLeadingTo, reachableFrom } from './graph.ts'

/** By state: 1 where no rolls lead to the goal. `null` if there is no such state. */
export function findStuckStates(chain: MoveTable): Uint8Array | null {
  const canFinish = bytes(chain.states)
  canFinish[chain.goal] = 1
  return findNotLeadingTo(chain, canFinish)
}

/** By state: 1 where some moves lead to a stuck state, or it is one. `null` if there is none. */
export function findRiskyStates(chain: MoveTable, stuck: Uint8Array | null): Uint8Array | null {
  if (!stuck) return null
  const risky = stuck.slice()
  markLeadingTo(chain, risky)
  return risky
}

/** Ascending: the squares on which a token that starts on `from` can be left with no way to finish. */
export function findTrapSquares(
  chain: MoveTable,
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
export function findEndlessTurnSquares(chain: MoveTable): number[] {
  const endsTurn = new Uint8Array(chain.states)
  chain.flags.forEach((flags, move) => {
    if ((flags & EXTRA_ROLL) === 0) endsTurn[Math.floor(move / chain.rolls.length)] = 1
  })
  return findTrapSquares(chain, 0, findNotLeadingTo(chain, endsTurn))
}

/** Turns marks, in place, into marks on the states that lead to none of them. `null` if all do. */
function findNotLeadingTo(chain: MoveTable, marks: Uint8Array): Uint8Array | null {
  if (markLeadingTo(chain, marks) === 0) return null
  for (let state = 0; state < chain.states; state++) marks[state]! ^= 1
  return marks
}

const SQUARES_NAMED = 6

/** A sentence, or part of one, as `@ladders/text` words it. */
export type Worded = Required<Pick<Refusal, 'reason' | 'params'>>

/** Such as `square 99` or `squares 3 to 9, 12 and 14`, from an ascending list, and its parameters. */
export function nameSquares(squares: readonly number[]): {
  words: string
  params: { count: number; squares: (number | Worded)[] }
} {
  const named: [words: string, param: number | Worded][] = []
  let next = 0
  while (next < squares.length && named.length < SQUARES_NAMED) {
    let end = next
    while (squares[end + 1] === squares[end]! + 1) end++
    if (end === next + 1) end = next
    const [first, last] = [squares[next]!, squares[end]!]
    const range = { reason: 'square-range', params: { first, last } }
    named.push(last > first ? [`${first} to ${last}`, range] : [`${first}`, first])
    next = end + 1
  }
  const more = squares.length - next
  if (more > 0) named.push([`${more} more`, { reason: 'more-squares', params: { more } }])
  const list = new Intl.ListFormat('en-GB').format(named.map(([words]) => words))
  return {
    words: squares.length === 1 ? `square ${list}` : `squares ${list}`,
    params: { count: squares.length, squares: named.map(([, param]) => param) },
  }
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
  const { words, params } = nameSquares(squares)
  const message = `A token can be left on ${words} with no way to finish.`
  return { code: 'trap', reason: 'trap-dead-end', message, params }
}
