import {
  type Board,
  isAsked,
  moveToken,
  ok,
  type PossibleRoll,
  possibleRolls,
  type Result,
  type Rules,
  refuse,
  stepsOffered,
} from '@ladders/engine'
import { bytes, integers } from '../array-pool.ts'
import { type Budget, type OverBudget, overBudget } from '../budget.ts'
import {
  ASKED,
  CAPTURES,
  CHOSEN,
  type Column,
  EXTRA_ROLL,
  MISSED_SHIFT,
  MOST_MISSED,
  type MoveTable,
  probabilitiesOf,
  type TokenMoves,
  type UnknownDice,
} from './chain.ts'

/** The most moves in a table. */
export const MOST_MOVES = 40_000_000
const MOST_STATES = 4_000_000
/** What a move costs in steps, and how many more if states in mid-turn must be looked up. */
const MOVE_STEPS = 15
const MID_TURN_STEPS = 60
/** What listing a roll by its faces costs, as a choice of step may need. */
const LISTING_STEPS = 1000

/** What a table is made from. */
interface Source {
  readonly board: Board
  readonly rules: Rules
  readonly dice: readonly PossibleRoll[]
  readonly answers: readonly number[]
  /** By roll: the most steps that it has been seen to offer. */
  readonly widths: number[]
}

/** A table in the making. */
interface PartialTable {
  next: Int32Array
  flags: Uint8Array
  steps: Int32Array | null
  decisions: Uint8Array | null
  allFlags: number
  readonly midTurn: number[]
  /** The state of each entry in `midTurn`. */
  readonly numbers: Map<number, number>
}

/** Tabulates a token's moves from every square, for every choice and answer, by asking the engine. */
export function compileMoves(
  board: Board,
  rules: Rules,
  accuracy: number,
  budget: Budget,
): Result<TokenMoves, UnknownDice | OverBudget> {
  const listed = listRolls(rules)
  if (!listed.ok) return listed
  const dice = listed.value
  if (rules.choice && !budget.spend(LISTING_STEPS * dice.length)) return refuse(overBudget('moves'))
  const answers = rules.ask && accuracy < 1 ? [accuracy, 1 - accuracy] : [1]
  const source = { board, rules, dice, answers, widths: dice.map(() => 1) }
  // The last square shows how wide the built-in choices get. A wider one means starting again.
  if (rules.choice) widen(source, board.size === board.goal ? board.size - 1 : board.size, 0)
  let table = tabulate(source, budget)
  while (!table) table = tabulate(source, budget)
  if (!table.ok) return table

  if (table.value.rolls.length === dice.length * answers.length) {
    return ok(Object.assign(table.value, { probabilities: probabilitiesOf(table.value.rolls) }))
  }
  const starts = new Int32Array(dice.length + 1)
  source.widths.forEach((width, roll) => {
    starts[roll + 1] = starts[roll]! + width * answers.length
  })
  return ok({ ...table.value, dice, answers, starts })
}

/** `null` if some roll turned out to offer more steps than it had room for. */
function tabulate(source: Source, budget: Budget): Result<MoveTable, OverBudget> | null {
  const { board, rules } = source
  const { size, goal } = board
  const decides = Boolean(rules.choice || rules.ask)
  const rolls = decides ? listColumns(source) : source.dice
  const squares = size + 1
  const degree = rolls.length
  const mostStates = Math.min(MOST_STATES, Math.floor(MOST_MOVES / degree))
  const tooLarge = () => refuse(overBudget('moves'))
  const moveSteps = decides ? 2 * MOVE_STEPS : MOVE_STEPS
  if (squares > mostStates || !budget.spend(squares * degree * moveSteps)) return tooLarge()

  const partial: PartialTable = {
    next: integers(squares * degree),
    flags: bytes(squares * degree),
    steps: decides ? integers(squares * degree) : null,
    decisions: decides ? bytes(squares * degree) : null,
    allFlags: 0,
    midTurn: [],
    numbers: new Map(),
  }
  const { midTurn } = partial
  for (let state = 0; state < squares + midTurn.length; state++) {
    if (squares + midTurn.length > mostStates) return tooLarge()
    if (midTurn.length > 0 && !budget.spend(degree * MID_TURN_STEPS)) return tooLarge()
    const first = state * degree
    let square = state
    let memory = 0
    if (state >= squares) {
      const key = midTurn[state - squares]!
      if (!Number.isSafeInteger(key)) return tooLarge()
      if (first === partial.next.length) resize(partial, Math.min(mostStates, 2 * state) * degree)
      square = key % squares
      memory = Math.floor(key / squares)
    }
    if (state === goal) partial.next.fill(goal, first, first + degree)
    else if (decides && !listOptions(partial, source, first, square, memory)) {
      widen(source, square, memory)
      return null
    } else fillRow(partial, source, rolls, first, square, memory)
  }
  if (partial.allFlags > 0xff) return refuse(overBudget('missedTurns'))

  const states = squares + midTurn.length
  if (partial.next.length > states * degree) resize(partial, states * degree)
  const { next, flags, allFlags, steps, decisions } = partial
  return ok({ size, goal, states, rolls, next, flags, allFlags, midTurn, steps, decisions })
}

function listColumns({ rules, dice, answers, widths }: Source): Column[] {
  return dice.flatMap((roll, index) => {
    const option = answers.map((chance, answer) =>
      rules.ask ? { ...roll, probability: roll.probability * chance, right: answer === 0 } : roll,
    )
    return new Array<Column[]>(widths[index]!).fill(option).flat()
  })
}

function widen({ board, rules, dice, widths }: Source, square: number, memory: number): void {
  dice.forEach((roll, index) => {
    const offered = stepsOffered(board, rules, square, memory, roll)
    widths[index] = Math.max(widths[index]!, offered.length)
  })
}

/** Fills in a row's steps and decisions. `false` if a roll offers more steps than it has room for. */
function listOptions(
  partial: PartialTable,
  { board, rules, dice, answers, widths }: Source,
  first: number,
  square: number,
  memory: number,
): boolean {
  const steps = partial.steps!
  const decisions = partial.decisions!
  for (let index = 0, at = first; index < dice.length; index++) {
    const roll = dice[index]!
    const offered = stepsOffered(board, rules, square, memory, roll)
    if (offered.length > widths[index]!) return false
    for (let option = 0; option < widths[index]!; option++) {
      const step = offered[Math.min(option, offered.length - 1)]!
      const asked = isAsked(board, rules, square, memory, roll, step)
      for (let answer = 0; answer < answers.length; answer++, at++) {
        steps[at] = step
        decisions[at] = (offered.length > 1 ? CHOSEN : 0) | (asked ? ASKED : 0)
      }
    }
  }
  return true
}

/** It makes no other call, which leaves the compiler room to inline `moveToken`. */
function fillRow(
  partial: PartialTable,
  { board, rules }: Source,
  columns: readonly Column[],
  first: number,
  square: number,
  memory: number,
): void {
  const { next, flags, steps } = partial
  for (let index = 0, at = first; index < columns.length; index++, at++) {
    const column = columns[index]!
    const move = moveToken(board, rules, square, memory, column, steps?.[at], column.right)
    if (move.memory === 0) next[at] = move.to
    else {
      const key = move.memory * (board.size + 1) + move.to
      let state = partial.numbers.get(key)
      if (state === undefined) {
        state = board.size + partial.midTurn.push(key)
        partial.numbers.set(key, state)
      }
      next[at] = state
    }
    if (!move.extraRoll && !move.captures && move.missTurns === 0) continue
    const flag =
      (move.extraRoll ? EXTRA_ROLL : 0) |
      (move.captures ? CAPTURES : 0) |
      (Math.min(move.missTurns, MOST_MISSED + 1) << MISSED_SHIFT)
    flags[at] = flag
    partial.allFlags |= flag
  }
}

function resize(partial: PartialTable, moves: number): void {
  function copy<Cells extends Int32Array | Uint8Array>(cells: Cells, into: Cells): Cells {
    into.set(cells.subarray(0, moves))
    return into
  }
  partial.next = copy(partial.next, new Int32Array(moves))
  partial.flags = copy(partial.flags, new Uint8Array(moves))
  partial.steps &&= copy(partial.steps, new Int32Array(moves))
  partial.decisions &&= copy(partial.decisions, new Uint8Array(moves))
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
