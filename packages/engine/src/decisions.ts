import { applyRoll, type Played } from './apply-roll.ts'
import type { Board } from './board.ts'
import type { Roll } from './dice.ts'
import { type Fields, notAChoice } from './input.ts'
import { isAsked, stepsOffered } from './move.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { Rules } from './rules.ts'
import type { GameState } from './state.ts'
import type { Decision, Option } from './turn.ts'

/**
 * A roll that cannot be played as given. Without a `reason`, no dice could show its faces. The
 * reasons are `needs-step`, `wrong-step`, `needs-answer`, `no-question`, `decision-open` and
 * `no-decision`.
 */
export type InvalidRoll = Refusal<'invalid-roll'>

/** A roll that waits for the decision in its state. */
export interface Undecided {
  readonly state: GameState & { readonly decision: Decision }
  readonly turn: null
}

/** Checks a step and an answer against what a roll offers. The first that is missing is left open. */
export function playDecisions(
  board: Board,
  rules: Rules,
  state: GameState,
  roll: Roll,
  chosen: number | undefined,
  right: boolean | undefined,
): Result<Played | Undecided, InvalidRoll> {
  const { decision, memory } = state
  const { faces } = roll
  if (decision && `${decision.faces}` !== `${faces}`) return refuseSecondRoll()
  const from = state.squares[state.seat!]!
  const asks = (step: number) => isAsked(board, rules, from, memory, roll, step)
  const option = (step: number, right?: boolean): Option => ({
    ...applyRoll(board, rules, state, roll, step, right).turn,
    step,
    ...(right === undefined ? asks(step) && { asks: true } : { right }),
  })
  const wait = (kind: Decision['kind'], options: Option[]) =>
    ok({ state: { ...state, decision: { kind, faces, options } }, turn: null })

  const offered = stepsOffered(board, rules, from, memory, roll)
  const steps = decision?.kind === 'question' ? [decision.options[0]!.step] : offered
  if (chosen === undefined && steps.length > 1)
    return wait(
      'choice',
      steps.map((step) => option(step)),
    )
  const step = chosen ?? steps[0]!
  if (!steps.includes(step)) return refuseStep('wrong-step', steps, step)
  if (asks(step)) {
    if (typeof right !== 'boolean')
      return wait('question', [option(step, true), option(step, false)])
  } else if (right !== undefined) return invalid('This move has no question.', 'no-question')

  const played = applyRoll(board, rules, state, roll, step, right)
  return ok({
    state: played.state,
    turn: {
      ...played.turn,
      ...(offered.length > 1 && { step }),
      ...(right !== undefined && { right }),
    },
  })
}

function invalid(message: string, reason: string, params?: Fields): Result<never, InvalidRoll> {
  return refuse({ code: 'invalid-roll', reason, message, params })
}

function refuseStep(reason: string, steps: number[], step?: number): Result<never, InvalidRoll> {
  const [text, params] = notAChoice(step, steps)
  return invalid(`The step ${text}.`, reason, params)
}

export function refuseSecondRoll(): Result<never, InvalidRoll> {
  return invalid('The last roll waits for a decision.', 'decision-open')
}

export function refuseUndecided(decision: Decision | undefined): Result<never, InvalidRoll> {
  if (!decision) return invalid('There is nothing to decide.', 'no-decision')
  return decision.kind === 'choice'
    ? refuseStep(
        'needs-step',
        decision.options.map(({ step }) => step),
      )
    : invalid('This move needs an answer, right or wrong.', 'needs-answer')
}
