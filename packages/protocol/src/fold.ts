import {
  type Board,
  beginTurn,
  decide,
  type GameState,
  type Replay,
  type ReplayMismatch,
  type Rules,
  replay,
  unwrap,
} from '@ladders/engine'
import type { DecisionRecord, TurnRecord } from './game.ts'

interface Playable {
  readonly board: Board
  readonly rules: Rules
}

/** The rolls that were played, and the states before and after each. */
export interface Folded extends Replay {
  /** The last of `states`, with the decision that `openRoll` leaves open. */
  readonly state: GameState
  readonly openRoll: DecisionRecord | null
  /** The roll at which the fold stopped, if it did. */
  readonly mismatch: ReplayMismatch | null
}

/**
 * Plays stored rolls on from a state. Servers and clients both come here, so they agree on a game
 * whose rows have been altered or lost: it stands as it did before the first roll that does not
 * replay, which `mismatch` names. Nothing after that roll is played, and nothing is thrown, so the
 * game can still be opened, stopped and examined. `latest` is the last roll to have opened a
 * decision, which is opened again unless its turn has been played.
 */
export function foldRolls(
  setup: Playable,
  from: GameState,
  records: readonly Pick<TurnRecord, 'index' | 'faces' | 'step' | 'right'>[],
  latest: DecisionRecord | null = null,
): Folded {
  const { turns, states, mismatch } = playRolls(setup, withoutDecision(from), records)
  const state = states.at(-1)!
  const folded = { turns, states, state, openRoll: null, mismatch }
  if (mismatch || latest?.index !== state.rolls) return folded
  const waiting = reopened(setup, state, latest)
  return waiting
    ? { ...folded, state: waiting, openRoll: latest }
    : { ...folded, mismatch: offersNoChoice(latest.index) }
}

/** The state in which a stored roll waits, or `null` if it could not have opened its decision. */
function reopened(
  { board, rules }: Playable,
  state: GameState,
  { kind, faces, step }: DecisionRecord,
): GameState | null {
  let begun = beginTurn(board, rules, state, faces)
  if (begun.ok && step !== undefined) begun = decide(board, rules, begun.value.state, { step })
  const wanted = kind === 'ask' ? 'question' : 'choice'
  return begun.ok && begun.value.state.decision?.kind === wanted ? begun.value.state : null
}

function playRolls(
  { board, rules }: Playable,
  from: GameState,
  records: Parameters<typeof foldRolls>[2],
): Replay & Pick<Folded, 'mismatch'> {
  // A row's squares are there for audits. Play follows from the faces and decisions.
  const rolls = records.map(({ index, faces, step, right }) => ({ index, faces, step, right }))
  const all = replay(board, rules, from, rolls)
  if (all.ok) return { ...all.value, mismatch: null }
  const mismatch = all.error as ReplayMismatch
  const sound = rolls.slice(0, mismatch.index - from.rolls)
  return { ...unwrap(replay(board, rules, from, sound)), mismatch }
}

function withoutDecision(state: GameState): GameState {
  if (!state.decision) return state
  const { decision: _, ...before } = state
  return before
}

function offersNoChoice(index: number): ReplayMismatch {
  const cause = {
    code: 'invalid-roll',
    reason: 'no-decision',
    message: 'There is nothing to decide.',
  }
  return {
    code: 'replay-mismatch',
    message: `Roll ${index + 1} cannot be played. ${cause.message}`,
    params: { roll: index + 1, field: 'faces', cause },
    index,
  }
}
