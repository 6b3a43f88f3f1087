import type { Board, Result, Rules } from '@ladders/engine'
import type { Plan } from '../plan.ts'
import type { Simulation } from '../report.ts'
import type { SimulationRefusal } from '../request.ts'
import { MAX_THREADS, type ParallelOptions, type Pool, simulateInPool } from '../simulate.ts'
import type { Counts } from '../tally.ts'

/** `simulate` in Web Workers, with the same result. The workers end when it does. */
export function simulateInWorkers(
  board: Board,
  rules: Rules,
  options: ParallelOptions,
): Promise<Result<Simulation, SimulationRefusal>> {
  const { threads = Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS) } = options
  return simulateInPool(board, rules, { ...options, threads }, openPool)
}

function openPool(plan: Plan, threads: number): Pool {
  const workers = Array.from({ length: threads }, () => startWorker(plan))
  return {
    play: (batch, thread) => workers[thread]!.play(batch, 0),
    close() {
      for (const worker of workers) worker.close()
    },
  }
}

/** A pool of one worker, which answers batches in the order of asking. */
function startWorker(plan: Plan): Pool {
  // Bundlers look for exactly this form, and bundle the file that it names.
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
  const waiting: ((counts: Counts) => void)[] = []
  let fail: (error: Error) => void
  worker.onmessage = ({ data }: MessageEvent<Counts>) => waiting.shift()!(data)
  worker.onerror = ({ message }) =>
    fail(new Error(`A simulation worker failed: ${message ?? 'its script did not load'}.`))
  worker.postMessage(plan)
  return {
    play: (batch) =>
      new Promise((resolve, reject) => {
        waiting.push(resolve)
        fail = reject
        worker.postMessage(batch)
      }),
    close: () => worker.terminate(),
  }
}
