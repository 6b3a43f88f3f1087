import { DEFAULT_ACCURACY } from '@ladders/analysis'
import type { HouseRules } from '@ladders/engine'
import type { ReactNode } from 'react'
import { figuresText } from '../../../language/figures-text.ts'
import { percent } from '../../../language/formats.ts'
import { useAccuracy } from './accuracy.ts'

const { say } = figuresText

type Decisions = Pick<HouseRules, 'choose' | 'ask'>

/** What a figure takes of the players, as its message's parameters. A game of luck takes nothing. */
export interface AssumedPlay {
  readonly assumes: boolean
  /** Such as `best play`. */
  readonly play: string
}

export function assumedPlay(
  { choose, ask }: Decisions,
  accuracy: number = DEFAULT_ACCURACY,
): AssumedPlay {
  if (!choose && !ask) return { assumes: false, play: '' }
  const play = choose ? (ask ? 'both' : 'best') : 'answers'
  return { assumes: true, play: say('length.play', { play, share: percent(accuracy, 0) }) }
}

/** The same in full, under a set of figures. */
export function Assumptions({ rules, players }: { rules: Decisions; players: number }): ReactNode {
  const accuracy = useAccuracy()
  if (!rules.choose && !rules.ask) return null
  return (
    <p className="text-muted text-sm">
      {say('length.assumed', {
        ...assumedPlay(rules, accuracy),
        choices: Boolean(rules.choose),
        duel: players === 2,
      })}
    </p>
  )
}
