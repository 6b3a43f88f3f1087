import type { Dossier } from '@ladders/api/admin'
import type { Change, ChangeKind, GameView, PlayedTurn, RefusedRequest } from '@ladders/api/games'

/** Why the server rolled for a person. */
export type Absence = 'slow' | 'disconnected' | 'left'

/** One line of a game's timeline. */
export type Moment = {
  readonly key: string
  readonly at: number
  /** The seat number that it concerns, if that seat is still at the table. */
  readonly seat: number | null
  /** How many rolls had been played once it had happened. */
  readonly rolls: number
} & (
  | { readonly type: 'roll'; readonly turn: PlayedTurn; readonly absence: Absence | null }
  | { readonly type: 'change'; readonly change: Change }
  | { readonly type: 'refusal'; readonly refusal: RefusedRequest }
)

const PRESENCE: Partial<Record<ChangeKind, Absence>> = {
  disconnected: 'disconnected',
  left: 'left',
  removed: 'left',
  erased: 'left',
  returned: 'slow',
  claimed: 'slow',
}

/** Rolls, changes and refused requests in the game's one order. A refusal follows the version it met. */
export function momentsOf({ turns, seats }: GameView, dossier: Dossier): Moment[] {
  const seatNumber = (id: number | null) => {
    const seat = seats.findIndex((other) => other.id === id)
    return seat < 0 ? null : seat
  }
  // A person with several seats comes and goes as one, under the id of their first.
  const holders = new Map(dossier.holders.map(({ seatId, person }) => [seatId, person.id]))
  const holderOf = (id: number | null) => holders.get(id ?? -1) ?? id
  const absences = new Map<string | number | null, Absence>()
  let rolls = 0

  return [...turns, ...dossier.changes, ...dossier.refusals]
    .sort((a, b) => a.version - b.version)
    .map((item, order): Moment => {
      const { version, at } = item
      if ('faces' in item) {
        const why = absences.get(holderOf(seats[item.seat]!.id)) ?? 'slow'
        const absence = item.by === 'clock' ? why : null
        return {
          key: `${version}`,
          at,
          seat: item.seat,
          rolls: ++rolls,
          type: 'roll',
          turn: item,
          absence,
        }
      }
      const common = { at, seat: seatNumber(item.seatId), rolls }
      if ('request' in item) return { ...common, key: `r${order}`, type: 'refusal', refusal: item }
      const presence = PRESENCE[item.kind]
      if (presence) absences.set(holderOf(item.seatId), presence)
      return { ...common, key: `${version}`, type: 'change', change: item }
    })
}
