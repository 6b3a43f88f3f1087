import type { StoredRoll } from '@ladders/api/admin'
import type {
  Change,
  ChangeKind,
  DecisionRecord,
  PlayedTurn,
  RefusedRequest,
} from '@ladders/protocol'
import { openRollOf } from './choices.ts'
import type { Examination } from './examine.ts'

/** Why the server rolled, picked or answered for a person. */
export type Absence = 'slow' | 'disconnected' | 'left' | 'banned'

/** One line of a game's timeline. */
export type TimelineEntry = {
  readonly key: string
  readonly at: number
  /** The seat number that it concerns, if that seat is still at the table. */
  readonly seat: number | null
  /** How many rolls had been played once it had happened, or once its choice was made. */
  readonly rolls: number
} /** If the turn had a choice or a question this is the last of those, and its roll is an earlier `decision`. */ & (
  | { readonly type: 'roll'; readonly turn: PlayedTurn; readonly absence: Absence | null }
  | {
      readonly type: 'decision'
      readonly decision: DecisionRecord
      readonly absence: Absence | null
      readonly isOpen: boolean
    }
  /** A roll that is in doubt, or follows one. */
  | { readonly type: 'record'; readonly roll: StoredRoll }
  /** A sound roll in a class race. Its `index` is the pupil's own number for it. */
  | { readonly type: 'race-roll'; readonly roll: StoredRoll; readonly endsLap: boolean }
  | { readonly type: 'change'; readonly change: Change }
  | { readonly type: 'refusal'; readonly refusal: RefusedRequest }
)

const PRESENCE: Partial<Record<ChangeKind, Absence>> = {
  disconnected: 'disconnected',
  left: 'left',
  removed: 'left',
  erased: 'left',
  banned: 'banned',
  returned: 'slow',
  claimed: 'slow',
}

/** Rolls, choices, changes and refused requests in the game's one order. A refusal follows the version it met. */
export function timelineOf(exam: Examination): TimelineEntry[] {
  const { turns, seats, changes, refusals } = exam
  const seatNumber = (id: number | null) => {
    const seat = seats.findIndex((other) => other.id === id)
    return seat < 0 ? null : seat
  }
  // A person with several seats comes and goes as one, under the id of their first.
  const holders = new Map(seats.map(({ id, holder }) => [id, holder?.id]))
  const holderOf = (id: number | null) => holders.get(id ?? -1) ?? id
  const absences = new Map<string | number | null, Absence>()
  const absenceOf = (seat: number | null, by: string) =>
    by === 'clock' ? (absences.get(holderOf(seats[seat ?? -1]?.id ?? null)) ?? 'slow') : null
  const open = openRollOf(exam)
  let rolls = 0

  return [...exam.rolls, ...exam.decisions, ...changes, ...refusals]
    .sort((a, b) => a.version - b.version)
    .map((item, order): TimelineEntry => {
      const { version, at } = item
      if ('faces' in item && !('from' in item)) {
        const { index, by, chosenBy = by } = item
        const isOpen = index === exam.game.rolls
        const seat = (isOpen ? exam.state?.decision && exam.state.seat : turns[index]?.seat) ?? null
        const common = { key: `d${order}`, at, seat, rolls: isOpen ? rolls : index + 1 }
        return {
          ...common,
          type: 'decision',
          decision: item,
          absence: absenceOf(seat, chosenBy),
          isOpen: item === open,
        }
      }
      if ('faces' in item) {
        rolls = item.index + 1
        const common = { key: `roll ${rolls}`, at, seat: item.seat, rolls }
        const turn = turns[item.index]
        if (!turn) return { ...common, type: 'record', roll: item }
        const absence = absenceOf(turn.seat, turn.answeredBy ?? turn.chosenBy ?? turn.by)
        return { ...common, type: 'roll', turn, absence }
      }
      const common = { at, seat: seatNumber(item.seatId), rolls }
      if ('request' in item) return { ...common, key: `r${order}`, type: 'refusal', refusal: item }
      const presence = PRESENCE[item.kind]
      if (presence) absences.set(holderOf(item.seatId), presence)
      return { ...common, key: `${version}`, type: 'change', change: item }
    })
}
