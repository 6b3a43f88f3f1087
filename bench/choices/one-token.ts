import { bestPlay } from '@ladders/analysis'
import { type Board, parseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { randomBoard } from '../analysis/solvers/cases.ts'
import { median, perCpuSecond } from '../analysis/timing.ts'

/** How long some work takes, and the most that it should. */
export interface Timing {
  readonly work: string
  readonly milliseconds: number
  readonly target: number
}

const eitherDie = unwrap(parseRules({ dice: { count: 2 }, choose: 'die' }))

/** Best play with either of two dice, from a board to the step for every square and roll. */
export function measureOneToken(): Timing[] {
  return [
    {
      work: 'best play, classic board',
      milliseconds: time(builtInBoard('classic'), 9, 50),
      target: 2,
    },
    {
      work: 'best play, 100,000 squares, 10,000 short jumps',
      milliseconds: time(randomBoard(100_000, 10_000, 30), 3, 1),
      target: 2000,
    },
  ]
}

/** The median batch's CPU time for one call. */
function time(board: Board, batches: number, calls: number): number {
  const rates = Array.from({ length: batches }, () =>
    perCpuSecond(() => {
      for (let call = 0; call < calls; call++) unwrap(bestPlay(board, eitherDie))
      return calls
    }),
  )
  return 1000 / median(rates)
}
