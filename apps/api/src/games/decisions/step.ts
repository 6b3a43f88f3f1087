import { ok, type Turn } from '@ladders/engine'
import type { Change, ChangeKind } from '../contract/events.ts'
import { GAME_LIMITS, hasEnded, type TurnRecord } from '../contract/game.ts'
import { type Answer, refused } from '../refusals.ts'
import { actingHost, changesBy, isAttended, seatOf, type Table, type TableSeat } from '../table.ts'

/** The next version of a game, and the change that leads to it. */
export interface ChangeStep {
  readonly table: Table
  readonly change: Change
}

/** The next version of a game, and the roll that leads to it. */
export interface TurnStep {
  readonly table: Table
  readonly turn: Turn
  readonly record: TurnRecord
}

export type Step = ChangeStep | TurnStep

/** What a request does to a game: `null` if that is already so, which makes it safe to retry. */
export type Decision = Answer<Step | null>

/** A pure function, asked again whenever another server turns out to have got there first. */
export type Decide = (table: Table, now: number) => Decision

export const UNCHANGED: Decision = ok(null)

/** Takes the next version, and lets the host and the status follow from who is now present. */
export function change(
  table: Table,
  now: number,
  kind: ChangeKind,
  seatId: number | null = null,
): Answer<ChangeStep> {
  const version = table.version + 1
  return ok({
    table: { ...settle(table, now), version, hostId: nextHost(table) },
    change: { version, kind, seatId, at: now },
  })
}

/**
 * A change that a seated person asked for. Each has their own count, so that no game grows without
 * end and nobody can use up another's. Leaving and removing only undo what was counted, and are free.
 */
export function requestedChange(
  userId: string,
  table: Table,
  now: number,
  kind: ChangeKind,
  seatId?: number,
): Decision {
  const changes = changesBy(table, userId) + 1
  if (changes > GAME_LIMITS.changes) return refused('too-many-changes')
  const first = seatOf(table, userId)
  const counted = withSeats(table, (seat) => seat === first, { changes })
  return change(counted, now, kind, seatId)
}

function settle(table: Table, now: number): Table {
  const { status, seats } = table
  if (hasEnded(status)) return { ...table, endedAt: table.endedAt ?? now }
  if (status === 'lobby') {
    const deserted = seats.every((seat) => seat.userId === null)
    return deserted ? { ...table, status: 'expired', endedAt: now } : table
  }
  if (status === 'starting') {
    return awaitsRandomness(table) ? table : settle(begun(table, now), now)
  }
  const next = seats.some(isAttended) ? 'playing' : 'paused'
  return next === status ? table : { ...table, status: next, waitingSince: now }
}

/** The game with its wait for randomness over. */
export function begun(table: Table, now: number): Table {
  return { ...table, status: 'playing', waitingSince: now }
}

/** With nobody present to be kept waiting, a phone that is too slow to count as here is awaited. */
function awaitsRandomness({ seats }: Table): boolean {
  const attended = seats.filter(isAttended)
  const awaited = attended.length > 0 ? attended : seats.filter((seat) => seat.presence === 'away')
  return awaited.some(
    ({ userId }) => !seats.some((own) => own.userId === userId && own.contribution),
  )
}

function nextHost({ seats, hostId }: Table): string | null {
  const staying = seats.filter((seat) => seat.userId !== null && seat.presence !== 'left')
  if (staying.some((seat) => seat.userId === hostId)) return hostId
  return (staying.find(isAttended) ?? staying[0])?.userId ?? null
}

/** The table with some of its seats altered. */
export function withSeats(
  table: Table,
  matches: (seat: TableSeat) => boolean,
  fields: Partial<TableSeat>,
): Table {
  const seats = table.seats.map((seat) => (matches(seat) ? { ...seat, ...fields } : seat))
  return { ...table, seats }
}

/** A refusal, unless the game is still in its lobby. */
export function unlessLobby({ status }: Table): Answer<never> | null {
  if (status === 'lobby') return null
  return refused(hasEnded(status) ? 'game-over' : 'already-started')
}

/** A refusal, unless the person acts as host. */
export function unlessHost(table: Table, userId: string): Answer<never> | null {
  return actingHost(table) === userId ? null : refused('not-host')
}

/** A refusal, unless the seat is the person's, or they act as host and it is not the host's. */
export function unlessInCharge(
  table: Table,
  userId: string,
  seat: TableSeat | undefined,
): Answer<never> | null {
  if (seat?.userId === userId) return null
  return unlessHost(table, userId) ?? (seat?.userId === table.hostId ? refused('hosts-seat') : null)
}
