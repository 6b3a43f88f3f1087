import type { Board } from './board.ts'
import { show } from './input.ts'
import { playTurn } from './referee.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { Rules } from './rules.ts'
import { type GameState, type InvalidPlayers, startState } from './state.ts'
import type { Turn } from './turn.ts'

const CHECKED_FIELDS = ['index', 'seat', 'from', 'landed', 'to'] as const

/** A turn as it was stored. The faces are enough; each other field that is present is checked. */
export type StoredTurn = Pick<Turn, 'faces'> & Partial<Pick<Turn, (typeof CHECKED_FIELDS)[number]>>

/** A game played again from its stored turns. */
export interface Replay {
  readonly turns: Turn[]
  /** `states[n]` is the state after n rolls, so there is one more than there are turns. */
  readonly states: GameState[]
}

/** The first stored turn that the rules would not have produced. */
export interface ReplayMismatch extends Refusal<'replay-mismatch'> {
  readonly index: number
}

/** Plays stored turns again from the start, and checks each against the rules. */
export function replay(
  board: Board,
  rules: Rules,
  seats: number,
  stored: readonly StoredTurn[],
): Result<Replay, InvalidPlayers | ReplayMismatch> {
  const start = startState(seats)
  if (!start.ok) return start
  const turns: Turn[] = []
  const states = [start.value]
  for (const [index, record] of stored.entries()) {
    const played = playTurn(board, rules, states[index]!, record.faces)
    if (!played.ok) return mismatch(index, `cannot be played. ${played.error.message}`)
    const { turn, state } = played.value
    const field = CHECKED_FIELDS.find(
      (key) => record[key] !== undefined && record[key] !== turn[key],
    )
    if (field) {
      return mismatch(
        index,
        `has "${field}" ${show(record[field])}; the rules give ${turn[field]}.`,
      )
    }
    turns.push(turn)
    states.push(state)
  }
  return ok({ turns, states })
}

function mismatch(index: number, text: string): Result<never, ReplayMismatch> {
  return refuse({ code: 'replay-mismatch', message: `Roll ${index + 1} ${text}`, index })
}
