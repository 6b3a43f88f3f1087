import type { Simulation } from '@ladders/analysis'
import { makeRules, parseBoard, unwrap } from '@ladders/engine'
import { useEffect, useMemo, useState } from 'react'
import type { Design } from '../draft/design.ts'

export const GAMES = 10_000_000

/** Redrawing the chart more often would take the processor from the workers. */
const REDRAW_MS = 200

/** A simulation, under way or over. */
export interface Trial {
  readonly played: number
  readonly histogram: readonly number[]
  readonly end?:
    | { readonly simulation: Simulation; readonly seconds: number }
    | { readonly message: string }
}

/** Plays games in workers. Changing the design or the players ends the run and forgets it. */
export function useSimulation(
  { board, rules }: Design,
  players: number,
): { trial: Trial | undefined; start(): void; cancel(): void } {
  const subject = useMemo(
    () => ({ board, rules, players, run: new AbortController() }),
    [board, rules, players],
  )
  const [latest, setLatest] = useState<{ subject: object; trial: Trial }>()
  useEffect(() => () => subject.run.abort(), [subject])

  async function start(): Promise<void> {
    subject.run = new AbortController()
    const { signal } = subject.run
    let trial: Trial = { played: 0, histogram: [] }
    const show = (change: Partial<Trial>) => {
      trial = { ...trial, ...change }
      setLatest({ subject, trial })
    }
    show({})
    const began = performance.now()
    let drawn = began
    try {
      const { simulateInWorkers } = await import('@ladders/analysis/browser')
      const result = await simulateInWorkers(unwrap(parseBoard(board)), makeRules(rules), {
        games: GAMES,
        players,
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
        end: {
          message: 'The simulator could not be started. Check your connection and try again.',
        },
      })
    }
  }

  return {
    trial: latest?.subject === subject ? latest.trial : undefined,
    start: () => void start(),
    cancel: () => subject.run.abort(),
  }
}
