import { type RandomSource, randomBelow, randomFraction, unwrap } from '@ladders/engine'
import { CODE_ALPHABET, CODE_LENGTH } from '../games/contract/code.ts'
import type { Change } from '../games/contract/events.ts'
import { hasEnded, type RolledBy } from '../games/contract/game.ts'
import { watchingMs } from '../games/contract/pace.ts'
import type { RefusedRequest } from '../games/contract/timeline.ts'
import { lapse, reconnect } from '../games/decisions/attendance.ts'
import { deadlineOf, meetDeadline } from '../games/decisions/deadlines.ts'
import { stop } from '../games/decisions/moderation.ts'
import { contribute, create, firstSeats, start } from '../games/decisions/opening.ts'
import { nextTurn, roll } from '../games/decisions/rolling.ts'
import { addBot, join } from '../games/decisions/seating.ts'
import type { Decide, Step, TurnStep } from '../games/decisions/step.ts'
import type { Setup } from '../games/setup.ts'
import { isAttended, seatOf, type Table } from '../games/table.ts'
import { DEFAULT_TIMINGS } from '../games/timings.ts'
import { type Character, pick } from './cast.ts'

/** A game played from its creation on, by the decisions that the server itself makes. */
export interface Story {
  readonly table: Table
  readonly changes: readonly Change[]
  readonly turns: readonly Pick<TurnStep, 'turn' | 'record'>[]
  readonly refusals: readonly RefusedRequest[]
}

/** What a story starts from. */
export interface Premise {
  readonly random: RandomSource
  readonly cast: readonly Character[]
  readonly setup: Setup
  readonly createdAt: number
  /** Nothing happens after this. */
  readonly until: number
}

const UNWATCHED = { timings: DEFAULT_TIMINGS, outageEnd: 0 }

export function playStory({ random, cast, setup, createdAt, until }: Premise): Story {
  const chance = (share: number) => randomFraction(random) < share
  const hex = () => Buffer.from(Uint32Array.from({ length: 8 }, random).buffer).toString('hex')
  const changes: Change[] = []
  const turns: Story['turns'][number][] = []
  const refusals: RefusedRequest[] = []
  const host = pick(random, cast)
  let now = createdAt
  let table: Table

  function take(step: Step): void {
    table = step.table
    if ('turn' in step) turns.push({ turn: step.turn, record: step.record })
    else changes.push(step.change)
  }

  /** A refused join, such as one with a name that is taken, is simply not made. */
  function after(ms: number, decide: Decide): void {
    now += ms + randomBelow(random, ms + 1)
    const decision = decide(table, now)
    if (decision.ok && decision.value) take(decision.value)
  }

  function open(): void {
    const code = Array.from({ length: CODE_LENGTH }, () => pick(random, [...CODE_ALPHABET])).join(
      '',
    )
    const seats = unwrap(firstSeats(host.id, [{ name: host.name }], now))
    const options = { clockSeconds: chance(0.2) ? 20 : null, showChances: true }
    const plan = { requestKey: code, hostId: host.id, setup, options, seats, start: false }
    take(unwrap(create(plan, code, hex(), now)))
    const players = chance(0.85) ? 2 : 3 + randomBelow(random, chance(0.8) ? 2 : 4)
    while (table.seats.length < players) {
      const guest = pick(random, cast)
      after(9000, chance(0.35) ? addBot(host.id, `${table.version}`) : join(guest.id, guest.name))
    }
  }

  function playRoll(): void {
    const seat = table.seats[table.state!.seat!]!
    const { clockSeconds } = table.options
    const dozes = clockSeconds !== null && isAttended(seat) && chance(0.04)
    const by: RolledBy = seat.bot ? 'bot' : dozes || !isAttended(seat) ? 'clock' : 'player'
    now += watchingMs(table.lastTurn)
    if (dozes) now += clockSeconds * 1000
    else if (by === 'player') now += 300 + randomBelow(random, 2500)
    take(unwrap(nextTurn(table, by, now)))
  }

  /** Someone taps out of turn, or drops out, or comes back. */
  function mishap(): void {
    const { userId, presence } = pick(random, table.seats)
    if (userId === null) return
    const asked = roll(userId, table.state!.rolls)(table, now)
    if (presence === 'away') after(500, reconnect(userId))
    else if (!asked.ok && chance(0.5)) {
      const [version, seatId] = [table.version, seatOf(table, userId)!.id]
      refusals.push({ version, request: 'roll', code: asked.error.code, seatId, at: ++now })
    } else if (chance(0.3)) after(DEFAULT_TIMINGS.graceMs, lapse(userId, now))
    if (table.status === 'paused') after(20_000, reconnect(userId))
  }

  function play(): void {
    after(5000, start(host.id))
    for (const { userId } of table.seats) if (userId) after(60, contribute(userId, hex()))
    const lastRoll = chance(0.07) ? 3 + randomBelow(random, 40) : Number.POSITIVE_INFINITY
    while (table.status === 'playing' && turns.length < lastRoll && now < until - 300_000) {
      if (chance(table.seats.some((seat) => seat.presence === 'away') ? 0.3 : 0.02)) mishap()
      playRoll()
    }
    if (chance(0.04)) after(4000, stop)
  }

  open()
  if (chance(0.98)) play()
  now += DEFAULT_TIMINGS.graceMs
  for (const { userId } of table!.seats) if (userId) after(0, lapse(userId, now))
  const deadline = hasEnded(table!.status) ? null : deadlineOf(table!, UNWATCHED)
  if (deadline !== null && deadline < until) {
    now = deadline
    after(0, meetDeadline(UNWATCHED))
  }
  return { table: table!, changes, turns, refusals }
}
