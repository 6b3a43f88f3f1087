import type { Simulation } from '@ladders/analysis'
import { makeRules, parseBoard, unwrap } from '@ladders/engine'
import { useEffect, useMemo, useRef, useState } from 'react'
import { serverBuild, useReloadHold } from '../../../browser/loading/build.ts'
import { loadScript } from '../../../browser/loading/scripts.ts'
import { studioText } from '../../../language/studio-text.ts'
import { type Design, playFingerprintOf } from '../draft/design.ts'
import { useAccuracy } from './accuracy.ts'

export const GAMES = 10_000_000

/** Redrawing the chart more often would take the processor from the workers. */
const REDRAW_MS = 200

/** A simulation, under way or over. */
export interface SimulationRun {
  readonly played: number
  readonly histogram: readonly number[]
  readonly end?:
    | { readonly simulation: Simulation; readonly seconds: number }
    | { readonly message: string }
}

export interface Simulator {
  /** The last one, for as long as the design plays as it did then. */
  readonly run: SimulationRun | undefined
  start(): void
  cancel(): void
}

/** Plays games in workers. A change to how the design plays, or to the players, ends the run. */
export function useSimulation({ board, rules }: Design, players: number): Simulator {
  const accuracy = useAccuracy()
  const subject = useMemo(
    () => `${players} ${accuracy} ${playFingerprintOf({ board, rules })}`,
    [board, rules, players, accuracy],
  )
  const [latest, setLatest] = useState<{ subject: string; run: SimulationRun }>()
  const running = useRef<AbortController>(null)
  const run = latest?.subject === subject ? latest.run : undefined
  useEffect(() => () => running.current?.abort(), [subject])
  useReloadHold(run !== undefined && run.played > 0)

  async function start(): Promise<void> {
    const own = new AbortController()
    const { signal } = own
    running.current = own
    let run: SimulationRun = { played: 0, histogram: [] }
    const show = (change: Partial<SimulationRun>) => {
      run = { ...run, ...change }
      if (running.current === own) setLatest({ subject, run })
    }
    show({})
    const began = performance.now()
    let drawn = began
    try {
      const { simulateInWorkers } = await loadScript(() => import('@ladders/analysis/browser'), {
        signal,
      })
      const result = await simulateInWorkers(unwrap(parseBoard(board)), makeRules(rules), {
        games: GAMES,
        players,
        accuracy,
        seed: crypto.getRandomValues(new Uint32Array(1))[0],
        signal,
        onProgress({ played, histogram }) {
          if (performance.now() - drawn < REDRAW_MS) return
          drawn = performance.now()
          show({ played, histogram: histogram() })
        },
      })
      const seconds = (performance.now() - began) / 1000
      if (result.ok)
        show({
          played: GAMES,
          histogram: result.value.histogram,
          end: { simulation: result.value, seconds },
        })
      else show({ end: result.error })
    } catch {
      show({
        end: { message: studioText.say(signal.aborted ? 'simulate.cancelled' : 'simulate.failed') },
      })
      // The workers' scripts may have gone with an upgrade.
      void serverBuild()
    }
  }

  return { run, start: () => void start(), cancel: () => running.current?.abort() }
}
