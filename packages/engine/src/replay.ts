import type { Board } from './board.ts'
import { type Fields, show } from './input.ts'
import { playTurn } from './referee.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { Rules } from './rules.ts'
import { type GameState, type InvalidPlayers, startState } from './state.ts'
import type { DecidedRoll, Turn } from './turn.ts'

/** Each field that is checked, and what people call it. */
const CHECKED = {
  index: 'position in the game',
  seat: 'player',
  from: 'starting square',
  landed: 'landing square',
  to: 'final square',
}
const CHECKED_FIELDS = Object.keys(CHECKED) as (keyof typeof CHECKED)[]

/** A turn as it was stored. The faces and what was decided are enough; each other field that is present is checked. */
export type StoredTurn = DecidedRoll & Partial<Pick<Turn, keyof typeof CHECKED>>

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

/**
 * Plays stored turns again, and checks each against the rules. `from` is the number of seats, or a
 * state to go on from, which is then `states[0]`.
 */
export function replay(
  board: Board,
  rules: Rules,
  from: number | GameState,
  stored: readonly StoredTurn[],
): Result<Replay, InvalidPlayers | ReplayMismatch> {
  const start = typeof from === 'object' && from ? ok(from) : startState(from)
  if (!start.ok) return start
  const turns: Turn[] = []
  const states = [start.value]
  for (const record of stored) {
    const before = states.at(-1)!
    const index = before.rolls
    if (typeof record?.index === 'number' && record.index > index)
      return mismatch(index, 'is missing.', { field: 'roll' })
    const played = playTurn(board, rules, before, record?.faces && record)
    if (!played.ok) return unplayable(index, played.error)
    const { turn, state } = played.value
    const field = CHECKED_FIELDS.find(
      (key) => record[key] !== undefined && record[key] !== turn[key],
    )
    if (field) {
      // People count rolls and seats from 1, so quoting those would mislead.
      const isSquare = field !== 'index' && field !== 'seat'
      const value = show(record[field])
      const values = `: it is recorded as ${value}, and the rules give ${turn[field]}`
      return mismatch(index, `has the wrong ${CHECKED[field]}${isSquare ? values : ''}.`, {
        field,
        value,
        expected: turn[field],
      })
    }
    turns.push(turn)
    states.push(state)
  }
  return ok({ turns, states })
}

export function unplayable(index: number, cause: Refusal): Result<never, ReplayMismatch> {
  return mismatch(index, `cannot be played. ${cause.message}`, { field: 'faces', cause })
}

function mismatch(index: number, text: string, params: Fields): Result<never, ReplayMismatch> {
  return refuse({
    code: 'replay-mismatch',
    message: `Roll ${index + 1} ${text}`,
    params: { roll: index + 1, ...params },
    index,
  })
}
