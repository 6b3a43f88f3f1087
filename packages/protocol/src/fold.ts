import {
  type Board,
  type GameState,
  type Replay,
  type ReplayMismatch,
  type Rules,
  replay,
  unwrap,
} from '@ladders/engine'
import type { TurnRecord } from './game.ts'

/** The rolls that were played, and the states before and after each. */
export interface Folded extends Replay {
  /** The roll at which the fold stopped, if it did. */
  readonly mismatch: ReplayMismatch | null
}

/**
 * Plays stored rolls on from a state. Servers and clients both come here, so they agree on a game
 * whose rows have been altered or lost: it stands as it did before the first roll that does not
 * replay, which `mismatch` names. Nothing after that roll is played, and nothing is thrown, so the
 * game can still be opened, stopped and examined.
 */
export function foldRolls(
  { board, rules }: { readonly board: Board; readonly rules: Rules },
  from: GameState,
  records: readonly Pick<TurnRecord, 'index' | 'faces'>[],
): Folded {
  // A row's squares are there for audits. Play follows from the faces, which are all that travels.
  const rolls = records.map(({ index, faces }) => ({ index, faces }))
  const all = replay(board, rules, from, rolls)
  if (all.ok) return { ...all.value, mismatch: null }
  const mismatch = all.error as ReplayMismatch
  const sound = rolls.slice(0, mismatch.index - from.rolls)
  return { ...unwrap(replay(board, rules, from, sound)), mismatch }
}
