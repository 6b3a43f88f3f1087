import type * as Engine from '@ladders/engine'

/** Plays whole two-player games under the default rules, with any version of the engine. */
export function playTurns(engine: typeof Engine, board: Engine.Board, turns: number): number {
  const { defaultRules, playTurn, seededRandom, startState, unwrap } = engine
  const random = seededRandom(1)
  const start = unwrap(startState(2))
  // Kept, so that the compiler cannot leave out the making of each `Turn`.
  const history = []
  let state = start
  for (let turn = 0; turn < turns; turn++) {
    const played = unwrap(playTurn(board, defaultRules, state, defaultRules.dice.roll(random)))
    history[played.turn.index] = played.turn
    state = played.state.seat === null ? start : played.state
  }
  return turns
}
