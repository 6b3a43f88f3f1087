import type { Faces, HouseRules } from '@ladders/engine'
import { useEffect, useMemo, useState } from 'react'
import { faultText } from '../../../language/fault-text.ts'
import { studioText } from '../../../language/studio-text.ts'
import type { Design } from '../draft/design.ts'
import { useAccuracy } from '../figures/accuracy.ts'
import { useQueue } from '../figures/queue.ts'
import type { BestMoves } from './solve.ts'

const { say } = studioText

/** A roll that the designer picks. */
export interface PickedRoll {
  readonly faces: Faces
  /** What one die can show, ascending. */
  readonly possible: readonly number[]
  pick(faces: Faces): void
}

/** The moves, or else why there are none. They stay while newer ones are worked out. */
export type LatestMoves =
  | { readonly moves: BestMoves; readonly faces: Faces }
  | { readonly moves?: undefined; readonly message: string }

/** A face that the dice no longer have gives way to one that they do. */
export function usePickedRoll(dice: HouseRules['dice']): PickedRoll {
  const [picked, pick] = useState<Faces>([])
  return useMemo(() => {
    const possible =
      'faces' in dice
        ? [...new Set(dice.faces)].sort((a, b) => a - b)
        : Array.from({ length: dice.sides }, (_, side) => side + 1)
    // Unlike faces to begin with, since a double may leave nothing to choose.
    const faces = Array.from(
      { length: dice.count },
      (_, die) =>
        possible.find((face) => face === picked[die]) ??
        possible[Math.floor((possible.length * (die + 1)) / (dice.count + 1))]!,
    )
    return { faces, possible, pick }
  }, [dice, picked])
}

/** Solves only while `isShown`, and never a board with faults. */
export function useBestMoves(
  { board, rules }: Design,
  faces: Faces,
  { isShown, isValid }: { isShown: boolean; isValid: boolean },
): LatestMoves {
  const accuracy = useAccuracy()
  const [answer, ask] = useQueue(
    async (solvers, question: Design & { faces: Faces; accuracy: number }) =>
      solvers.bestMovesOf(question, question.faces, question.accuracy),
  )
  useEffect(() => {
    if (isShown && isValid) ask({ board, rules, faces, accuracy })
  }, [ask, board, rules, faces, accuracy, isShown, isValid])

  if (!isValid) return { message: say('best.faulty') }
  if (answer?.question.rules !== rules || answer.question.board.size !== board.size)
    return { message: say('best.working') }
  const { question, value } = answer
  if (value === 'failed') return { message: say('best.failed') }
  return value.ok
    ? { moves: value.value, faces: question.faces }
    : { message: say('best.unknown', { reason: faultText.fault(value.error) }) }
}
