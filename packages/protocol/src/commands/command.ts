import { ok, type Turn } from '@ladders/engine'
import type { Change, ChangeKind, DecisionEvent, TurnEvent, UpdateEvent } from '../events.ts'
import {
  actingHost,
  changesBy,
  type FullDecisionRecord,
  type FullGame,
  type FullSeat,
  type FullTurnRecord,
  infoOf,
  isAttended,
  seatOf,
} from '../full-game.ts'
import { GAME_LIMITS, hasEnded } from '../game.ts'
import { decisionEvent, NO_VERSIONS, turnEvent, updateEvent, type Versions } from '../history.ts'
import { isRace, settleRace } from '../race/race-game.ts'
import { type Refused, refused } from '../refusals.ts'

/** The next version of a game, and the change that leads to it. */
export interface ChangeStep {
  readonly game: FullGame
  readonly change: Change
}

/** The next version of a game, and the roll that leads to it. */
export interface TurnStep {
  readonly game: FullGame
  readonly turn: Turn
  readonly record: FullTurnRecord
}

/** The next version of a game, in which a roll waits on a decision. */
export interface DecisionStep {
  readonly game: FullGame
  readonly decision: FullDecisionRecord
}

export type Step = ChangeStep | TurnStep | DecisionStep

/** What a command does to a game: `null` if that is already so, which makes it safe to retry. */
export type CommandResult<Value = Step | null> =
  { readonly ok: true; readonly value: Value } | Refused

/**
 * Something that a person, or the passing of time, asks of a game. It is pure, so it can be run
 * again whenever another server turns out to have got there first.
 */
export type Command = (game: FullGame, now: number) => CommandResult

export const UNCHANGED: CommandResult = ok(null)

/** The one version that a step takes. */
export function versionsOf(step: Step): Versions {
  const { turns, decisions, changes } = NO_VERSIONS
  if ('turn' in step) return { turns: [step.record], decisions, changes }
  if ('decision' in step) return { turns, decisions: [step.decision], changes }
  return { turns, decisions, changes: [step.change] }
}

/** A step as the event that one person, or with `null` an onlooker, folds into their view. */
export function eventOf(
  step: Step,
  userId: string | null,
): TurnEvent | DecisionEvent | UpdateEvent {
  if ('turn' in step) return turnEvent(step.game, step.record)
  if ('decision' in step) return decisionEvent(step.game, step.decision)
  const { version, at } = step.change
  return updateEvent(step.game, infoOf(step.game, userId), version - 1, versionsOf(step), at)
}

/** Takes the next version. At a table, the host and the status follow from who is now present. */
export function change(
  game: FullGame,
  now: number,
  kind: ChangeKind,
  seatId: number | null = null,
): CommandResult<ChangeStep> {
  const version = game.version + 1
  const settled = isRace(game)
    ? settleRace(game, now)
    : { ...settle(game, now), hostId: nextHost(game) }
  return ok({ game: { ...settled, version }, change: { version, kind, seatId, at: now } })
}

/**
 * A change that a seated person asked for. Each has their own count, so that no game grows without
 * end and nobody can use up another's. Leaving and removing only undo what was counted, and are free.
 */
export function requestedChange(
  userId: string,
  game: FullGame,
  now: number,
  kind: ChangeKind,
  seatId?: number,
): CommandResult {
  const changes = changesBy(game, userId) + 1
  if (changes > GAME_LIMITS.changes) return refused('too-many-changes')
  const first = seatOf(game, userId)
  const counted = withSeats(game, (seat) => seat === first, { changes })
  return change(counted, now, kind, seatId)
}

function settle(game: FullGame, now: number): FullGame {
  const { status, seats } = game
  if (hasEnded(status)) return { ...game, endedAt: game.endedAt ?? now }
  if (status === 'lobby') {
    const deserted = seats.every((seat) => seat.userId === null)
    return deserted ? { ...game, status: 'expired', endedAt: now } : game
  }
  if (status === 'starting') {
    return awaitsRandomness(game) ? game : settle(begun(game, now), now)
  }
  const next = seats.some(isAttended) ? 'playing' : 'paused'
  return next === status ? game : { ...game, status: next, waitingSince: now }
}

/** The game with its wait for randomness over. */
export function begun(game: FullGame, now: number): FullGame {
  return { ...game, status: 'playing', waitingSince: now }
}

/** With nobody present to be kept waiting, a phone that is too slow to count as here is awaited. */
function awaitsRandomness({ seats }: FullGame): boolean {
  const attended = seats.filter(isAttended)
  const awaited = attended.length > 0 ? attended : seats.filter((seat) => seat.presence === 'away')
  return awaited.some(
    ({ userId }) => !seats.some((own) => own.userId === userId && own.contribution),
  )
}

function nextHost({ seats, hostId }: FullGame): string | null {
  const staying = seats.filter((seat) => seat.userId !== null && seat.presence !== 'left')
  if (staying.some((seat) => seat.userId === hostId)) return hostId
  return (staying.find(isAttended) ?? staying[0])?.userId ?? null
}

/** The game with some of its seats altered. */
export function withSeats<Game extends FullGame>(
  game: Game,
  matches: (seat: FullSeat) => boolean,
  fields: Partial<FullSeat>,
): Game {
  const seats = game.seats.map((seat) => (matches(seat) ? { ...seat, ...fields } : seat))
  return { ...game, seats }
}

/** A refusal, unless the game is still in its lobby. */
export function unlessLobby({ status }: FullGame): Refused | null {
  if (status === 'lobby') return null
  return refused(hasEnded(status) ? 'game-over' : 'already-started')
}

/** A refusal, unless the person acts as host. */
export function unlessHost(game: FullGame, userId: string): Refused | null {
  return actingHost(game) === userId ? null : refused('not-host')
}

/** A refusal, unless the seat is the person's, or they act as host and it is not the host's. */
export function unlessInCharge(
  game: FullGame,
  userId: string,
  seat: FullSeat | undefined,
): Refused | null {
  if (seat?.userId === userId) return null
  return unlessHost(game, userId) ?? (seat?.userId === game.hostId ? refused('hosts-seat') : null)
}
