import { useEffect, useMemo } from 'react'
import type { Design } from '../draft/design.ts'
import { useAccuracy } from './accuracy.ts'
import type { Depth, Figures } from './figures.ts'
import { SETTLE_MS, type Solve, useQueue } from './queue.ts'

/** The latest figures. They stay while newer ones are worked out, so that nothing flickers. */
export interface LatestFigures {
  readonly figures: Figures | undefined
  /** Whether they are of the design as it now stands. */
  readonly isCurrent: boolean
  readonly hasFailed: boolean
}

function look(depth: Depth): Solve<{ design: Design; players: number; accuracy: number }, Figures> {
  return (solvers, { design, players, accuracy }) =>
    solvers.figuresOf(design, players, accuracy, depth)
}

/** A board with faults has no figures, and is not asked about. */
export function useFigures(
  { board, rules }: Design,
  players: number,
  isValid: boolean,
): LatestFigures {
  const accuracy = useAccuracy()
  const question = useMemo(
    () => ({ design: { board, rules }, players, accuracy }),
    [board, rules, players, accuracy],
  )
  const [quick, askQuick] = useQueue(look('quick'))
  const [thorough, askThorough] = useQueue(look('thorough'))
  const isCurrent = quick?.question === question
  const isRough = isCurrent && quick.value !== 'failed' && quick.value.isRough

  useEffect(() => {
    if (isValid) askQuick(question)
  }, [askQuick, question, isValid])
  useEffect(() => {
    if (!isRough) return
    const settling = setTimeout(() => askThorough(question), SETTLE_MS)
    return () => clearTimeout(settling)
  }, [askThorough, question, isRough])

  const figures = (thorough?.question === quick?.question ? thorough : quick)?.value
  const hasFailed = figures === 'failed'
  return { figures: hasFailed ? undefined : figures, isCurrent, hasFailed }
}
