import type { GameEvent, GameInfo, UpdateEvent } from '@ladders/protocol'
import {
  type FullGame,
  isAttended,
  turnEvent,
  updateEvent,
  type Versions,
} from '@ladders/protocol/commands'
import type { Sighting } from '../store/attendance.ts'
import type { Clock } from './clock.ts'
import { Feed } from './feed.ts'

/** What it takes to tell someone of a game. */
export interface Teller {
  readonly clock: Clock
  infoOf(game: FullGame, userId: string | null): GameInfo
}

/** Who is following one game on this server, and when each of its players was last seen here. */
export class Audience {
  readonly #feeds = new Set<Feed>()
  readonly #signs = new Map<string, { seenAt: number; storedAt: number }>()
  readonly #teller: Teller
  /** The end of the last outage that every subscriber has been told of. */
  #outageEnd = 0

  constructor(teller: Teller) {
    this.#teller = teller
  }

  get size(): number {
    return this.#feeds.size
  }

  /** Opens a feed with all that has happened after some version. */
  admit(userId: string, game: FullGame, after: number, missed: Versions): Feed {
    if (this.size === 0) this.#outageEnd = this.#teller.clock.outageEnd()
    const feed: Feed = new Feed(userId, () => this.#feeds.delete(feed))
    this.#feeds.add(feed)
    feed.push(game.version, updateFor(this.#teller, game, userId, after, missed))
    return feed
  }

  /** Tells of the versions after `after`: rolls one by one, and from the first change on, as one. */
  announce(game: FullGame, after: number, versions: Versions): void {
    let told = after
    for (const record of versions.turns) {
      if (record.version === told + 1) this.tell(++told, turnEvent(game, record))
    }
    if (told < game.version) this.#updateAll(game, told, versions)
  }

  /** An outage restarts the turn clock without taking a version, so it is told at the same one. */
  announceOutage(game: FullGame): void {
    const isNews = this.#teller.clock.outageEnd() !== this.#outageEnd
    if (isNews && game.options.clockSeconds !== null) this.#announceTime(game)
  }

  /** Signs that were noted by the old clock say nothing by the new one. */
  announceClockJump(game: FullGame): void {
    this.#signs.clear()
    this.#announceTime(game)
  }

  tell(version: number, event: GameEvent): void {
    for (const feed of this.#feeds) feed.push(version, event)
  }

  dropAll(): void {
    for (const feed of this.#feeds) feed.end('dropped')
  }

  isConnected(userId: string): boolean {
    for (const feed of this.#feeds) if (feed.userId === userId) return true
    return false
  }

  /** A request from a seated player is a sign of them, so a script needs no subscription. */
  notice(userId: string, now: number): void {
    const sign = this.#signs.get(userId)
    if (sign) sign.seenAt = now
    else this.#signs.set(userId, { seenAt: now, storedAt: 0 })
  }

  seenSince(userId: string, time: number): boolean {
    return this.isConnected(userId) || (this.#signs.get(userId)?.seenAt ?? 0) > time
  }

  /** The leases that are due for renewal, each at most once in `renewMs`. */
  takeSightings(game: FullGame, now: number, renewMs: number): Sighting[] {
    const sightings: Sighting[] = []
    for (const seat of game.seats) {
      if (!isAttended(seat)) continue
      const userId = seat.userId!
      if (this.isConnected(userId)) this.notice(userId, now)
      const sign = this.#signs.get(userId)
      const storedAt = Math.max(sign?.storedAt ?? 0, seat.presenceAt)
      if (!sign || sign.seenAt <= storedAt || now - storedAt < renewMs) continue
      sign.storedAt = sign.seenAt
      sightings.push({ gameId: game.id!, userId, seenAt: sign.seenAt })
    }
    return sightings
  }

  #announceTime(game: FullGame): void {
    this.#outageEnd = this.#teller.clock.outageEnd()
    this.#updateAll(game, game.version, { turns: [], changes: [] })
  }

  #updateAll(game: FullGame, after: number, versions: Versions): void {
    for (const feed of this.#feeds) {
      feed.push(game.version, updateFor(this.#teller, game, feed.userId, after, versions))
    }
  }
}

/** The versions after `after`, with the game as one subscriber sees it. */
export function updateFor(
  teller: Teller,
  game: FullGame,
  userId: string,
  after: number,
  versions: Versions,
): UpdateEvent {
  return updateEvent(teller.infoOf(game, userId), after, versions, teller.clock.now())
}
