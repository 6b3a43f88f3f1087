import type { GameState } from '@ladders/engine'
import type { GameInfo } from '@ladders/protocol'
import { useEffect, useMemo, useState } from 'react'
import { loadScript } from '../../browser/loading/scripts.ts'
import { leftToRight, percent } from '../../language/formats.ts'
import type { ChanceFigures } from './chances.worker.ts'

/** A chance in whole per cent, which is never rounded to "certain" or "impossible". */
export function chanceWords(chance: number): string {
  if (chance > 0 && chance < 0.005) return leftToRight(`<${percent(0.01, 0)}`)
  if (chance < 1 && chance >= 0.995) return leftToRight(`>${percent(0.99, 0)}`)
  return percent(chance, 0)
}

/**
 * The chances in some states of a game, worked out off the main thread: `undefined` until the
 * first answer, and `null` if there can be none. The last answer stays until the next comes.
 */
export function useChancesOf(
  { board, rules, setupKey }: GameInfo,
  states: readonly GameState[] | null,
): ChanceFigures | null | undefined {
  const [figures, setFigures] = useState<ChanceFigures | null>()
  useEffect(() => {
    if (!states) return
    let wanted = true
    loadScript(() => import('./solver.ts'), { quiet: true })
      .then(({ solver }) => solver.call((solve) => solve({ board, rules, setupKey }, states)))
      .catch(() => null)
      .then((answer) => wanted && setFigures(answer))
    return () => {
      wanted = false
    }
  }, [board, rules, setupKey, states])
  return figures
}

/** By seat, in a game in play. The solvers load with the first roll, so they never delay it. */
export function useChances(
  game: GameInfo,
  state: GameState,
): { chances?: readonly number[]; estimated: boolean } {
  const shown = game.options.showChances && game.seats.length > 1
  const wanted = shown && state.rolls > 0 && state.finishOrder.length === 0
  const states = useMemo(() => (wanted ? [state] : null), [wanted, state])
  const figures = useChancesOf(game, states)
  return wanted && figures
    ? { chances: figures.chances[0], estimated: !figures.exact }
    : { estimated: false }
}
