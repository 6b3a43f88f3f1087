// Who is in a race. Seats are only ever added, so that a seat's number, and so its dice, never change.
import { type Command, change, UNCHANGED, withSeats } from '../../commands/command.ts'
import { welcomedBack, withDepartures } from '../../commands/departures.ts'
import { type NameRules, newSeat, unlessDecent } from '../../commands/seating.ts'
import { changesBy, type FullSeat, lockedNameOf } from '../../full-game.ts'
import { madeUpNames } from '../../made-up-names.ts'
import { normaliseCode, searchNameOf } from '../../names.ts'
import { type Refused, refused } from '../../refusals.ts'
import { digest } from '../../setup.ts'
import { withoutSeatsOf } from '../moderation.ts'
import { RACE_LIMITS, type SeatOffer } from '../race.ts'
import { isFull, isRacing, type RaceGame, racingSeatOf, withSettings } from '../race-game.ts'
import { NEW_RACER } from '../racer.ts'
import { byTeacher, inRace, teachersChange, unlessOpen } from './command.ts'

/** It shares no factor with the number of made-up names, so it reaches each, and neighbours differ. */
const NAME_STRIDE = 37

/**
 * Takes a seat, at any time until the end. Where names are generated, `typed` is not used. A pupil
 * who was removed gets their own seat back, so that a removal by mistake loses nothing.
 */
export function join(userId: string, typed?: string, rules: NameRules = {}): Command {
  return inRace((game, now) => {
    if (racingSeatOf(game, userId)) return UNCHANGED
    const former = game.seats.find((seat) => seat.userId === userId)
    const refusal = unlessPupil(game, userId) ?? unlessRoom(game, former)
    if (refusal) return refusal
    const lockedName = lockedNameOf(game, userId)
    const generated = game.race.settings.names === 'generated'
    const name = lockedName ?? (generated ? generatedName(game, former, rules) : typed)
    if (!name) return refused('name-needed')
    const misnamed =
      lockedName || generated ? null : (unlessDecent(name, rules) ?? unlessFree(game, name))
    if (misnamed) return misnamed
    const seat = {
      ...newSeat(former?.id ?? game.seats.length, name, userId, now),
      nameLocked: lockedName !== undefined,
      changes: changesBy(game, userId) + 1,
    }
    const seats = former ? game.seats.with(seat.id, seat) : [...game.seats, seat]
    const race = former ? game.race : { ...game.race, racers: [...game.race.racers, NEW_RACER] }
    return change(welcomedBack({ ...game, seats, race }, userId), now, 'joined', seat.id)
  })
}

/** A refusal, unless the person may take a seat once more. */
function unlessPupil(game: RaceGame, userId: string): Refused | null {
  if (game.hostId === userId) return refused('is-teacher')
  const isSpent = changesBy(game, userId) >= RACE_LIMITS.pupilChanges
  return unlessOpen(game) ?? (isSpent ? refused('too-many-changes', { reason: 'rejoined' }) : null)
}

function unlessRoom(game: RaceGame, former: FullSeat | undefined): Refused | null {
  if (game.race.settings.locked) return refused('race-locked')
  const { pupils } = RACE_LIMITS
  const full = former ? game.seats.filter(isRacing).length >= pupils : isFull(game)
  return full ? refused('game-full', { reason: 'race-full', params: { pupils } }) : null
}

function unlessFree({ seats }: RaceGame, name: string, own?: FullSeat): Refused | null {
  const key = searchNameOf(name)
  const taken = seats.some((one) => one !== own && isRacing(one) && searchNameOf(one.name) === key)
  return taken ? refused('name-taken', { reason: 'pupil-name-taken' }) : null
}

function generatedName(
  { seats, commitment }: RaceGame,
  former: FullSeat | undefined,
  { madeUp }: NameRules,
): string {
  const taken = new Set(seats.filter(isRacing).map(({ name }) => searchNameOf(name)))
  const names = madeUp?.players ?? madeUpNames()
  const first = Number.parseInt(commitment.slice(0, 8), 16) + seats.length * NAME_STRIDE
  const inTurn = names.map((_, at) => names[(first + at * NAME_STRIDE) % names.length]!)
  const offered = [...(former ? [former.name] : []), ...inTurn, ...madeUpNames()]
  return offered.find((one) => !taken.has(searchNameOf(one)))!
}

/** After the end too, so that a report can have real names in place of generated ones. */
export function rename(
  userId: string,
  seatId: number,
  name: string,
  rules: NameRules = {},
): Command {
  return byTeacher(userId, (game, now) => {
    const seat = game.seats[seatId]
    if (!seat?.userId) return noSuchPupil()
    if (seat.name === name) return UNCHANGED
    if (seat.nameLocked)
      return refused('name-replaced', {
        reason: 'pupil-name-replaced',
        params: { name: seat.name },
      })
    const refusal = unlessDecent(name, rules) ?? unlessFree(game, name, seat)
    if (refusal) return refusal
    const renamed = withSeats(game, (other) => other === seat, { name })
    return teachersChange(renamed, now, 'renamed', seatId)
  })
}

/** Takes a pupil's token off the board. It only undoes their joining, which was counted, so it is free. */
export function remove(userId: string, seatId: number): Command {
  return byTeacher(userId, (game, now) => {
    const seat = game.seats[seatId]
    if (!seat) return noSuchPupil()
    if (!isRacing(seat)) return UNCHANGED
    const gone = { presence: 'left', presenceAt: now, offer: null } as const
    const removed = withSeats(withDepartures(game, [seat], 'removed'), (one) => one === seat, gone)
    return unlessOpen(game) ?? change(removed, now, 'removed', seatId)
  })
}

function noSuchPupil(): Refused {
  return refused('seat-not-found', { reason: 'pupil-not-found' })
}

/** The offer of a seat, while it stands. */
export function offerOf(game: RaceGame, seatId: number, now: number): SeatOffer | null {
  const token = game.seats[seatId]?.offer
  const until = game.race.settings.offersUntil[seatId] ?? 0
  return token && now < until ? { token, until } : null
}

/**
 * Lets whoever brings a token take a seat. An offer with half of its time left stands, so that
 * asking again gives the same one: read it with {@link offerOf}.
 */
export function offerSeat(userId: string, seatId: number, token: string): Command {
  return byTeacher(userId, (game, now) => {
    const seat = game.seats[seatId]
    const refusal = unlessOpen(game) ?? (seat && isRacing(seat) ? null : noSuchPupil())
    if (refusal) return refusal
    if (offerOf(game, seatId, now + RACE_LIMITS.moveCodeMs / 2)) return UNCHANGED
    const offersUntil = {
      ...game.race.settings.offersUntil,
      [seatId]: now + RACE_LIMITS.moveCodeMs,
    }
    const offered = withSeats(game, (one) => one === seat, { offer: token })
    return teachersChange(withSettings(offered, { offersUntil }), now, 'offered', seatId)
  })
}

/**
 * Moves a seat to whoever brings its token, typed in any case. If they had joined afresh on that
 * device, they give up the new seat for it.
 */
export function claimSeat(userId: string, typed: string): Command {
  const token = normaliseCode(typed)
  const requestKey = digest(token)
  return inRace((game, now) => {
    if (racingSeatOf(game, userId)?.requestKey === requestKey) return UNCHANGED
    const refusal = unlessPupil(game, userId)
    if (refusal) return refusal
    const seat = game.seats.find(({ id }) => offerOf(game, id, now)?.token === token)
    if (!seat) return refused('invalid-token', { reason: 'wrong-move-code' })
    const changes = changesBy(game, userId) + 1
    const vacated = withoutSeatsOf(game, userId, now, seat)
    const lost = seat.userId === userId ? vacated : withDepartures(vacated, [seat], 'handed-over')
    const claimed = withSeats(lost, (one) => one === seat, {
      userId,
      presenceAt: now,
      offer: null,
      requestKey,
      changes,
    })
    return change(welcomedBack(claimed, userId), now, 'claimed', seat.id)
  })
}
