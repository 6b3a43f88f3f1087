import type { GameState } from '@ladders/engine'
import type { NoFigure } from '../../figure.ts'
import { stateAt } from '../../token/chain.ts'

/** Chances this close are equal: it is how closely they are proved. */
export const TIE = 1e-9

/** The value of every position between two players who play to win. Plain data, for any thread. */
export interface DuelValues {
  readonly size: number
  readonly midTurn: readonly number[]
  /** By position: the roller's chance to win less the chance to lose, or `NaN` if it is not known. */
  readonly leads: Float64Array
  /** Why some position that play can reach is not known. */
  readonly gap: NoFigure | null
}

/** The roller's chance to win, or `null` if it is not known. `debt` is the turns that the other has to miss. */
export function rollerChance(
  { size, midTurn, leads }: DuelValues,
  roller: number,
  other: number,
  debt: number,
): number | null {
  const squares = size + 1
  const lead = leads[(debt * (squares + midTurn.length) + roller) * squares + other] ?? Number.NaN
  return roller < 0 || Number.isNaN(lead) ? null : Math.max(0, Math.min(1, (1 + lead) / 2))
}

/** The other seat still in play, if there is just one. */
export function soleRival({ squares, finishOrder }: GameState, seat: number): number | null {
  const rivals = [...squares.keys()].filter(
    (other) => other !== seat && !finishOrder.includes(other),
  )
  return rivals.length === 1 ? rivals[0]! : null
}

/** A seat's chance to finish before its rival, before the next roll. Only those two may be in play. */
export function chanceAgainst(
  duel: DuelValues,
  state: GameState,
  seat: number,
  rival: number,
): number | null {
  const { squares, turnsToMiss, memory, finishOrder } = state
  const first = finishOrder.find((finished) => finished === seat || finished === rival)
  if (first !== undefined) return Number(first === seat)
  const [roller, other] = state.seat === seat ? [seat, rival] : [rival, seat]
  const at = stateAt(duel, squares[roller]!, memory)
  const chance = rollerChance(duel, at, squares[other]!, turnsToMiss[other]!)
  return chance === null || roller === seat ? chance : 1 - chance
}
