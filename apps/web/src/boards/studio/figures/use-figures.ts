import { useCallback, useEffect, useMemo, useState } from 'react'
import type { Design } from '../draft/design.ts'
import type { Depth, Figures } from './figures.ts'
import { type Answer, FiguresQueue, type Question } from './queue.ts'

/** The latest figures. They stay while newer ones are worked out, so that nothing flickers. */
export interface LatestFigures {
  readonly figures: Figures | undefined
  /** Whether they are of the design as it now stands. */
  readonly isCurrent: boolean
  readonly hasFailed: boolean
}

/** How long a design must stand still before it gets a thorough look. */
const SETTLE_MS = 300

/** A board with faults has no figures, and is not asked about. */
export function useFigures(
  { board, rules }: Design,
  players: number,
  isValid: boolean,
): LatestFigures {
  const question = useMemo(() => ({ design: { board, rules }, players }), [board, rules, players])
  const [quick, askQuick] = useQueue('quick')
  const [thorough, askThorough] = useQueue('thorough')
  const isCurrent = quick?.design === question.design
  const isRough = isCurrent && quick.figures !== 'failed' && quick.figures.isRough

  useEffect(() => {
    if (isValid) askQuick(question)
  }, [askQuick, question, isValid])
  useEffect(() => {
    if (!isRough) return
    const settling = setTimeout(() => askThorough(question), SETTLE_MS)
    return () => clearTimeout(settling)
  }, [askThorough, question, isRough])

  const figures = (thorough?.design === quick?.design ? thorough : quick)?.figures
  const hasFailed = figures === 'failed'
  return { figures: hasFailed ? undefined : figures, isCurrent, hasFailed }
}

function useQueue(depth: Depth): [Answer | undefined, (question: Question) => void] {
  const [answer, setAnswer] = useState<Answer>()
  const [queue] = useState(() => new FiguresQueue(depth, setAnswer))
  useEffect(() => () => queue.close(), [queue])
  return [answer, useCallback((question) => queue.ask(question), [queue])]
}
