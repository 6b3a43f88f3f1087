import { ok, refuse, startState } from '@ladders/engine'
import { commitTo } from '@ladders/fair-dice'
import { isAbusive } from '../abusive-names.ts'
import { type GameOptions, hasEnded } from '../contract/game.ts'
import type { CreateInput, SetupInput } from '../contract/inputs.ts'
import { searchNameOf } from '../contract/name.ts'
import { type Answer, refused } from '../refusals.ts'
import type { ChosenSetup } from '../setup-choice.ts'
import { seatOf, settingsKeyOf, type Table, type TableSeat } from '../table.ts'
import { botName, newSeat } from './seating.ts'
import {
  type ChangeStep,
  change,
  type Decide,
  requestedChange,
  UNCHANGED,
  unlessHost,
  unlessLobby,
  withSeats,
} from './step.ts'

export const DEFAULT_OPTIONS: GameOptions = { clockSeconds: null, showChances: true }

/** A game that is yet to get its code and secret. */
export interface Plan extends Pick<Table, 'requestKey' | 'hostId' | 'setup' | 'options' | 'seats'> {
  readonly start: boolean
  readonly follows?: string
  readonly boardAuthorId?: string | null
}

/** The seats that someone asks for when creating a game. */
export function firstSeats(
  userId: string,
  wanted: CreateInput['seats'],
  now: number,
): Answer<TableSeat[]> {
  const names = wanted.flatMap((seat) => ('name' in seat ? [seat.name] : []))
  if (names.length === 0) {
    return refuse({ code: 'invalid-players', message: 'A game needs at least one person.' })
  }
  if (names.some(isAbusive)) return refused('abusive-name')
  if (new Set(names.map(searchNameOf)).size < names.length) return refused('name-taken')
  const seats = wanted.map((seat, id) => {
    if ('name' in seat) return newSeat(id, seat.name, userId, now)
    const name = botName(names)
    names.push(name)
    return newSeat(id, name, null, now)
  })
  return ok(seats)
}

export function create(plan: Plan, code: string, secret: string, now: number): Answer<ChangeStep> {
  const { start, follows = null, boardAuthorId = null, ...fields } = plan
  const lobby: Table = {
    ...fields,
    id: null,
    code,
    version: 0,
    status: 'lobby',
    departures: [],
    state: null,
    lastTurn: undefined,
    faceCounts: [],
    secret,
    commitment: commitTo(secret),
    rematch: null,
    follows,
    boardAuthorId,
    createdAt: now,
    startedAt: null,
    endedAt: null,
    waitingSince: now,
  }
  const table = start ? frozen(lobby, now) : ok(lobby)
  return table.ok ? change(table.value, now, 'created') : table
}

/** The options with whichever of them were given replaced. */
export function withOptions(options: GameOptions, given: SetupInput['options'] = {}): GameOptions {
  const { clockSeconds = options.clockSeconds, showChances = options.showChances } = given
  return { clockSeconds, showChances }
}

function unlessSeen(table: Table, seen: string | undefined): Answer<never> | null {
  return seen === undefined || seen === settingsKeyOf(table) ? null : refused('settings-changed')
}

/** The options are no input to the dice, so they can change in mid-game too. */
export function configure(userId: string, chosen: ChosenSetup, choice: SetupInput): Decide {
  const { setup, boardAuthorId } = chosen
  return (table, now) => {
    const sameSetup = setup.key === table.setup.key
    const refusal = unlessHost(table, userId) ?? (!sameSetup && unlessLobby(table))
    if (refusal) return refusal
    const options = withOptions(table.options, choice.options)
    if (settingsKeyOf({ setup, options }) === settingsKeyOf(table)) return UNCHANGED
    if (hasEnded(table.status)) return refused('game-over')
    const stale = unlessSeen(table, choice.seen)
    if (stale) return stale
    const sameClock = options.clockSeconds === table.options.clockSeconds
    const waitingSince = !sameClock && table.status === 'playing' ? now : table.waitingSince
    return requestedChange(
      userId,
      { ...table, ...(!sameSetup && { setup, boardAuthorId }), options, waitingSince },
      now,
      'configured',
    )
  }
}

export function start(userId: string, seen?: string): Decide {
  return (table, now) => {
    if (table.state && seatOf(table, userId)) return UNCHANGED
    const refusal = unlessHost(table, userId) ?? unlessLobby(table) ?? unlessSeen(table, seen)
    return refusal ?? started(table, now)
  }
}

/** The start of a lobby's game. */
export function started(table: Table, now: number): Answer<ChangeStep> {
  const next = frozen(table, now)
  return next.ok ? change(next.value, now, 'started') : next
}

function frozen(table: Table, now: number): Answer<Table> {
  const state = startState(table.seats.length)
  if (!state.ok) return state
  return ok({
    ...table,
    status: 'starting',
    boardAuthorId: null,
    state: state.value,
    startedAt: now,
    waitingSince: now,
  })
}

export function contribute(userId: string, contribution: string): Decide {
  return (table, now) => {
    const own = table.seats.filter((seat) => seat.userId === userId)
    const [first] = own
    if (!first) return refused('not-seated')
    if (own.some((seat) => seat.contribution === contribution)) return UNCHANGED
    if (table.status === 'lobby') return refused('not-started')
    if (table.status !== 'starting' || own.some((seat) => seat.contribution)) {
      return refused('too-late')
    }
    const added = withSeats(table, (seat) => seat === first, { contribution })
    return change(added, now, 'contributed', first.id)
  }
}
