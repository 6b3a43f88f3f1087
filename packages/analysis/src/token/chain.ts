import {
  type Board,
  type Faces,
  type Move,
  moveToken,
  type PossibleRoll,
  type Refusal,
  type Rules,
} from '@ladders/engine'

/** In a move's flags: the same player rolls next. */
export const EXTRA_ROLL = 1
/** In a move's flags: other tokens on the square reached go back to 0. */
export const CAPTURES = 2
/** A move's flags, shifted right by this, are the turns that the player now misses. */
export const MISSED_SHIFT = 2
/** The most turns that one move can make a player miss. */
export const MOST_MISSED: number = 0xff >> MISSED_SHIFT

/** In a move's decisions: its step was one of several. */
export const CHOSEN = 1
/** In a move's decisions: a question was asked. */
export const ASKED = 2

/** A roll, with the answer to any question that follows it, and the chance of the two together. */
export interface Column extends PossibleRoll {
  readonly right?: boolean
}

/**
 * Moves of one token, as the engine makes them. A state is a square and the turn rule's memory.
 * States 0 to `size` are those squares with no memory, so a turn always starts on one of them.
 * Move `state * rolls.length + column` is that column from that state. The goal leads only to itself.
 */
export interface MoveTable {
  readonly size: number
  readonly goal: number
  readonly states: number
  /** By column. A roll has one for each answer, the right one first, whether or not it is asked for. */
  readonly rolls: readonly Column[]
  /** By move: the state that it leads to. */
  readonly next: Int32Array
  /** By move: {@link EXTRA_ROLL}, {@link CAPTURES} and the turns missed. */
  readonly flags: Uint8Array
  /** The flags of all moves, joined with `|`. */
  readonly allFlags: number
  /** The states above `size`, in order, each as `memory * (size + 1) + square`. */
  readonly midTurn: readonly number[]
  /** By move: the step taken. `null` under rules with no decisions. */
  readonly steps: Int32Array | null
  /** By move: {@link CHOSEN} and {@link ASKED}. `null` under rules with no decisions. */
  readonly decisions: Uint8Array | null
  /** The table of every choice, if this holds only some, which need not reach all states in mid-turn. */
  readonly whole?: MoveTable
}

/** Moves that chance alone picks between: there is no choice, or a way of choosing is fixed. */
export interface TokenChain extends MoveTable {
  /** By column. */
  readonly probabilities: Float64Array
}

/**
 * The moves for every choice. A roll's options lie side by side, the greatest step first, each with
 * a column for each answer. Where a state offers fewer than the roll has room for, the last repeats.
 */
export interface ChoiceTable extends MoveTable {
  readonly dice: readonly PossibleRoll[]
  /** The chance of a right answer, and of a wrong one if it has any. Without questions, 1 alone. */
  readonly answers: readonly number[]
  /** By roll: its first column. One more entry ends the last. */
  readonly starts: Int32Array
}

/** All that a token can do. */
export type TokenMoves = TokenChain | ChoiceTable

/** The dice do not state their outcomes, or have too many to list. */
export type UnknownDice = Refusal<'unknown-dice'>

export function hasChoices(moves: TokenMoves): moves is ChoiceTable {
  return 'starts' in moves
}

export function probabilitiesOf(columns: readonly Column[]): Float64Array {
  const probabilities = new Float64Array(columns.length)
  for (let at = 0; at < columns.length; at++) probabilities[at] = columns[at]!.probability
  return probabilities
}

/** The turns that a move completes: none if the player rolls again, and any that are then missed. */
export function turnsTaken(flags: number): number {
  return flags & EXTRA_ROLL ? 0 : 1 + (flags >> MISSED_SHIFT)
}

/** A roll, with the step if there was a choice, and the answer if there was a question. */
export interface PlayedRoll {
  readonly faces: Faces
  readonly step?: number
  readonly right?: boolean
}

/** What the referee takes to make a move. */
export function decidedRoll({ rolls, steps, decisions }: MoveTable, move: number): PlayedRoll {
  const { faces, right } = rolls[move % rolls.length]!
  const decided = decisions?.[move] ?? 0
  return {
    faces,
    ...((decided & CHOSEN) !== 0 && { step: steps![move]! }),
    ...((decided & ASKED) !== 0 && { right: right! }),
  }
}

/** Asks the engine for a move again, for what the table leaves out, such as where it lands. */
export function remakeMove(board: Board, rules: Rules, table: MoveTable, move: number): Move {
  const state = Math.floor(move / table.rolls.length)
  const column = table.rolls[move - state * table.rolls.length]!
  const square = squareOfState(table, state)
  const memory = memoryOfState(table, state)
  return moveToken(board, rules, square, memory, column, table.steps?.[move], column.right)
}

/** The square on which a state stands. */
export function squareOfState({ size, midTurn }: MoveTable, state: number): number {
  return state <= size ? state : midTurn[state - size - 1]! % (size + 1)
}

/** The turn rule's memory in a state. */
export function memoryOfState({ size, midTurn }: MoveTable, state: number): number {
  return state <= size ? 0 : Math.floor(midTurn[state - size - 1]! / (size + 1))
}

const midTurnStates = /* @__PURE__ */ new WeakMap<readonly number[], Map<number, number>>()

/** The state for a square and a memory, or -1 if the rules' dice never lead there. */
export function stateAt(
  { size, midTurn }: Pick<MoveTable, 'size' | 'midTurn'>,
  square: number,
  memory: number,
): number {
  if (!Number.isInteger(square) || square < 0 || square > size) return -1
  if (memory === 0) return square
  const states =
    midTurnStates.get(midTurn) ?? new Map(midTurn.map((key, at) => [key, size + 1 + at]))
  midTurnStates.set(midTurn, states)
  return states.get(memory * (size + 1) + square) ?? -1
}
