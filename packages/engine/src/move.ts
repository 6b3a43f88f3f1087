import type { Board } from './board.ts'
import type { Roll } from './dice.ts'
import type { Effect, EffectOutcome } from './effects.ts'
import type { Rules } from './rules.ts'

/**
 * Why a roll left a token where it was, or was not played. It is forfeit at the turn rule's limit,
 * and after a wrong answer when every roll has a question.
 */
export type Hindrance = 'forfeit' | 'entry' | 'finish'

/** What one roll does to one token. */
export interface Move {
  /** Where the roll itself took the token. If that is not where it was, the jumps from here applied. */
  readonly landed: number
  /** Where the token ends. On the goal it has finished. */
  readonly to: number
  readonly hindrance: Hindrance | null
  readonly effect: Effect | undefined
  /** Whether other tokens on `to` go back to square 0. */
  readonly captures: boolean
  /** Whether the same player rolls next. */
  readonly extraRoll: boolean
  /** The turn rule's memory for that roll; 0 when the turn is over. */
  readonly memory: number
  /** How many turns the player now misses. */
  readonly missTurns: number
}

const NO_OUTCOME: EffectOutcome = {}

/**
 * Moves one token for one roll. A token's whole state is its square and the turn rule's memory.
 * The referee and all of analysis rest on this function, which runs millions of times a solve:
 * it has one exit and stays within V8's 460 bytes of bytecode for inlining, so that the result is
 * never allocated.
 *
 * `step` is one of {@link stepsOffered}, and is not checked. `right` is the answer, and is ignored
 * unless {@link isAsked}. Without it the token moves as if there were no questions.
 */
export function moveToken(
  board: Board,
  rules: Rules,
  from: number,
  memory: number,
  roll: Roll,
  step?: number,
  right?: boolean,
): Move {
  step ??= roll.total
  const verdict = rules.turn.judge(roll, from, memory)
  let landed = from
  let to = from
  let hindrance: Hindrance | null = null
  let effect: Effect | undefined
  let outcome = NO_OUTCOME

  if (verdict.forfeitTo !== undefined) {
    hindrance = 'forfeit'
    to = onBoard(board, verdict.forfeitTo)
  } else if (from === 0 && !enters(rules, step)) {
    hindrance = 'entry'
  } else {
    landed = land(board, rules, from, step)
    if (landed === from) hindrance = 'finish'
    else if (right === false && rules.ask === 'rolls') {
      hindrance = 'forfeit'
      landed = from
    } else {
      to = jump(board, rules, landed, right)
      effect = board.effectAt(to)
      if (effect !== undefined) {
        outcome = effect.apply(to, roll.total)
        to = onBoard(board, outcome.moveTo ?? to)
      }
    }
  }

  const playing = to !== board.goal
  const missTurns = playing ? (outcome.missTurns ?? 0) : 0
  const earned = verdict.next === 'again' || (verdict.next === 'pass' && outcome.rollAgain === true)
  const extraRoll = earned && playing && missTurns === 0 && hindrance !== 'forfeit'
  return {
    landed,
    to,
    hindrance,
    effect,
    captures: rules.capture && hindrance === null && playing && to !== 0,
    extraRoll,
    memory: extraRoll ? verdict.memory : 0,
    missTurns,
  }
}

function enters({ enterOn }: Rules, step: number): boolean {
  return enterOn === null || enterOn.includes(step)
}

function land(board: Board, rules: Rules, from: number, step: number): number {
  return onBoard(board, step > 0 ? rules.finish.land(from, step, board) : from + step)
}

/** A right answer escapes a jump that leads down, and a wrong one misses one that leads up. */
function jump(board: Board, rules: Rules, landed: number, right: boolean | undefined): number {
  const end = board.endFrom(landed)
  return right !== undefined && rules.ask === 'jumps' && right === end < landed ? landed : end
}

/**
 * The distinct steps that a roll offers, the greatest first. Two or more are a choice. Without a
 * choice rule, and for a roll that is lost at its limit, the total stands alone.
 */
export function stepsOffered(
  board: Board,
  rules: Rules,
  from: number,
  memory: number,
  roll: Roll,
): number[] {
  if (!rules.choice || rules.turn.judge(roll, from, memory).forfeitTo !== undefined) {
    return [roll.total]
  }
  // Sorted by insertion: analysis asks millions of times, for two or three steps.
  const steps: number[] = []
  for (const step of rules.choice.steps(roll, from, board)) {
    if (steps.includes(step)) continue
    let place = steps.length
    for (; place > 0 && steps[place - 1]! < step; place--) steps[place] = steps[place - 1]!
    steps[place] = step
  }
  if (steps.length === 0) throw new RangeError('A choice rule must offer a step.')
  return steps
}

/** Whether a question is asked before the token takes a step. */
export function isAsked(
  board: Board,
  rules: Rules,
  from: number,
  memory: number,
  roll: Roll,
  step?: number,
): boolean {
  if (!rules.ask) return false
  const { landed, hindrance } = moveToken(board, rules, from, memory, roll, step)
  return hindrance === null && (rules.ask === 'rolls' || board.endFrom(landed) !== landed)
}

function onBoard(board: Board, square: number): number {
  return square >>> 0 === square && square <= board.size ? square : offBoard(board, square)
}

function offBoard(board: Board, square: number): never {
  throw new RangeError(`A rule sent a token to ${square}, which is not from 0 to ${board.size}.`)
}
