import type { Budget } from '../budget.ts'
import { CAPTURES, EXTRA_ROLL, squareOfState, type TokenChain } from '../token/chain.ts'
import { listMarked, reachableFrom } from '../token/graph.ts'
import { findTrapSquares } from '../token/traps.ts'

/** The squares on which the rest of a turn captures whatever is rolled; `null` stands for all. */
type Forced = readonly number[] | null

const NONE: Forced = []

/**
 * Looks for a proof, for any number of players, that some rolls always take a token to the goal
 * uncaptured. Either of two will do, and `false` only means that neither holds:
 *
 * 1. A way from 0 to the goal ends no turn on a square where some turn is forced to capture.
 * 2. A token that starts on 0 can keep to squares from which no turn is forced to capture.
 *    Each token finishes or is sent to 0 sooner or later, and from then on it can spare the others.
 */
export function canAlwaysSlipPast(chain: TokenChain, from: number, budget: Budget): boolean {
  if (from !== 0 && findTrapSquares(chain, 0).length > 0) return false
  const states = listMarked(reachableFrom(chain, [0, from])).reverse()
  const turnStarts = states.filter((state) => state <= chain.size)
  const shunned = new Uint8Array(chain.size + 1)

  for (let first = true; ; first = false) {
    const forced = findForced(chain, states, shunned, budget)
    if (!forced) return false
    const unsafe = turnStarts.filter((square) => !shunned[square] && forced[square]?.length !== 0)
    if (unsafe.length === 0) return true
    if (first) {
      const exposed = new Set([...unsafe].flatMap((square) => forced[square]!))
      if (finishesWithoutResting(chain, exposed)) return true
    }
    if (unsafe.includes(0)) return false
    for (const square of unsafe) shunned[square] = 1
  }
}

/** By state, over the turns that do not end on a shunned square. `null` if over the budget. */
function findForced(
  chain: TokenChain,
  states: Int32Array,
  shunned: Uint8Array,
  budget: Budget,
): Forced[] | null {
  const degree = chain.rolls.length
  const forced: Forced[] = new Array(chain.states).fill(null)
  for (let changed = true; changed; ) {
    if (!budget.spend(chain.states + 5 * states.length * degree)) return null
    changed = false
    for (const state of states) {
      let squares: Forced = forced[state] ?? null
      for (let at = state * degree; at < (state + 1) * degree && squares?.length !== 0; at++) {
        const target = chain.next[at]!
        const flags = chain.flags[at]!
        const later = flags & EXTRA_ROLL ? forced[target] : shunned[target] ? null : NONE
        if (!later) continue
        const all: Forced = flags & CAPTURES ? [squareOfState(chain, target), ...later] : later
        squares = squares?.filter((square) => all.includes(square)) ?? all
      }
      changed ||= squares?.length !== forced[state]?.length
      forced[state] = squares
    }
  }
  return forced
}

function finishesWithoutResting(chain: TokenChain, exposed: ReadonlySet<number>): boolean {
  const next = chain.next.map((target, move) =>
    (chain.flags[move]! & EXTRA_ROLL) === 0 && exposed.has(target) ? 0 : target,
  )
  return reachableFrom({ states: chain.states, next }, [0])[chain.goal] === 1
}
