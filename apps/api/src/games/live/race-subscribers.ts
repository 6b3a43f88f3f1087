import type { FullSeat } from '@ladders/protocol/commands'
import type { RaceEvent } from '@ladders/protocol/race'
import {
  isRacing,
  isTeacher,
  type RaceGame,
  raceEventsBetween,
  raceViewEvent,
  racingSeatOf,
} from '@ladders/protocol/race/commands'
import type { Clock, Timings } from './clock.ts'
import { Feed } from './feed.ts'

/** Of a tick: how often a teacher is told of moves. Everyone else is told once a tick. */
const TEACHERS_SHARE = 1 / 4

/** A server repeats who is connected to it after this many ticks, and is believed for three repeats. */
const REPEAT_TICKS = 3

interface Subscriber {
  readonly feed: Feed<RaceEvent>
  /** The race as they know it. */
  told: RaceGame
  /** For a teacher: who they know to be connected. */
  connected: string
}

/**
 * Who is following one race on this server. Each is told what differs since they were last told, at
 * a steady pace however many move, so a class costs as many messages as it has pupils.
 */
export class RaceSubscribers {
  readonly #clock: Clock
  readonly #tickMs: number
  readonly #subscribers = new Set<Subscriber>()
  /** A bit for each seat that another server has said is connected to it. */
  readonly #elsewhere = new Map<string, { seats: bigint; until: number }>()
  #game: RaceGame
  #timer: NodeJS.Timeout | undefined
  /** When the pupils were last told, which is all at once, so that they share one message's making. */
  #toldAt = 0
  #shared = { seats: 0n, at: 0 }

  constructor(game: RaceGame, clock: Clock, { tickMs }: Timings) {
    this.#game = game
    this.#clock = clock
    this.#tickMs = tickMs
  }

  get size(): number {
    return this.#subscribers.size
  }

  /** Opens a feed with the whole view. */
  add(userId: string): Feed<RaceEvent> {
    const feed = new Feed<RaceEvent>(userId, () => {
      this.#subscribers.delete(subscriber)
      this.#tellSoon()
    })
    const subscriber = { feed, told: this.#game, connected: '' }
    this.#subscribers.add(subscriber)
    this.#tellAll(subscriber)
    this.#tellSoon()
    return feed
  }

  /** Takes what has been committed. Only moves, and others' comings and goings, wait their turn. */
  announce(game: RaceGame): void {
    const before = this.#game
    this.#game = game
    const isNewState = game.status !== before.status || game.race.settings !== before.race.settings
    if (isNewState || game.seats !== before.seats) {
      for (const subscriber of this.#subscribers) {
        const { userId } = subscriber.feed
        const isNewSeat = racingSeatOf(game, userId) !== racingSeatOf(before, userId)
        if (isNewState || isNewSeat) this.#tell(subscriber)
      }
    }
    this.#tellSoon()
  }

  /** Every event carries the time, so a whole view sets each screen's clock right. */
  announceClockJump(game: RaceGame): void {
    this.#game = game
    for (const subscriber of this.#subscribers) this.#tellAll(subscriber)
  }

  dropAll(): void {
    for (const { feed } of this.#subscribers) feed.end('dropped')
  }

  /** The seats whose pupils follow the race, on any server. */
  connected(): number[] {
    let all = this.#connectedHere()
    for (const { seats } of this.#elsewhere.values()) all |= seats
    const isConnected = (seat: FullSeat) => isRacing(seat) && (all & bitOf(seat)) !== 0n
    return this.#game.seats.filter(isConnected).map(({ id }) => id)
  }

  /** Takes what `takeConnected` gave on another server. */
  noteConnectedElsewhere(serverId: string, hex: string): void {
    const until = performance.now() + 3 * REPEAT_TICKS * this.#tickMs
    this.#elsewhere.set(serverId, { seats: BigInt(`0x${hex}`), until })
    this.#tellSoon()
  }

  /** Called once a tick. Gives the seats that are connected here, if other servers are due to hear. */
  takeConnected(): string | null {
    const now = performance.now()
    for (const [serverId, { until }] of this.#elsewhere) {
      if (until < now && this.#elsewhere.delete(serverId)) this.#tellSoon()
    }
    const seats = this.#connectedHere()
    const isDue = seats !== 0n && now - this.#shared.at >= REPEAT_TICKS * this.#tickMs
    if (!isDue && seats === this.#shared.seats) return null
    this.#shared = { seats, at: now }
    return seats.toString(16)
  }

  #connectedHere(): bigint {
    const people = new Set<string | null>()
    for (const { feed } of this.#subscribers) people.add(feed.userId)
    const here = this.#game.seats.filter(({ userId }) => people.has(userId))
    return here.reduce((bits, seat) => bits | bitOf(seat), 0n)
  }

  #tellSoon(): void {
    if (this.size === 0) return
    this.#timer ??= setTimeout(this.#tellThoseDue, TEACHERS_SHARE * this.#tickMs).unref()
  }

  readonly #tellThoseDue = (): void => {
    this.#timer = undefined
    const now = performance.now()
    // Half a timer short of a tick, so that a timer which fires early does not add a whole one.
    const isEveryoneDue = now - this.#toldAt >= this.#tickMs * (1 - TEACHERS_SHARE / 2)
    if (isEveryoneDue) this.#toldAt = now
    for (const subscriber of this.#subscribers) {
      if (isEveryoneDue || isTeacher(this.#game, subscriber.feed.userId)) this.#tell(subscriber)
      else if (subscriber.told !== this.#game) this.#tellSoon()
    }
  }

  #tell(subscriber: Subscriber): void {
    const { feed, told } = subscriber
    const [game, now] = [this.#game, this.#clock.now()]
    const connected = isTeacher(game, feed.userId) ? this.connected() : []
    const events = raceEventsBetween(told, game, feed.userId, now, connected)
    if (String(connected) !== subscriber.connected) {
      events.push({ type: 'connected', seatIds: connected })
    }
    subscriber.told = game
    subscriber.connected = String(connected)
    for (const event of events) feed.push(event)
  }

  #tellAll(subscriber: Subscriber): void {
    const { feed } = subscriber
    const connected = isTeacher(this.#game, feed.userId) ? this.connected() : []
    subscriber.told = this.#game
    subscriber.connected = String(connected)
    feed.push(raceViewEvent(this.#game, feed.userId, this.#clock.now(), connected))
  }
}

function bitOf({ id }: FullSeat): bigint {
  return 1n << BigInt(id)
}
