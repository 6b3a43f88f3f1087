import type { GameEvent, TurnEvent, UpdateEvent } from '../contract/events.ts'
import type { GameInfo, TurnRecord } from '../contract/game.ts'
import type { Sighting } from '../store/attendance.ts'
import type { History } from '../store/history-reads.ts'
import { isAttended, type Table } from '../table.ts'
import type { Clock } from './clock.ts'
import { Feed } from './feed.ts'

/** The rolls and changes that lead up to a table. */
export type Versions = Pick<History, 'turns' | 'changes'>

/** What it takes to tell someone of a game. */
export interface Teller {
  readonly clock: Clock
  infoOf(table: Table, userId: string | null): GameInfo
}

/** A roll as an event. The one that finishes the game reveals the secret. */
export function turnEvent(table: Table, record: TurnRecord): TurnEvent {
  const last = table.status === 'finished' && record.index + 1 === table.state!.rolls
  return last ? { type: 'turn', ...record, secret: table.secret } : { type: 'turn', ...record }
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
  admit(userId: string, table: Table, after: number, missed: Versions): Feed {
    if (this.size === 0) this.#outageEnd = this.#teller.clock.outageEnd()
    const feed: Feed = new Feed(userId, () => this.#feeds.delete(feed))
    this.#feeds.add(feed)
    feed.push(table.version, updateEvent(this.#teller, table, userId, after, missed))
    return feed
  }

  /** Tells of the versions after `after`: rolls one by one, and from the first change on, as one. */
  announce(table: Table, after: number, versions: Versions): void {
    let told = after
    for (const record of versions.turns) {
      if (record.version === told + 1) this.tell(++told, turnEvent(table, record))
    }
    if (told < table.version) this.#updateAll(table, told, versions)
  }

  /** An outage restarts the turn clock without taking a version, so it is told at the same one. */
  announceOutage(table: Table): void {
    const isNews = this.#teller.clock.outageEnd() !== this.#outageEnd
    if (isNews && table.options.clockSeconds !== null) this.#announceTime(table)
  }

  /** Signs that were noted by the old clock say nothing by the new one. */
  announceClockJump(table: Table): void {
    this.#signs.clear()
    this.#announceTime(table)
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
  takeSightings(table: Table, now: number, renewMs: number): Sighting[] {
    const sightings: Sighting[] = []
    for (const seat of table.seats) {
      if (!isAttended(seat)) continue
      const userId = seat.userId!
      if (this.isConnected(userId)) this.notice(userId, now)
      const sign = this.#signs.get(userId)
      const storedAt = Math.max(sign?.storedAt ?? 0, seat.presenceAt)
      if (!sign || sign.seenAt <= storedAt || now - storedAt < renewMs) continue
      sign.storedAt = sign.seenAt
      sightings.push({ gameId: table.id!, userId, seenAt: sign.seenAt })
    }
    return sightings
  }

  #announceTime(table: Table): void {
    this.#outageEnd = this.#teller.clock.outageEnd()
    this.#updateAll(table, table.version, { turns: [], changes: [] })
  }

  #updateAll(table: Table, after: number, versions: Versions): void {
    for (const feed of this.#feeds) {
      feed.push(table.version, updateEvent(this.#teller, table, feed.userId, after, versions))
    }
  }
}

/** The versions after `after`, with the game as one subscriber sees it. */
export function updateEvent(
  teller: Teller,
  table: Table,
  userId: string,
  after: number,
  versions: Versions,
): UpdateEvent {
  const turns = versions.turns.filter(({ version }) => version > after)
  const changes = versions.changes.filter(({ version }) => version > after)
  const game = teller.infoOf(table, userId)
  return { type: 'update', after, game, turns, changes, now: teller.clock.now() }
}
