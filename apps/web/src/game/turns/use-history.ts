import type { GameState } from '@ladders/engine'
import { type GameView, setupOf } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { useMemo } from 'react'

/** A started game's state after each number of rolls, and what it takes to explain its turns. */
export function useHistory(view: GameView): { states: readonly GameState[]; context: TurnContext } {
  const { board } = setupOf(view)
  const { seats, states, rules: houseRules } = view
  const context = useMemo(
    () => ({ board, rules: houseRules, names: seats.map(({ name }) => name) }),
    [board, houseRules, seats],
  )
  return { states, context }
}
