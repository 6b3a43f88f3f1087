import { ok, type Refusal, type Result, refuse } from '@ladders/engine'
import { overBudget, type Task } from './budget.ts'

/**
 * Why a figure cannot be given: a token can be stranded, tokens must or can choose to block each other
 * for ever, the work would pass the budget, the figure is beyond a double's range, or rounding would
 * spoil it.
 */
export type NoFigure = Refusal<
  'trap' | 'endless-capture' | 'stalemate' | 'over-budget' | 'overflow' | 'rounding'
>

/** A figure, or why there is none. */
export type Figure<Value> = Result<Value, NoFigure>

/** Above this, a solve may have lost digits to underflow on the way. */
const LARGEST = 1e290

export const OVERFLOW: Figure<never> = {
  ok: false,
  error: {
    code: 'overflow',
    message: 'Some part of this board takes over 1e290 rolls to pass, which overflows.',
  },
}

export const ROUNDING: Figure<never> = {
  ok: false,
  error: {
    code: 'rounding',
    message: 'The length varies so little beside its mean that rounding would hide the spread.',
  },
}

export const STALEMATE: { readonly ok: false; readonly error: NoFigure } = {
  ok: false,
  error: {
    code: 'stalemate',
    message:
      'Players who play to win can hold each other up for ever, so neither has a fixed chance to win.',
  },
}

export function inRange(value: number): Figure<number> {
  return value <= LARGEST ? ok(value) : OVERFLOW
}

export function tooMuchWork(task: Task): Figure<never> {
  return refuse(overBudget(task))
}

/** The figure that follows from another, or the same reason. */
export function derive<From, To>(
  figure: Figure<From>,
  next: (value: From) => Figure<To>,
): Figure<To> {
  return figure.ok ? next(figure.value) : figure
}

/** Each figure's value, or `null` with an entry in `reasons`. */
export function settle<Values>(figures: { [Key in keyof Values]: Figure<Values[Key]> }): {
  [Key in keyof Values]: Values[Key] | null
} & { reasons: { [Key in keyof Values]?: NoFigure } } {
  const values: Record<string, unknown> = {}
  const reasons: Record<string, NoFigure> = {}
  for (const [key, figure] of Object.entries<Figure<unknown>>(figures)) {
    values[key] = figure.ok ? figure.value : null
    if (!figure.ok) reasons[key] = figure.error
  }
  return { ...values, reasons } as ReturnType<typeof settle<Values>>
}
