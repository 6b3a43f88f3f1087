import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { solveChoices } from '@ladders/analysis'
import { type Board, moveToken, parseRules, rollOf, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { randomBoard } from '../analysis/solvers/cases.ts'
import { type Comparison, compare, perCpuSecond } from '../analysis/timing.ts'
import { compileC } from '../peers.ts'

/** A batch solves about this many positions, so that small boards are timed over many calls. */
const BATCH_POSITIONS = 160_000
const WARM_BATCHES = 3

/** Solves a second beside the C program's, and the sweeps that it took. */
export interface DuelRow extends Comparison {
  readonly baselineSweeps: number
}

/** Two players who pick either of two dice: the classic board first, then boards drawn from the seed. */
export async function* measureTwoPlayers(seed: string): AsyncGenerator<DuelRow> {
  const program = compileC(join(import.meta.dirname, 'baseline.c'))
  yield measure(
    program,
    { work: 'two players, classic', target: 2 },
    builtInBoard('classic'),
    false,
  )
  for (const size of [100, 200, 400]) {
    // As dense as the classic board's jumps, and about as long.
    const board = randomBoard(size, size / 5, 50, `${seed} ${size}`)
    for (const capture of [false, true]) {
      const work = `two players, ${size} unseen squares${capture ? ', capture' : ''}`
      yield measure(program, { work, target: 1 }, board, capture)
    }
  }
}

async function measure(
  program: string,
  row: Pick<Comparison, 'work' | 'target'>,
  board: Board,
  capture: boolean,
): Promise<DuelRow> {
  const rules = unwrap(parseRules({ dice: { count: 2 }, choose: 'die', capture }))
  const calls = Math.ceil(BATCH_POSITIONS / board.size ** 2)
  let chance = Number.NaN
  function solve(): number {
    for (let call = 0; call < calls; call++) {
      const { duel, noDuel } = unwrap(solveChoices(board, rules))
      if (!duel || noDuel) throw new Error(`${row.work}: ${noDuel?.message}`)
      chance = (1 + duel.leads[0]!) / 2
    }
    return calls
  }

  const input = Array.from({ length: board.goal * 6 }, (_, entry) => {
    return moveToken(board, rules, Math.floor(entry / 6), 0, rollOf([1 + (entry % 6)])).to
  }).join(' ')
  const flags = [board.goal, Number(capture), calls].map(String)
  let baselineSweeps = 0
  function solveInC(): number {
    const output = execFileSync(program, flags, { input, encoding: 'utf8' })
    const [found, sweeps, seconds] = output.split(' ').map(Number) as [number, number, number]
    if (!(Math.abs(found - chance) < 1e-10))
      throw new Error(`${row.work}: C finds ${found}, not ${chance}.`)
    baselineSweeps = sweeps
    return 1 / seconds
  }

  for (let batch = 0; batch < WARM_BATCHES; batch++) solve()
  const compared = await compare({ ...row, unit: 'solves/s' }, () => perCpuSecond(solve), solveInC)
  return { ...compared, baselineSweeps }
}
