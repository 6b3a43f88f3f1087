import { analyzeInDetail, expectedRolls } from '@ladders/analysis'
import {
  type Board,
  type Jump,
  parseBoard,
  parseRules,
  randomBelow,
  seededRandom,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'

/** One row of the solvers' benchmark. */
export interface Case {
  readonly work: string
  board(): Board
  /** Gives the expected rolls, so that they can be checked against the peer's. */
  solve(board: Board): number
  readonly batches: number
  /** In each batch. */
  readonly calls: number
  readonly target:
    | { readonly peer: 'dense' | 'sparse'; readonly times: number; readonly megabytes?: number }
    | { readonly milliseconds: number }
}

const reference = () => builtInBoard('reference')
const mean = (board: Board) => unwrap(expectedRolls(board))

function everyFigure(house: object, players: number): Case['solve'] {
  const rules = unwrap(parseRules(house))
  return (board) => {
    const analysis = unwrap(analyzeInDetail(board, rules, { players }))
    const missing = Object.keys(analysis.reasons)
    if (missing.length > 0) throw new Error(`No figure for ${missing.join(', ')}.`)
    return analysis.expectedRolls!
  }
}

/** Jumps of up to `reach` squares either way, none of which starts where another starts or ends. */
export function randomBoard(
  size: number,
  count: number,
  reach: number,
  seed: number | string = size,
): Board {
  const random = seededRandom(seed)
  const starts = new Set<number>()
  const ends = new Set<number>()
  const jumps: Jump[] = []
  while (jumps.length < count) {
    const from = 1 + randomBelow(random, size - 1)
    const to = from - reach + randomBelow(random, 2 * reach + 1)
    const taken = starts.has(from) || ends.has(from) || starts.has(to)
    if (to < 1 || to >= size || to === from || taken) continue
    starts.add(from)
    ends.add(to)
    jumps.push({ from, to })
  }
  return unwrap(parseBoard({ size, jumps }))
}

export const cases: readonly Case[] = [
  {
    work: 'expected rolls, 100 squares',
    board: reference,
    solve: mean,
    batches: 15,
    calls: 1000,
    target: { peer: 'dense', times: 2 },
  },
  {
    work: 'expected rolls, 1,000,000 squares, 50,000 short jumps',
    board: () => randomBoard(1_000_000, 50_000, 30),
    solve: mean,
    batches: 5,
    calls: 1,
    target: { peer: 'sparse', times: 3, megabytes: 400 },
  },
  {
    work: 'expected rolls, 10,000 squares, 1,000 long jumps',
    board: () => randomBoard(10_000, 1000, 10_000),
    solve: mean,
    batches: 11,
    calls: 1,
    target: { peer: 'sparse', times: 1 },
  },
  {
    work: 'every figure, 4 players',
    board: reference,
    solve: everyFigure({}, 4),
    batches: 15,
    calls: 20,
    target: { milliseconds: 5 },
  },
  {
    work: 'every figure, 2 players with capture',
    board: reference,
    solve: everyFigure({ capture: true }, 2),
    batches: 9,
    calls: 1,
    target: { milliseconds: 250 },
  },
]
