import { squareOfState, type TokenChain } from '../token/chain.ts'
import { listMarked, reachableFrom } from '../token/graph.ts'

/** In a move: the token has reached the goal. The eight bits below are the chain's flags. */
export const FINISHES = 0x100
/** A move, shifted right by this, is the state that it leads to. */
export const STATE_SHIFT = 9

/**
 * A token's chain cut down to what a game can use, since every state and roll left out lets a
 * table of the same size look further ahead. States are numbered afresh, in the chain's order.
 */
export interface Moves {
  readonly states: number
  /** The goal's state, or -1 if no rolls lead there. */
  readonly goal: number
  /** The chain's rolls that differ in what they do. Each stands for all that do the same. */
  readonly rolls: readonly number[]
  /** By place in `rolls`. */
  readonly chances: readonly number[]
  /** At `state * rolls.length + roll`. */
  readonly table: Int32Array
  /** By state. */
  readonly squares: Int32Array
  /** By state of the chain: its number here, or -1 if it cannot be reached. */
  readonly numbers: Int32Array
}

export function listMoves(chain: TokenChain, starts: readonly number[]): Moves {
  const kept = listMarked(reachableFrom(chain, starts))
  const numbers = new Int32Array(chain.states).fill(-1)
  for (let state = 0; state < kept.length; state++) numbers[kept[state]!] = state
  const { rolls, chances } = distinctRolls(chain, kept)

  const table = new Int32Array(kept.length * rolls.length)
  for (let state = 0, at = 0; state < kept.length; state++) {
    const first = kept[state]! * chain.rolls.length
    for (let roll = 0; roll < rolls.length; roll++) {
      const target = chain.next[first + rolls[roll]!]!
      const finishes = target === chain.goal ? FINISHES : 0
      table[at++] =
        (numbers[target]! << STATE_SHIFT) | finishes | chain.flags[first + rolls[roll]!]!
    }
  }
  const squares = kept.map((state) => squareOfState(chain, state))
  return {
    states: kept.length,
    goal: numbers[chain.goal]!,
    rolls,
    chances,
    table,
    squares,
    numbers,
  }
}

/** Joins rolls that move a token alike from every state, such as 1+3 and 2+2 when doubles earn nothing. */
function distinctRolls(chain: TokenChain, kept: Int32Array): Pick<Moves, 'rolls' | 'chances'> {
  const { next, flags } = chain
  const width = chain.rolls.length
  const alike = (one: number, other: number) =>
    kept.every((state) => {
      const row = state * width
      return next[row + one] === next[row + other] && flags[row + one] === flags[row + other]
    })

  const rolls: number[] = []
  const chances: number[] = []
  const placesByTotal = new Map<number, number[]>()
  for (const [roll, { total, probability }] of chain.rolls.entries()) {
    const places = placesByTotal.get(total) ?? []
    placesByTotal.set(total, places)
    const twin = places.find((place) => alike(rolls[place]!, roll))
    if (twin !== undefined) chances[twin]! += probability
    else {
      places.push(rolls.length)
      rolls.push(roll)
      chances.push(probability)
    }
  }
  return { rolls, chances }
}

/** How a kernel packs what a word does to a token into 32 bits. */
export interface StepFormat {
  /** The step of no rolls from a state. */
  begin(state: number): number
  /** The state in which a step leaves the token, or -1 if it has finished. */
  stateAfter(step: number): number
  /** A step of `made` rolls, with one more move. */
  extend(step: number, move: number, made: number): number
}

/**
 * What each word of `length` rolls does from each state, at `state * words + word`: the token's
 * moves, joined end to end. Rolls that follow the goal in a word are never made.
 */
export function joinSteps(moves: Moves, length: number, format: StepFormat): Int32Array {
  const width = moves.rolls.length
  let steps = Int32Array.from({ length: moves.states }, (_, state) => format.begin(state))
  for (let made = 0; made < length; made++) {
    const longer = new Int32Array(steps.length * width)
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at]!
      const state = format.stateAfter(step)
      for (let roll = 0; roll < width; roll++) {
        longer[at * width + roll] =
          state < 0 ? step : format.extend(step, moves.table[state * width + roll]!, made)
      }
    }
    steps = longer
  }
  return steps
}
