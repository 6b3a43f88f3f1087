import {
  type Board,
  moveToken,
  ok,
  type PossibleRoll,
  possibleRolls,
  type Refusal,
  type Result,
  type Rules,
  refuse,
} from '@ladders/engine'
import { Budget, type OverBudget, overBudget } from '../budget.ts'

/** In a move's flags: the same player rolls next. */
export const EXTRA_ROLL = 1
/** In a move's flags: other tokens on the square reached go back to 0. */
export const CAPTURES = 2
/** A move's flags, shifted right by this, are the turns that the player now misses. */
export const MISSED_SHIFT = 2
/** The most turns that one move can make a player miss. */
export const MOST_MISSED: number = 0xff >> MISSED_SHIFT

const MOST_MOVES = 40_000_000
const MOST_STATES = 4_000_000
/** What a call to the engine, and a look-up of a state in mid-turn, cost in steps. */
const MOVE_STEPS = 10
const MID_TURN_STEPS = 300

/**
 * Every move of one token, as the engine makes it. A state is a square and the turn rule's memory.
 * States 0 to `size` are those squares with no memory, so a turn always starts on one of them.
 * Move `state * rolls.length + roll` is that roll from that state. The goal leads only to itself.
 */
export interface TokenChain {
  readonly size: number
  readonly goal: number
  readonly states: number
  readonly rolls: readonly PossibleRoll[]
  /** By roll. */
  readonly probabilities: Float64Array
  /** By move: the state that it leads to. */
  readonly next: Int32Array
  /** By move: {@link EXTRA_ROLL}, {@link CAPTURES} and the turns missed. */
  readonly flags: Uint8Array
  /** The flags of all moves, joined with `|`. */
  readonly allFlags: number
  /** The states above `size`, in order, each as `memory * (size + 1) + square`. */
  readonly midTurn: readonly number[]
}

/** The dice do not state their outcomes, or have too many to list. */
export type UnknownDice = Refusal<'unknown-dice'>

/** Tabulates a token's moves from every square, by asking the engine for each. */
export function compileChain(
  board: Board,
  rules: Rules,
  budget: Budget = new Budget(),
): Result<TokenChain, UnknownDice | OverBudget> {
  const listed = listRolls(rules)
  if (!listed.ok) return listed
  const rolls = listed.value
  const { size, goal } = board
  const squares = size + 1
  const mostStates = Math.min(MOST_STATES, Math.floor(MOST_MOVES / rolls.length))
  const tooLarge = () => refuse(overBudget('Listing the moves of this board under these rules'))
  if (squares > mostStates || !budget.spend(squares * rolls.length * MOVE_STEPS)) return tooLarge()

  let next: Int32Array = new Int32Array(squares * rolls.length)
  let flags: Uint8Array = new Uint8Array(next.length)
  let allFlags = 0
  const midTurn: number[] = []
  const midTurnStates = new Map<number, number>()

  for (let state = 0, at = 0; state < squares + midTurn.length; state++) {
    let square = state
    let memory = 0
    if (state === goal) {
      next.fill(goal, at, at + rolls.length)
      at += rolls.length
      continue
    }
    if (state >= squares) {
      const key = midTurn[state - squares]!
      if (!Number.isSafeInteger(key) || squares + midTurn.length > mostStates) return tooLarge()
      if (!budget.spend(rolls.length * MOVE_STEPS + MID_TURN_STEPS)) return tooLarge()
      square = key % squares
      memory = (key - square) / squares
      if (at === next.length) {
        const room = Math.min(mostStates, Math.max(2 * state, squares + midTurn.length))
        next = copyInto(new Int32Array(room * rolls.length), next)
        flags = copyInto(new Uint8Array(room * rolls.length), flags)
      }
    }
    for (let roll = 0; roll < rolls.length; roll++, at++) {
      const move = moveToken(board, rules, square, memory, rolls[roll]!)
      let target = move.to
      if (move.memory !== 0) {
        const key = move.memory * squares + move.to
        target = midTurnStates.get(key) ?? squares + midTurn.length
        if (target === squares + midTurn.length) {
          midTurnStates.set(key, target)
          midTurn.push(key)
        }
      }
      if (move.missTurns > MOST_MISSED) {
        return refuse(overBudget(`Missing over ${MOST_MISSED} turns at once`))
      }
      const flag =
        (move.extraRoll ? EXTRA_ROLL : 0) |
        (move.captures ? CAPTURES : 0) |
        (move.missTurns << MISSED_SHIFT)
      next[at] = target
      flags[at] = flag
      allFlags |= flag
    }
  }

  const states = squares + midTurn.length
  if (midTurn.length > 0) {
    next = next.subarray(0, states * rolls.length)
    flags = flags.subarray(0, states * rolls.length)
  }
  const probabilities = new Float64Array(rolls.length)
  for (let roll = 0; roll < rolls.length; roll++) probabilities[roll] = rolls[roll]!.probability
  return ok({ size, goal, states, rolls, probabilities, next, flags, allFlags, midTurn })
}

/** The square on which a state stands. */
export function squareOfState({ size, midTurn }: TokenChain, state: number): number {
  return state <= size ? state : midTurn[state - size - 1]! % (size + 1)
}

/** The turn rule's memory in a state. */
export function memoryOfState({ size, midTurn }: TokenChain, state: number): number {
  return state <= size ? 0 : Math.floor(midTurn[state - size - 1]! / (size + 1))
}

/** The state for a square and a memory, or -1 if the rules' dice never lead there. */
export function stateAt({ size, midTurn }: TokenChain, square: number, memory: number): number {
  if (!Number.isInteger(square) || square < 0 || square > size) return -1
  if (memory === 0) return square
  const index = midTurn.indexOf(memory * (size + 1) + square)
  return index < 0 ? -1 : size + 1 + index
}

function listRolls(rules: Rules): Result<PossibleRoll[], UnknownDice> {
  const unknown = (message: string) => refuse({ code: 'unknown-dice', message })
  let rolls: PossibleRoll[] | null
  try {
    rolls = possibleRolls(rules)
  } catch (error) {
    if (error instanceof RangeError) return unknown(error.message)
    throw error
  }
  if (!rolls) return unknown('These dice do not state their outcomes, so they cannot be analysed.')
  let sum = 0
  for (const { probability } of rolls) sum += probability >= 0 ? probability : Number.NaN
  if (Math.abs(sum - 1) <= 1e-9) return ok(rolls)
  return unknown("The chances of the dice's outcomes must be 0 or more, and sum to 1.")
}

function copyInto<Table extends Int32Array | Uint8Array>(larger: Table, table: Table): Table {
  larger.set(table)
  return larger
}
