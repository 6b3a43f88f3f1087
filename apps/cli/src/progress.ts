import type { SimulationProgress } from '@ladders/analysis'
import type { SingleBar } from 'cli-progress'
import { count } from './numbers.ts'

/** A run that is over sooner needs no bar. */
const QUIET_MILLISECONDS = 300

/** Runs a simulation with a bar on standard error, if that is a terminal and the run takes a while. */
export async function withProgress<Value>(
  work: (onProgress?: (progress: SimulationProgress) => void) => Promise<Value>,
): Promise<Value> {
  if (!process.stderr.isTTY) return work()
  const { default: bars } = await import('cli-progress')
  const began = performance.now()
  let bar: SingleBar | undefined
  try {
    return await work(({ played, games }) => {
      const elapsed = performance.now() - began
      if (elapsed < QUIET_MILLISECONDS) return
      const seconds = Math.ceil((elapsed * (games / played - 1)) / 1000)
      const left =
        seconds < 120 ? count(seconds, 'second') : count(Math.round(seconds / 60), 'minute')
      if (!bar) {
        // With `linewrap` the bar changes no terminal setting, so Ctrl-C leaves nothing to restore.
        const format = '{bar} {percentage}%  about {left} left'
        const options = { format, clearOnComplete: true, linewrap: true }
        bar = new bars.SingleBar(options, bars.Presets.shades_classic)
        bar.start(games, played, { left })
      }
      bar.update(played, { left })
    })
  } finally {
    bar?.stop()
  }
}
