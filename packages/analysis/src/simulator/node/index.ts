import { availableParallelism } from 'node:os'
import type { Result } from '@ladders/engine'
import type { BoardInput, RulesInput } from '../../options.ts'
import type { Plan } from '../plan.ts'
import type { Simulation } from '../report.ts'
import type { SimulationRefusal } from '../request.ts'
import { MAX_THREADS, type ParallelOptions, type Pool, simulateInPool } from '../simulate.ts'

/** `simulate` on worker threads, with the same result. The threads end when it does. */
export function simulateOnThreads(
  board: BoardInput,
  rules: RulesInput,
  options: ParallelOptions,
): Promise<Result<Simulation, SimulationRefusal>> {
  const { threads = Math.min(availableParallelism(), MAX_THREADS) } = options
  // One batch is over about as soon as a thread can start.
  return simulateInPool(board, rules, { ...options, threads, batchesHere: 1 }, openPool)
}

async function openPool(plan: Plan, threads: number): Promise<Pool> {
  const { Piscina } = await import('piscina')
  const pool = new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    workerData: plan,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
    recordTiming: false,
    // The caller's own flags, such as --input-type or a loader, may not suit a worker.
    execArgv: [],
  })
  return { play: (batch) => pool.run(batch), close: () => pool.destroy() }
}
