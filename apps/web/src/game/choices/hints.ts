import type { GameView } from '@ladders/protocol'
import { loadScript } from '../../browser/loading/scripts.ts'
import { choiceText } from '../../language/choice-text.ts'
import type { adviser } from './adviser.worker.ts'

const { say } = choiceText

/** The best step of a choice, and what each is worth. */
export type Hint = NonNullable<ReturnType<typeof adviser.weigh>>

/** Weighs a game's open choice in a worker. Gives `null` where the solvers cannot say. */
export function hintFor({ board, rules, setupKey, state }: GameView): Promise<Hint | null> {
  return loadScript(() => import('./adviser.ts'))
    .then(({ worker }) => worker.call((work) => work.weigh({ board, rules, setupKey }, state!)))
    .catch(() => null)
}

/** Such as `54.2% to win`, or `12.3 turns to go`. */
export function worthWords(
  { measure, options }: Pick<Hint, 'measure' | 'options'>,
  step: number,
): string {
  const { worth } = options.find((option) => option.step === step)!
  if (measure === 'turns') return say('hint.turns', { turns: Math.round(worth * 10) / 10 })
  const tenths = Math.round(worth * 1000)
  // The solver's own error is far below this, and anything more is not certain.
  const isCertain = Math.abs(worth - Math.round(worth)) < 1e-8
  return say('hint.chance', {
    percent: (isCertain ? Math.abs(tenths) : Math.min(999, Math.max(1, tenths))) / 10,
  })
}

export function hintWords(hint: Hint | null): string {
  if (!hint) return say('hint.none')
  if (hint.options.every(({ cost }) => cost === 0)) return say('hint.equal')
  const { best } = hint
  return say('hint.best', { back: best < 0, step: Math.abs(best), worth: worthWords(hint, best) })
}
