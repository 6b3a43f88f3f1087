// From two versions of a race to the events that bring one person's view from the first to the second.
import type { FullSeat } from '../full-game.ts'
import type { RaceChangeEvent, RaceEvent, RaceViewEvent, SeatEvent } from './events.ts'
import { isRacing, type RaceGame, racingSeatOf } from './race-game.ts'
import { isTeacher, leadersOf, ownSeatOf, pupilOf, raceViewOf, stateOf, tokenOf } from './views.ts'

type Differences = Omit<RaceChangeEvent, 'type' | 'version' | 'now'>

/** The event that opens a subscription. `connected` holds `seatId`s, and only the teacher sees it. */
export function raceViewEvent(
  game: RaceGame,
  userId: string | null,
  now: number,
  connected?: Iterable<number>,
): RaceViewEvent {
  return { type: 'view', view: raceViewOf(game, userId, now, connected), now }
}

/** A pupil's own seat as it stands, or `null` if they have none. */
export function seatEvent(game: RaceGame, userId: string, now: number): SeatEvent | null {
  const seat = racingSeatOf(game, userId)
  return seat ? { type: 'seat', me: ownSeatOf(game, seat, now), now } : null
}

/**
 * What one person must be told, however many versions lie between. There is nothing if all that
 * they can see is as it was, as after another pupil's roll or wrong answer. What all pupils are told
 * is worked out once for each pair of versions.
 */
export function raceEventsBetween(
  before: RaceGame,
  after: RaceGame,
  userId: string | null,
  now: number,
  connected?: Iterable<number>,
): RaceEvent[] {
  if (before === after) return []
  const [was, seat] = [racingSeatOf(before, userId), racingSeatOf(after, userId)]
  const teaches = isTeacher(after, userId)
  const hasNewRole = was?.id !== seat?.id || teaches !== isTeacher(before, userId)
  if (hasNewRole || needsWholeView(before, after, seat || teaches ? null : userId)) {
    return [raceViewEvent(after, userId, now, connected)]
  }
  const shared = sharedDifferences(before, after)
  const differences = teaches ? { ...shared, ...teachersDifferences(before, after) } : shared
  const events: RaceEvent[] = []
  if (Object.keys(differences).length > 0) {
    events.push({ type: 'change', version: after.version, now, ...differences })
  }
  if (seat && isOwnNews(before, after, seat)) {
    events.push({ type: 'seat', me: ownSeatOf(after, seat, now), now })
  }
  return events
}

/** For what seldom changes. An onlooker may have had a seat, and lost it, between the two. */
function needsWholeView(before: RaceGame, after: RaceGame, onlookerId: string | null): boolean {
  const reasonIn = ({ departures }: RaceGame) =>
    departures.findLast(({ userId }) => userId === onlookerId)?.reason
  return (
    before.setup.key !== after.setup.key ||
    before.race.settings.reportDeleted !== after.race.settings.reportDeleted ||
    (onlookerId !== null && reasonIn(before) !== reasonIn(after))
  )
}

/** After the end, anyone's leaving can alter a pupil's place. */
function isOwnNews(before: RaceGame, after: RaceGame, { id, name }: FullSeat): boolean {
  return (
    before.race.racers[id] !== after.race.racers[id] ||
    before.seats[id]!.name !== name ||
    after.endedAt !== null
  )
}

const lastShared = new WeakMap<RaceGame, { from: number; differences: Differences }>()

function sharedDifferences(before: RaceGame, after: RaceGame): Differences {
  const known = lastShared.get(after)
  if (known?.from === before.version) return known.differences
  const state = stateOf(after)
  const tokens = changedSeats(before, after, (game, { id }) => tokenOf(game, id))
  const gone = before.seats.filter((seat) => isRacing(seat) && !isRacing(after.seats[seat.id]!))
  const differences = {
    ...(!isSame(state, stateOf(before)) && { state }),
    ...(tokens.length > 0 && { tokens }),
    ...(gone.length > 0 && { gone: gone.map(({ id }) => id) }),
  }
  lastShared.set(after, { from: before.version, differences })
  return differences
}

function teachersDifferences(before: RaceGame, after: RaceGame): Differences {
  const pupils = changedSeats(before, after, pupilOf)
  const leaders = leadersOf(after)
  const { answered } = after.race
  return {
    ...(pupils.length > 0 && { pupils }),
    ...(!isSame(leaders, leadersOf(before)) && { leaders }),
    ...(answered !== before.race.answered && { answered }),
  }
}

/** What is shown of each racing seat that is new, or is shown otherwise than it was. */
function changedSeats<Shown>(
  before: RaceGame,
  after: RaceGame,
  show: (game: RaceGame, seat: FullSeat) => Shown,
): Shown[] {
  return after.seats.filter(isRacing).flatMap((seat) => {
    const was = before.seats[seat.id]
    if (was === seat && before.race.racers[seat.id] === after.race.racers[seat.id]) return []
    const shown = show(after, seat)
    return was && isRacing(was) && isSame(shown, show(before, was)) ? [] : [shown]
  })
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}
