import type { SimulationProgress } from '@ladders/analysis'
import type { SingleBar } from 'cli-progress'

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
      if (performance.now() - began < QUIET_MILLISECONDS) return
      if (!bar) {
        // With `linewrap` the bar changes no terminal setting, so Ctrl-C leaves nothing to restore.
        const format = '{bar} {percentage}%  about {eta_formatted} left'
        const options = { format, clearOnComplete: true, linewrap: true, etaBuffer: 200 }
        bar = new bars.SingleBar(options, bars.Presets.shades_classic)
        bar.start(games, played)
      }
      bar.update(played)
    })
  } finally {
    bar?.stop()
  }
}
