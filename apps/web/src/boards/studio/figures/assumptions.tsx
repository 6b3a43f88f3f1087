import { DEFAULT_ACCURACY } from '@ladders/analysis'
import type { HouseRules } from '@ladders/engine'
import type { ReactNode } from 'react'
import { percent } from '../../../analysis/charts/number-words.ts'
import { useAccuracy } from './accuracy.ts'

type Decisions = Pick<HouseRules, 'choose' | 'ask'>

/** What a figure takes of the players, such as ` with best play`, to end a phrase. Empty in a game of luck. */
export function withPlay({ choose, ask }: Decisions, accuracy: number = DEFAULT_ACCURACY): string {
  const parts = [choose && 'best play', ask && `${percent(accuracy, 0)} of answers right`]
  return choose || ask ? ` with ${parts.filter(Boolean).join(' and ')}` : ''
}

/** The same in full, under a set of figures. */
export function Assumptions({ rules, players }: { rules: Decisions; players: number }): ReactNode {
  const accuracy = useAccuracy()
  if (!rules.choose && !rules.ask) return null
  return (
    <p className="text-muted text-sm">
      Worked out{withPlay(rules, accuracy)}.
      {rules.choose && ' Each picks the move that finishes soonest on average.'}
      {rules.choose && players === 2 && ' For the chances, both play to win.'}
    </p>
  )
}
