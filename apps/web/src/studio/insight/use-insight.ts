import { useCallback, useEffect, useMemo, useState } from 'react'
import type { Design } from '../draft/design.ts'
import { Analyst, type Answer, type Question } from './analyst.ts'
import type { Depth, Insight } from './insight.ts'

/** The latest figures. They stay while newer ones are worked out, so that nothing flickers. */
export interface Reading {
  readonly insight: Insight | undefined
  /** Whether they are of the design as it now stands. */
  readonly isCurrent: boolean
  readonly hasFailed: boolean
}

/** How long a design must stand still before it gets a thorough look. */
const SETTLE_MS = 300

/** A board with faults has no figures, and is not asked about. */
export function useInsight({ board, rules }: Design, players: number, isValid: boolean): Reading {
  const question = useMemo(() => ({ design: { board, rules }, players }), [board, rules, players])
  const [quick, askQuick] = useAnalyst('quick')
  const [thorough, askThorough] = useAnalyst('thorough')
  const isCurrent = quick?.design === question.design
  const isRough = isCurrent && quick.insight !== 'failed' && quick.insight.isRough

  useEffect(() => {
    if (isValid) askQuick(question)
  }, [askQuick, question, isValid])
  useEffect(() => {
    if (!isRough) return
    const settling = setTimeout(() => askThorough(question), SETTLE_MS)
    return () => clearTimeout(settling)
  }, [askThorough, question, isRough])

  const insight = (thorough?.design === quick?.design ? thorough : quick)?.insight
  const hasFailed = insight === 'failed'
  return { insight: hasFailed ? undefined : insight, isCurrent, hasFailed }
}

function useAnalyst(depth: Depth): [Answer | undefined, (question: Question) => void] {
  const [answer, setAnswer] = useState<Answer>()
  const [analyst] = useState(() => new Analyst(depth, setAnswer))
  useEffect(() => () => analyst.close(), [analyst])
  return [answer, useCallback((question) => analyst.ask(question), [analyst])]
}
