import { randomBelow, seededRandom } from '@ladders/engine'
import type { Budget } from '../budget.ts'
import {
  CAPTURES,
  EXTRA_ROLL,
  MISSED_SHIFT,
  type MoveTable,
  squareOfState,
} from '../token/chain.ts'
import { listMarked, reachableFrom } from '../token/graph.ts'
import { findShortestMoves } from '../token/shortest.ts'
import { findTrapSquares } from '../token/traps.ts'

/** The routes tried. The nth dawdles for n rolls, then takes the shortest way. */
const ROUTES = 24

/** The squares on which the rest of a turn captures whatever is rolled; `null` if not yet known. */
type Forced = readonly number[] | null

const NONE: Forced = []

/**
 * Looks for a proof, for any number of players, that from any position some rolls finish the game.
 * A token that heads for the goal gets there or is sent to 0. So it is enough to find one route from
 * 0 along which every other token, wherever it stands, can spare it. `false` means none was found.
 */
export function canAlwaysSlipPast(chain: MoveTable, from: number, budget: Budget): boolean {
  if (from !== 0 && findTrapSquares(chain, 0).length > 0) return false
  const states = listMarked(reachableFrom(chain, [0, from])).reverse()
  const exposed = findExposedSquares(chain, states, budget)
  if (!exposed) return false
  if (exposed.size === 0 || finishesWithoutResting(chain, exposed)) return true

  const random = seededRandom('routes')
  for (let dawdle = 0; dawdle < ROUTES && budget.spend(5 * chain.next.length); dawdle++) {
    const route: number[] = []
    let state = 0
    while (route.length < dawdle && state !== chain.goal) {
      // The lower of two rolls, so as to linger before whatever is near the start.
      const roll = Math.min(...[1, 2].map(() => randomBelow(random, chain.rolls.length)))
      route.push(state * chain.rolls.length + roll)
      state = chain.next[route.at(-1)!]!
    }
    const rests = restsAlong(chain, route.concat(findShortestMoves(chain, state)!))
    if (canBeSpared(chain, states, rests, exposed, budget)) return true
  }
  return false
}

/** The squares on which some turn captures whatever is rolled. `null` if over the budget. */
function findExposedSquares(
  chain: MoveTable,
  states: Int32Array,
  budget: Budget,
): Set<number> | null {
  const degree = chain.rolls.length
  const forced: Forced[] = new Array(chain.states).fill(null)
  for (let changed = true; changed; ) {
    if (!budget.spend(100 * states.length)) return null
    changed = false
    for (const state of states) {
      let squares: Forced = forced[state] ?? null
      for (let at = state * degree; at < (state + 1) * degree && squares?.length !== 0; at++) {
        const target = chain.next[at]!
        const flags = chain.flags[at]!
        const later = flags & EXTRA_ROLL ? forced[target] : NONE
        if (!later) continue
        const all: Forced = flags & CAPTURES ? [squareOfState(chain, target), ...later] : later
        squares = squares?.filter((square) => all.includes(square)) ?? all
      }
      changed ||= squares?.length !== forced[state]?.length
      forced[state] = squares
    }
  }
  return new Set(forced.slice(0, chain.size + 1).flatMap((squares) => squares ?? []))
}

function finishesWithoutResting(chain: MoveTable, exposed: ReadonlySet<number>): boolean {
  const next = chain.next.map((target, move) =>
    (chain.flags[move]! & EXTRA_ROLL) === 0 && exposed.has(target) ? 0 : target,
  )
  return reachableFrom({ states: chain.states, next }, [0])[chain.goal] === 1
}

/** By round: where a token that makes these moves stands while the others have their turns. */
function restsAlong({ next, flags, goal }: MoveTable, moves: readonly number[]): number[] {
  return moves.flatMap((move) => {
    if (flags[move]! & EXTRA_ROLL || next[move] === goal) return []
    return new Array<number>(1 + (flags[move]! >> MISSED_SHIFT)).fill(next[move]!)
  })
}

/**
 * Works back from the last round, marking the states from which a token can spare all the rests
 * still to come. Square 0 must be marked in every round, since a token may be sent there in any;
 * and every square must be in the first round in which a token can come to roll.
 */
function canBeSpared(
  chain: MoveTable,
  states: Int32Array,
  rests: readonly number[],
  exposed: ReadonlySet<number>,
  budget: Budget,
): boolean {
  // By the turns that a token has first to miss. `null` stands for marks on every square.
  const later = new Array<Uint8Array | null>(1 + (chain.allFlags >> MISSED_SHIFT)).fill(null)
  for (const rest of rests.toReversed()) {
    if (!exposed.has(rest) && later.every((marks) => !marks)) continue
    const marks = markSparing(chain, states, rest, later, budget)
    if (marks?.[0] !== 1) return false
    later.unshift(states.every((state) => state > chain.size || marks[state]) ? null : marks)
    later.pop()
  }
  return later.every((marks) => !marks)
}

/** By state: 1 if the turn can end with no capture on `rest`, where `later` has a mark. */
function markSparing(
  chain: MoveTable,
  states: Int32Array,
  rest: number,
  later: readonly (Uint8Array | null)[],
  budget: Budget,
): Uint8Array | null {
  const degree = chain.rolls.length
  const marks = new Uint8Array(chain.states)
  for (let changed = true; changed; ) {
    if (!budget.spend(5 * chain.next.length)) return null
    changed = false
    for (const state of states) {
      for (let at = state * degree; at < (state + 1) * degree && marks[state] === 0; at++) {
        const target = chain.next[at]!
        const flags = chain.flags[at]!
        if (flags & CAPTURES && squareOfState(chain, target) === rest) continue
        const onward = flags & EXTRA_ROLL ? marks : later[flags >> MISSED_SHIFT]
        if (onward?.[target] === 0) continue
        marks[state] = 1
        changed = true
      }
    }
  }
  return marks
}
