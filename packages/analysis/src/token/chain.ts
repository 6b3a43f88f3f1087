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
import { bytes, integers } from '../array-pool.ts'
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
/** What a move costs in steps, and how many more if states in mid-turn must be looked up. */
const MOVE_STEPS = 15
const MID_TURN_STEPS = 60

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
  const degree = rolls.length
  const mostStates = Math.min(MOST_STATES, Math.floor(MOST_MOVES / degree))
  const tooLarge = () => refuse(overBudget('moves'))
  if (squares > mostStates || !budget.spend(squares * degree * MOVE_STEPS)) return tooLarge()

  const partial: PartialChain = {
    next: integers(squares * degree),
    flags: bytes(squares * degree),
    allFlags: 0,
    midTurn: [],
    numbers: new Map(),
  }
  const { midTurn } = partial
  for (let state = 0; state < squares + midTurn.length; state++) {
    if (squares + midTurn.length > mostStates) return tooLarge()
    if (midTurn.length > 0 && !budget.spend(degree * MID_TURN_STEPS)) return tooLarge()
    if (state === goal) partial.next.fill(goal, goal * degree, (goal + 1) * degree)
    else if (state < squares) fillRow(partial, board, rules, rolls, state, state, 0)
    else {
      const key = midTurn[state - squares]!
      if (!Number.isSafeInteger(key)) return tooLarge()
      if (state * degree === partial.next.length)
        resize(partial, Math.min(mostStates, 2 * state) * degree)
      fillRow(partial, board, rules, rolls, state, key % squares, Math.floor(key / squares))
    }
  }
  if (partial.allFlags > 0xff) return refuse(overBudget('missedTurns'))

  const states = squares + midTurn.length
  if (partial.next.length > states * degree) resize(partial, states * degree)
  const probabilities = new Float64Array(degree)
  for (let roll = 0; roll < degree; roll++) probabilities[roll] = rolls[roll]!.probability
  const { next, flags, allFlags } = partial
  return ok({ size, goal, states, rolls, probabilities, next, flags, allFlags, midTurn })
}

/** A chain in the making. */
interface PartialChain {
  next: Int32Array
  flags: Uint8Array
  allFlags: number
  readonly midTurn: number[]
  /** The state of each entry in `midTurn`. */
  readonly numbers: Map<number, number>
}

function fillRow(
  partial: PartialChain,
  board: Board,
  rules: Rules,
  rolls: readonly PossibleRoll[],
  state: number,
  square: number,
  memory: number,
): void {
  const { next, flags } = partial
  for (let roll = 0, at = state * rolls.length; roll < rolls.length; roll++, at++) {
    const move = moveToken(board, rules, square, memory, rolls[roll]!)
    next[at] = move.memory === 0 ? move.to : midTurnState(partial, board, move.to, move.memory)
    if (!move.extraRoll && !move.captures && move.missTurns === 0) continue
    const flag =
      (move.extraRoll ? EXTRA_ROLL : 0) |
      (move.captures ? CAPTURES : 0) |
      (Math.min(move.missTurns, MOST_MISSED + 1) << MISSED_SHIFT)
    flags[at] = flag
    partial.allFlags |= flag
  }
}

function midTurnState(
  { midTurn, numbers }: PartialChain,
  { size }: Board,
  square: number,
  memory: number,
) {
  const key = memory * (size + 1) + square
  let state = numbers.get(key)
  if (state === undefined) {
    state = size + midTurn.push(key)
    numbers.set(key, state)
  }
  return state
}

function resize(partial: PartialChain, moves: number): void {
  const { next, flags } = partial
  partial.next = new Int32Array(moves)
  partial.flags = new Uint8Array(moves)
  partial.next.set(next.subarray(0, moves))
  partial.flags.set(flags.subarray(0, moves))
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
