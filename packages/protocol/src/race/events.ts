// What a race's subscription delivers, and the fold that keeps a view current.
import type { Leader, OwnSeat, Pupil, RaceState, RaceView, Token } from './race.ts'

/** The whole view. A subscription opens with one, and sends one whenever the caller's role changes. */
export interface RaceViewEvent {
  readonly type: 'view'
  readonly view: RaceView
  /** The server's clock, against which to read the race's times. */
  readonly now: number
}

/** What differs since the last event, over any number of versions. What is absent is as it was. */
export interface RaceChangeEvent {
  readonly type: 'change'
  readonly version: number
  readonly now: number
  readonly state?: RaceState
  /** Those that are new or have moved. */
  readonly tokens?: readonly Token[]
  /** The `seatId`s of those who are no longer in the race. */
  readonly gone?: readonly number[]
  /** For the teacher, as are the rest: those who are new or have changed. */
  readonly pupils?: readonly Pupil[]
  readonly leaders?: readonly Leader[]
  readonly answered?: number
}

/** A pupil's own seat. It is also the reply to a roll, a choice and an answer. */
export interface SeatEvent {
  readonly type: 'seat'
  readonly me: OwnSeat
  readonly now: number
}

/** For the teacher: all who are connected. It takes no version and is not stored. */
export interface ConnectedEvent {
  readonly type: 'connected'
  readonly seatIds: readonly number[]
}

/** What a subscription delivers. */
export type RaceEvent = RaceViewEvent | RaceChangeEvent | SeatEvent | ConnectedEvent

/**
 * Folds an event into a view; start from `null`. An event that is no newer than the view gives the
 * same view back, so a `seat` event may be folded from a reply as well as from the subscription.
 */
export function applyRaceEvent(view: RaceView | null, event: RaceEvent): RaceView {
  if (event.type === 'view') return view ? replaced(view, event.view) : event.view
  if (!view) throw new RangeError("A race's view starts from a view event.")
  switch (event.type) {
    case 'change':
      return event.version > view.version ? applyChange(view, event) : view
    case 'seat':
      return view.role === 'pupil' && isNewer(event.me, view.me) ? { ...view, me: event.me } : view
    case 'connected':
      return view.role === 'teacher' ? { ...view, connected: event.seatIds } : view
  }
}

function isNewer(seat: OwnSeat, known: OwnSeat): boolean {
  return seat.seatId === known.seatId && seat.version > known.version
}

/** `board` and `rules` keep their identity, so that nothing is drawn again. */
function replaced(view: RaceView, next: RaceView): RaceView {
  return view.setupKey === next.setupKey ? { ...next, board: view.board, rules: view.rules } : next
}

function applyChange(view: RaceView, event: RaceChangeEvent): RaceView {
  const { version, state, gone } = event
  const common = { ...state, version, tokens: merged(view.tokens, event.tokens, gone) }
  if (view.role !== 'teacher') return { ...view, ...common }
  const { leaders = view.leaders, answered = view.answered } = event
  return { ...view, ...common, leaders, answered, pupils: merged(view.pupils, event.pupils, gone) }
}

function merged<Item extends { readonly seatId: number }>(
  known: readonly Item[],
  changed: readonly Item[] = [],
  gone: readonly number[] = [],
): readonly Item[] {
  if (changed.length + gone.length === 0) return known
  const items = new Map([...known, ...changed].map((item) => [item.seatId, item]))
  for (const seatId of gone) items.delete(seatId)
  return [...items.values()].sort((a, b) => a.seatId - b.seatId)
}
