import type { Result } from '@ladders/engine'
import type { BoardInput, RulesInput } from '../options.ts'
import { type Batch, playBatch } from './batch.ts'
import type { Counts } from './counter.ts'
import type { Plan } from './plan.ts'
import { report, type Simulation } from './report.ts'
import { begin, checkWhole, type SimulationOptions, type SimulationRefusal } from './request.ts'
import type { Run } from './run.ts'

/** The most threads that one simulation can use. */
export const MAX_THREADS = 256
/** Each thread has a copy of the table, so a huge board gets fewer of them. */
const MOST_TABLE_BYTES = 2 ** 29

/** What to simulate, and on how many threads. */
export interface ParallelOptions extends SimulationOptions {
  /** By default, one for each core. */
  readonly threads?: number | undefined
}

/** Threads that hold a plan, and play batches of it. */
export interface Pool {
  /** `thread` counts from 0. Batches sent to one thread may wait for each other. */
  play(batch: Batch, thread: number): Promise<Counts>
  close(): void | Promise<void>
}

/** Plays games on the calling thread. Each roll is drawn at random, and each game played out. */
export function simulate(
  board: BoardInput,
  rules: RulesInput,
  options: SimulationOptions,
): Result<Simulation, SimulationRefusal> {
  const begun = begin(board, rules, options)
  if (!begun.ok) return begun
  playHere(begun.value.run, options)
  return report(begun.value)
}

/** A job of up to `batchesHere` batches is played on the calling thread, and opens no pool. */
export async function simulateInPool(
  board: BoardInput,
  rules: RulesInput,
  options: SimulationOptions & { readonly threads: number; readonly batchesHere: number },
  openPool: (plan: Plan, threads: number) => Pool | Promise<Pool>,
): Promise<Result<Simulation, SimulationRefusal>> {
  const begun = checkWhole('threads', options.threads, MAX_THREADS) ?? begin(board, rules, options)
  if (!begun.ok) return begun
  const { run } = begun.value
  if (run.batchesLeft <= options.batchesHere || options.signal?.aborted) {
    playHere(run, options)
    return report(begun.value)
  }

  const { kernel } = run.plan
  const copies = Math.ceil(
    MOST_TABLE_BYTES / (kernel.kind === 'roll-by-roll' ? kernel.rows : kernel.steps).byteLength,
  )
  const threads = Math.min(options.threads, run.batchesLeft, copies)
  const pool = await openPool(run.plan, threads)
  const keepBusy = async (thread: number) => {
    for (const batch of batches(run, options)) {
      run.add(batch, await pool.play(batch, thread))
      tellProgress(run, options)
    }
  }
  try {
    // With a second batch always waiting, a thread never idles until this one gets round to it.
    await Promise.all(Array.from({ length: 2 * threads }, (_, at) => keepBusy(at % threads)))
  } finally {
    await pool.close()
  }
  return report(begun.value)
}

function playHere(run: Run, options: SimulationOptions): void {
  if (run.batchesLeft === 0) tellProgress(run, options)
  for (const batch of batches(run, options)) {
    run.add(batch, playBatch(run.plan, batch))
    tellProgress(run, options)
  }
}

function* batches(run: Run, { signal }: SimulationOptions): Generator<Batch> {
  while (run.batchesLeft > 0 && !signal?.aborted) yield run.deal()!
}

function tellProgress(run: Run, { onProgress, signal }: SimulationOptions): void {
  if (run.counter.overran || signal?.aborted) return
  onProgress?.({ played: run.played, games: run.games, histogram: () => run.histogram() })
}
