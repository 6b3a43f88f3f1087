import {
  type Faces,
  moveToken,
  ok,
  type Refusal,
  type Result,
  type Roll,
  refuse,
  rollOf,
  stepsOffered,
} from '@ladders/engine'
import { type BoardInput, type InvalidInput, type RulesInput, readInput } from '../options.ts'
import { stateAt } from '../token/chain.ts'

/** Best play on one board under some rules. It can be posted to another thread. */
export interface BestPlay {
  /** From the start. */
  readonly expectedTurns: number
  readonly accuracy: number
  /** Every roll that the rules can tell apart. */
  readonly rolls: readonly (Roll & { readonly probability: number })[]
  /**
   * By square, then by state in `midTurn`: the turns expected from there, the present one included.
   * `NaN` where some play can be trapped, which no game reaches.
   */
  readonly turns: Float64Array
  /** At `square * rolls.length + roll`, and likewise in mid-turn: the best step. 0 on the goal. */
  readonly steps: Int32Array
  readonly size: number
  /** The states in which the turn rule remembers something, each as `memory * (size + 1) + square`. */
  readonly midTurn: readonly number[]
}

/** A token that has just rolled. */
export interface RolledToken {
  readonly square: number
  readonly faces: Faces
  /** The game state's `memory`. By default 0, as at the start of a turn. */
  readonly memory?: number | undefined
}

/** A step on offer, and what it is worth. */
export interface RatedStep {
  readonly step: number
  /** Where it takes the token, before and after any jump, as if there were no question. */
  readonly landed: number
  readonly to: number
  /** The turns expected if it is taken and best play follows, the present one included. */
  readonly turns: number
  /** True of the one step that best play takes. */
  readonly best: boolean
}

/**
 * The steps that a roll offers, the greatest first, with what each is worth. It solves nothing.
 * The board and rules are those that `best` was found for.
 */
export function rateSteps(
  boardInput: BoardInput,
  rulesInput: RulesInput,
  best: BestPlay,
  { square, faces, memory = 0 }: RolledToken,
): Result<RatedStep[], InvalidInput | Refusal<'foreign-state'>> {
  const input = readInput(boardInput, rulesInput)
  if (!input.ok) return input
  const { board, rules } = input.value
  const state = stateAt(best, square, memory)
  const fits = best.size === board.size && square !== board.goal && best.turns[state]! >= 0
  const index = fits && Array.isArray(faces) ? findRoll(best.rolls, faces) : -1
  if (index < 0) return foreign()
  const roll = rollOf(faces)

  function turnsAfter(step: number, right: boolean): number {
    const move = moveToken(board, rules, square, memory, roll, step, right)
    const later = best.turns[stateAt(best, move.to, move.memory)]!
    return later + (move.extraRoll ? 0 : 1 + move.missTurns)
  }
  const rated = stepsOffered(board, rules, square, memory, roll).map((step) => {
    const { landed, to } = moveToken(board, rules, square, memory, roll, step)
    let turns = turnsAfter(step, true)
    if (best.accuracy < 1) turns += (1 - best.accuracy) * (turnsAfter(step, false) - turns)
    return { step, landed, to, turns, best: step === best.steps[state * best.rolls.length + index] }
  })
  return rated.some((step) => step.best) && rated.every(({ turns }) => turns >= 0)
    ? ok(rated)
    : foreign()
}

/** One listed roll may stand for all with its faces in any order, or for all with its total. */
function findRoll(rolls: readonly Roll[], faces: Faces): number {
  const { total, doubles } = rollOf(faces)
  const sorted = `${faces.toSorted()}`
  let found = -1
  let closest = 0
  rolls.forEach((roll, index) => {
    if (roll.total !== total || roll.doubles !== doubles) return
    const likeness =
      1 + Number(`${roll.faces.toSorted()}` === sorted) + Number(`${roll.faces}` === `${faces}`)
    if (likeness > closest) [found, closest] = [index, likeness]
  })
  return found
}

function foreign(): Result<never, Refusal<'foreign-state'>> {
  const message =
    'No game on the board that was solved, under its rules, has that roll on that square.'
  return refuse({ code: 'foreign-state', message })
}
