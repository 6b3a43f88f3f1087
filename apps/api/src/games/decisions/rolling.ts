import { ok, playTurn, unwrap } from '@ladders/engine'
import { createRoller, type Roller } from '@ladders/fair-dice'
import { hasEnded, type RolledBy } from '../contract/game.ts'
import { canSkipToEnd } from '../contract/pace.ts'
import { type Answer, refused } from '../refusals.ts'
import { countFaces, diceInputsOf, isAttended, seatOf, type Table } from '../table.ts'
import { resume } from './attendance.ts'
import { begun, change, type Decide, type TurnStep, UNCHANGED } from './step.ts'

/** Rolls leave a table's `seats` as they are, so a game keeps its roller between other changes. */
const rollers = new WeakMap<Table['seats'], Roller>()

/**
 * Plays the roll with some index. One that has been played is left as it was.
 * For a person who was away or had left, it takes their seats back instead: ask again for the roll.
 * Likewise it begins play that has waited `startMs` for randomness, which a script may never send.
 */
export function roll(userId: string, index: number, startMs = Number.POSITIVE_INFINITY): Decide {
  return (table, now) => {
    const { state, status } = table
    if (!seatOf(table, userId)) return refused('not-seated')
    if (state && index < state.rolls) return UNCHANGED
    if (hasEnded(status)) return refused('game-over')
    if (status === 'starting' && now >= table.waitingSince + startMs && isAlone(table, userId)) {
      return change(begun(table, now), now, 'began')
    }
    if (!state || status === 'starting') return refused('not-started')
    if (index > state.rolls) return refused('turn-not-reached')
    const seat = table.seats[state.seat!]!
    if (seat.userId !== userId) return refused('not-your-turn')
    return seat.presence === 'here' ? nextTurn(table, 'player', now) : resume(userId)(table, now)
  }
}

/** Plays the next roll now, for someone who would rather not watch the bots race on. */
export function skipPause(userId: string): Decide {
  return (table, now) => {
    if (!seatOf(table, userId)) return refused('not-seated')
    if (hasEnded(table.status)) return UNCHANGED
    const seats = table.seats.map((seat) => ({ ...seat, mine: seat.userId === userId }))
    return canSkipToEnd({ ...table, seats }) ? rollUnasked(table, now) : refused('others-racing')
  }
}

/** The next roll, by the server. */
export function rollUnasked(table: Table, now: number): Answer<TurnStep> {
  return nextTurn(table, table.seats[table.state!.seat!]!.bot ? 'bot' : 'clock', now)
}

function isAlone({ seats }: Table, userId: string): boolean {
  return seats.filter(isAttended).every((seat) => seat.userId === userId)
}

/** The next roll of a game in play. */
export function nextTurn(table: Table, by: RolledBy, now: number): Answer<TurnStep> {
  let roller = rollers.get(table.seats)
  if (!roller) {
    roller = createRoller(diceInputsOf(table))
    rollers.set(table.seats, roller)
  }
  const { board, rules } = table.setup
  const index = table.state!.rolls
  const { state, turn } = unwrap(playTurn(board, rules, table.state!, roller(index)))
  const version = table.version + 1
  const over = state.seat === null
  return ok({
    table: {
      ...table,
      version,
      state,
      lastTurn: turn,
      faceCounts: countFaces(table.faceCounts, turn),
      waitingSince: now,
      status: over ? 'finished' : 'playing',
      endedAt: over ? now : null,
    },
    turn,
    record: { version, index, faces: turn.faces, by, at: now },
  })
}
