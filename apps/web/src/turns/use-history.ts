import { type GameView, setupOf } from '@ladders/api/games'
import { type GameState, replay, unwrap } from '@ladders/engine'
import { useMemo } from 'react'
import type { TurnContext } from './explain.ts'

/** A started game's state after each number of rolls, and what it takes to explain its turns. */
export function useHistory(view: GameView): { states: readonly GameState[]; context: TurnContext } {
  const { board, rules } = setupOf(view)
  const { seats, turns, rules: houseRules } = view
  const { states } = useMemo(
    () => unwrap(replay(board, rules, seats.length, turns)),
    [board, rules, seats.length, turns],
  )
  const context = useMemo(
    () => ({ board, rules: houseRules, names: seats.map(({ name }) => name) }),
    [board, houseRules, seats],
  )
  return { states, context }
}
