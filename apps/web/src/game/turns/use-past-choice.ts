import { beginTurn, makeRules, replay, type Turn, type Undecided } from '@ladders/engine'
import type { TurnContext } from '@ladders/text'
import { useMemo } from 'react'

/** The state in which the choice of a turn was made, if that turn had one. */
export function usePastChoice(
  turns: readonly Turn[],
  { board, rules: house, names: { length: players } }: TurnContext,
  index: number,
): Undecided['state'] | undefined {
  const game = useMemo(() => {
    if (!house?.choose) return undefined
    const rules = makeRules(house)
    const played = replay(board, rules, players, turns)
    return played.ok ? { rules, states: played.value.states } : undefined
  }, [board, house, players, turns])
  const turn = turns[index]
  if (!game || !turn) return undefined
  const begun = beginTurn(board, game.rules, game.states[index]!, turn.faces)
  return begun.ok && begun.value.turn === null && begun.value.state.decision.kind === 'choice'
    ? begun.value.state
    : undefined
}
