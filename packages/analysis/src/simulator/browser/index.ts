import type { Result } from '@ladders/engine'
import type { BoardInput, RulesInput } from '../../options.ts'
import type { Counts } from '../counter.ts'
import type { Plan } from '../plan.ts'
import type { Simulation } from '../report.ts'
import type { SimulationRefusal } from '../request.ts'
import { MAX_THREADS, type ParallelOptions, type Pool, simulateInPool } from '../simulate.ts'

/** What to simulate, and in which workers. */
export interface WorkerOptions extends ParallelOptions {
  /**
   * For a bundler that does not follow `new Worker(new URL(…))`, such as esbuild: bundle
   * `@ladders/analysis/worker` as an entry of its own, and start that here.
   */
  readonly createWorker?: (() => Worker) | undefined
}

/** `simulate` in Web Workers, with the same result. The workers end when it does. */
export function simulateInWorkers(
  board: BoardInput,
  rules: RulesInput,
  options: WorkerOptions,
): Promise<Result<Simulation, SimulationRefusal>> {
  const { threads = Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS) } = options
  return simulateInPool(board, rules, { ...options, threads, batchesHere: 0 }, (plan, count) =>
    openPool(plan, count, options.createWorker ?? createBundledWorker),
  )
}

function createBundledWorker(): Worker {
  // Bundlers look for exactly this form, and bundle the file that it names.
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
}

function openPool(plan: Plan, threads: number, createWorker: () => Worker): Pool {
  const workers = Array.from({ length: threads }, () => poolOfOne(createWorker(), plan))
  return {
    play: (batch, thread) => workers[thread]!.play(batch, 0),
    close() {
      for (const worker of workers) worker.close()
    },
  }
}

/** A worker answers batches in the order of asking. */
function poolOfOne(worker: Worker, plan: Plan): Pool {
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
