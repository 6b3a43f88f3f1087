import { DEFAULT_ACCURACY } from '@ladders/analysis'
import type { HouseRules } from '@ladders/engine'
import type { ReactNode } from 'react'
import { percent } from '../../../analysis/charts/number-words.ts'

type Decisions = Pick<HouseRules, 'choose' | 'ask'>

/** What a figure takes of the players, such as ` with best play`, to end a phrase. Empty in a game of luck. */
export function withPlay({ choose, ask }: Decisions): string {
  const parts = [choose && 'best play', ask && `${percent(DEFAULT_ACCURACY, 0)} of answers right`]
  return choose || ask ? ` with ${parts.filter(Boolean).join(' and ')}` : ''
}

/** The same in full, under a set of figures. */
export function Assumptions({ rules, players }: { rules: Decisions; players: number }): ReactNode {
  if (!rules.choose && !rules.ask) return null
  return (
    <p className="text-muted text-sm">
      Worked out{withPlay(rules)}.
      {rules.choose && ' Each picks the move that finishes soonest on average.'}
      {rules.choose && players === 2 && ' For the chances, both play to win.'}
    </p>
  )
}
