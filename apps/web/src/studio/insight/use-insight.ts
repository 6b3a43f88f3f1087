import { useEffect, useState } from 'react'
import type { Design } from '../draft/design.ts'
import { Analyst, type Answer } from './analyst.ts'
import type { Insight } from './insight.ts'

/** The latest figures. They stay while newer ones are worked out, so that nothing flickers. */
export interface Reading {
  readonly insight: Insight | undefined
  /** Whether they are of the design as it now stands. */
  readonly isCurrent: boolean
  readonly hasFailed: boolean
}

/** A board with faults has no figures, and is not asked about. */
export function useInsight({ board, rules }: Design, players: number, isValid: boolean): Reading {
  const [answer, setAnswer] = useState<Answer>()
  const [analyst] = useState(() => new Analyst(setAnswer))
  useEffect(() => () => analyst.close(), [analyst])
  useEffect(() => {
    if (isValid) analyst.ask({ design: { board, rules }, players })
  }, [analyst, board, rules, players, isValid])

  const insight = answer?.insight === 'failed' ? undefined : answer?.insight
  const isCurrent =
    answer?.design.board === board && answer.design.rules === rules && answer.players === players
  return { insight, isCurrent, hasFailed: answer?.insight === 'failed' }
}
