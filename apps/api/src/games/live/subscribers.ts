import type { GameEvent, GameInfo, UpdateEvent } from '@ladders/protocol'
import {
  type FullGame,
  isAttended,
  NO_VERSIONS,
  playEvents,
  updateEvent,
  type Versions,
} from '@ladders/protocol/commands'
import type { LeaseRenewal } from '../store/presence.ts'
import type { Clock } from './clock.ts'
import { Feed, trackedAt } from './feed.ts'

/** What it takes to tell someone of a game. */
export interface GameDescriber {
  readonly clock: Clock
  infoOf(game: FullGame, userId: string | null): GameInfo
}

/** Who is following one game on this server, and when each of its players was last seen here. */
export class Subscribers {
  readonly #feeds = new Set<Feed>()
  readonly #lastSeen = new Map<string, { seenAt: number; storedAt: number }>()
  readonly #describer: GameDescriber
  /** The end of the last outage that every subscriber has been told of. */
  #outageEnd = 0

  constructor(describer: GameDescriber) {
    this.#describer = describer
  }

  get size(): number {
    return this.#feeds.size
  }

  /** Opens a feed with all that has happened after some version. */
  add(userId: string, game: FullGame, after: number, missed: Versions): Feed {
    if (this.size === 0) this.#outageEnd = this.#describer.clock.outageEnd()
    const feed: Feed = new Feed(userId, () => this.#feeds.delete(feed))
    this.#feeds.add(feed)
    feed.push(trackedAt(game.version, updateFor(this.#describer, game, userId, after, missed)))
    return feed
  }

  /** Tells of the versions after `after`: rolls one by one, and from the first change on, as one. */
  announce(game: FullGame, after: number, versions: Versions): void {
    if (this.size === 0) return
    let told = after
    for (const event of playEvents(game, versions)) {
      if (event.version === told + 1) this.send(++told, event)
    }
    if (told < game.version) this.#updateAll(game, told, versions)
  }

  /** An outage restarts the turn clock without taking a version, so it is told at the same one. */
  announceOutage(game: FullGame): void {
    const isNews = this.#describer.clock.outageEnd() !== this.#outageEnd
    if (isNews && game.options.clockSeconds !== null) this.#announceTime(game)
  }

  /** Signs that were noted by the old clock say nothing by the new one. */
  announceClockJump(game: FullGame): void {
    this.#lastSeen.clear()
    this.#announceTime(game)
  }

  send(version: number, event: GameEvent): void {
    const shared = trackedAt(version, event)
    for (const feed of this.#feeds) feed.push(shared)
  }

  dropAll(): void {
    for (const feed of this.#feeds) feed.end('dropped')
  }

  isConnected(userId: string): boolean {
    for (const feed of this.#feeds) if (feed.userId === userId) return true
    return false
  }

  /** A request from a seated player is a sign of them, so a script needs no subscription. */
  noteSeen(userId: string, now: number): void {
    const sign = this.#lastSeen.get(userId)
    if (sign) sign.seenAt = now
    else this.#lastSeen.set(userId, { seenAt: now, storedAt: 0 })
  }

  seenSince(userId: string, time: number): boolean {
    return this.isConnected(userId) || (this.#lastSeen.get(userId)?.seenAt ?? 0) > time
  }

  /** The leases that are due for renewal, each at most once in `renewMs`. */
  takeRenewals(game: FullGame, now: number, renewMs: number): LeaseRenewal[] {
    const renewals: LeaseRenewal[] = []
    for (const seat of game.seats) {
      if (!isAttended(seat)) continue
      const userId = seat.userId!
      if (this.isConnected(userId)) this.noteSeen(userId, now)
      const sign = this.#lastSeen.get(userId)
      const storedAt = Math.max(sign?.storedAt ?? 0, seat.presenceAt)
      if (!sign || sign.seenAt <= storedAt || now - storedAt < renewMs) continue
      sign.storedAt = sign.seenAt
      renewals.push({ gameId: game.id!, userId, seenAt: sign.seenAt })
    }
    return renewals
  }

  #announceTime(game: FullGame): void {
    this.#outageEnd = this.#describer.clock.outageEnd()
    this.#updateAll(game, game.version, NO_VERSIONS)
  }

  #updateAll(game: FullGame, after: number, versions: Versions): void {
    for (const feed of this.#feeds) {
      const update = updateFor(this.#describer, game, feed.userId, after, versions)
      feed.push(trackedAt(game.version, update))
    }
  }
}

/** The versions after `after`, with the game as one subscriber sees it. */
export function updateFor(
  describer: GameDescriber,
  game: FullGame,
  userId: string,
  after: number,
  versions: Versions,
): UpdateEvent {
  return updateEvent(game, describer.infoOf(game, userId), after, versions, describer.clock.now())
}
