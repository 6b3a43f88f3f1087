import { ok } from '@ladders/engine'
import type { Budget } from '../budget.ts'
import { makeSolver, type Solver } from '../elimination/solver.ts'
import { type Figure, OVERFLOW, tooMuchWork } from '../figure.ts'
import { EXTRA_ROLL, MISSED_SHIFT, type TokenChain } from '../token/chain.ts'

/** For one tick of a clock, by the state in which a token started. Valid until the next tick. */
export interface Tick {
  /** The chance of finishing on this tick. */
  readonly finish: Float64Array
  /** The chance of still playing after it. */
  readonly alive: Float64Array
  /** The rolls expected during it. */
  readonly rolls: Float64Array
}

/** Follows a token from all of some states at once, roll by roll or turn by turn. */
export interface Clock {
  /** The states followed. They lead only to each other and to the goal. */
  readonly states: Int32Array
  /** How many earlier ticks a tick depends on. */
  readonly depth: number
  /** The work of a tick. */
  readonly steps: number
  tick(): Tick
}

/** Moves with no regard to turns. */
type Walk = Pick<TokenChain, 'states' | 'goal' | 'next' | 'probabilities'>

/** Tick 0: only a token on the goal has finished. */
function beforePlay(chain: Walk): Tick {
  const finish = new Float64Array(chain.states)
  const alive = new Float64Array(chain.states).fill(1)
  finish[chain.goal] = 1
  alive[chain.goal] = 0
  return { finish, alive, rolls: new Float64Array(chain.states) }
}

export function rollClock(chain: Walk, states: Int32Array): Clock {
  const one = beforePlay(chain)
  const other = beforePlay(chain)
  // A token rolls on this tick if it was playing after the last.
  let last = { ...one, rolls: other.alive }
  let spare = { ...other, rolls: one.alive }
  return {
    states,
    depth: 1,
    steps: states.length * (3 * chain.probabilities.length + 4) + 100,
    tick() {
      const now = spare
      rollOnce(chain, states, last, now)
      now.finish[chain.goal] = 0
      spare = last
      last = now
      return now
    },
  }
}

function rollOnce(chain: Walk, states: Int32Array, last: Tick, now: Tick): void {
  const { next, probabilities } = chain
  const { finish, alive } = last
  const degree = probabilities.length
  for (let index = 0; index < states.length; index++) {
    const state = states[index]!
    let finishing = 0
    let playing = 0
    for (let move = 0, at = state * degree; move < degree; move++, at++) {
      const target = next[at]!
      const probability = probabilities[move]!
      finishing += probability * finish[target]!
      playing += probability * alive[target]!
    }
    now.finish[state] = finishing
    now.alive[state] = playing
  }
}

/** A tick is a turn, played or missed. Rolls within it are solved for, since they may have no end. */
export function turnClock(chain: TokenChain, states: Int32Array, budget: Budget): Figure<Clock> {
  const inTurn = solveWithinTurn(chain, states, budget)
  if (!inTurn) return tooMuchWork('turn')
  if (inTurn.underflows.length > 0) return OVERFLOW
  const depth = 1 + (chain.allFlags >> MISSED_SHIFT)
  // The latest first, and one more to write the next tick in.
  const history = Array.from({ length: depth + 1 }, () => beforePlay(chain))
  for (const earlier of history.slice(1)) earlier.finish[chain.goal] = 0
  const ends = beforePlay(chain)
  let first = true
  return ok({
    states,
    depth,
    steps: 6 * states.length * chain.rolls.length + 5 * inTurn.steps + 500,
    tick() {
      endTurn(chain, states, history, ends, first ? 1 : 0)
      first = false
      const now = history.pop()!
      inTurn.totals(ends.finish, now.finish)
      inTurn.totals(ends.alive, now.alive)
      inTurn.totals(ends.rolls, now.rolls)
      history.unshift(now)
      return now
    },
  })
}

/** What each state gets from its moves that end the turn. */
function endTurn(chain: TokenChain, states: Int32Array, history: Tick[], ends: Tick, own: number) {
  const { next, flags, probabilities } = chain
  const degree = probabilities.length
  for (const state of states) {
    let finish = 0
    let alive = 0
    let rolls = own
    for (let move = 0, at = state * degree; move < degree; move++, at++) {
      if (flags[at]! & EXTRA_ROLL) continue
      const earlier = history[flags[at]! >> MISSED_SHIFT]!
      const target = next[at]!
      const probability = probabilities[move]!
      finish += probability * earlier.finish[target]!
      alive += probability * earlier.alive[target]!
      rolls += probability * earlier.rolls[target]!
    }
    ends.finish[state] = finish
    ends.alive[state] = alive
    ends.rolls[state] = rolls
  }
}

/** Walks that stop when the turn does. The rolls that never earn another are joined into one move. */
function solveWithinTurn(chain: TokenChain, states: Int32Array, budget: Budget): Solver | null {
  const degree = chain.rolls.length
  const earning: number[] = []
  let others = 0
  chain.probabilities.forEach((probability, roll) => {
    if (states.some((state) => chain.flags[state * degree + roll]! & EXTRA_ROLL)) earning.push(roll)
    else others += probability
  })
  const probabilities = Float64Array.from([
    ...earning.map((roll) => chain.probabilities[roll]!),
    others,
  ])
  const next = new Int32Array(chain.states * probabilities.length).fill(chain.goal)
  const absorbing = new Uint8Array(chain.states).fill(1)
  for (const state of states) {
    absorbing[state] = 0
    earning.forEach((roll, move) => {
      const at = state * degree + roll
      if (chain.flags[at]! & EXTRA_ROLL) next[state * probabilities.length + move] = chain.next[at]!
    })
  }
  return makeSolver(chain, { states: chain.states, probabilities, next, absorbing }, budget)
}
