import { setTimeout as sleep, setImmediate as yieldToOthers } from 'node:timers/promises'
import { hasEnded } from '@ladders/protocol'
import { lapse, reconnect } from '@ladders/protocol/commands'
import type { PrismaClient } from '../../generated/client.ts'
import { forgetOldAllowances } from '../store/allowances.ts'
import { readVersions } from '../store/lookups.ts'
import {
  beat,
  bringBackFutureTimes,
  claimDueGames,
  type DueGame,
  forgetOldLeases,
  type LeaseRenewal,
  renewLeases,
} from '../store/presence.ts'
import { type Clock, JUMP_MS, type Timings } from './clock.ts'
import type { Rooms } from './rooms.ts'

/** The most rows in one statement. The embedded database runs each on this thread. */
const PAGE = 250
const TIDY_MS = 60_000

/** The ticks that a server may miss before it counts as having had an outage. */
export const SILENT_TICKS = 3

export interface SchedulerDependencies {
  readonly prisma: PrismaClient
  readonly serverId: string
  readonly rooms: Rooms
  readonly clock: Clock
  readonly timings: Timings
  onOtherServer(): void
  onError(error: unknown): void
}

/** All that a server does for games unasked: presence, due games, and the poll for lost notifications. */
export class Scheduler {
  readonly #deps: SchedulerDependencies
  readonly #stopping = new AbortController()
  readonly #loops: Promise<void>[] = []
  /** The beats at which stored times are yet to be set right. The clock may have moved while down. */
  #beatsToSettle = 1

  constructor(deps: SchedulerDependencies) {
    this.#deps = deps
  }

  /** Sets the clock, and then keeps going until closed. */
  async start(): Promise<void> {
    const { timings, prisma, rooms } = this.#deps
    await this.#beat()
    this.every(timings.tickMs, () => this.#beat())
    this.every(timings.tickMs, () => this.#renewPresence())
    this.every(timings.tickMs, () => this.#lookAtDueGames())
    this.every(timings.tickMs, async () => rooms.evict())
    this.every(timings.pollMs, () => this.poll())
    this.every(TIDY_MS, () => forgetOldLeases(prisma))
    this.every(TIDY_MS, () => forgetOldAllowances(prisma))
  }

  /** Repeats some work, never twice at once, and whether or not it fails. */
  every(intervalMs: number, work: () => Promise<void>): void {
    const { signal } = this.#stopping
    const loop = async () => {
      while (await sleep(intervalMs, true, { signal }).catch(() => false)) {
        await work().catch(this.#deps.onError)
      }
    }
    this.#loops.push(loop())
  }

  async close(): Promise<void> {
    this.#stopping.abort()
    await Promise.all(this.#loops)
  }

  /** Compares each game that is followed here with its stored version. */
  async poll(): Promise<void> {
    const { prisma, rooms } = this.#deps
    const ids: number[] = []
    for (const { game, isFollowed } of rooms.all()) {
      if (game && isFollowed) ids.push(game.id!)
    }
    await inPages(ids, async (page) => {
      for (const [code, version] of await readVersions(prisma, page))
        rooms.noteVersion(code, version)
    })
  }

  async #beat(): Promise<void> {
    const { prisma, serverId, rooms, clock, timings } = this.#deps
    const sentAt = performance.now()
    const reply = await beat(prisma, serverId, SILENT_TICKS * timings.tickMs)
    const jumped = clock.noteBeat(sentAt, reply)
    if (!reply.alone) this.#deps.onOtherServer()
    // Twice, since writes by the old clock may still be on their way from any server.
    if (jumped) this.#beatsToSettle = 2
    if (this.#beatsToSettle === 0) return
    await bringBackFutureTimes(prisma, { slackMs: JUMP_MS, graceMs: timings.graceMs })
    for (const room of rooms.all()) room.followClock()
    this.#beatsToSettle--
  }

  async #renewPresence(): Promise<void> {
    const { prisma, rooms, clock, timings, onError } = this.#deps
    const now = clock.now()
    const renewals: LeaseRenewal[] = []
    for (const room of rooms.all()) {
      const { game, subscribers } = room
      if (!game || game.race || hasEnded(game.status)) continue
      subscribers.announceOutage(game)
      renewals.push(...subscribers.takeRenewals(game, now, timings.graceMs / 3))
      for (const { userId, presence } of game.seats) {
        if (presence !== 'away' || userId === null || !subscribers.isConnected(userId)) continue
        room.change(reconnect(userId)).catch(onError)
      }
    }
    await inPages(renewals, (page) => renewLeases(prisma, page))
  }

  async #lookAtDueGames(): Promise<void> {
    const { prisma, clock, timings } = this.#deps
    const { graceMs, tickMs } = timings
    for (let full = true; full && !this.#stopping.signal.aborted; await yieldToOthers()) {
      const noSignSince = clock.now() - graceMs
      const claim = {
        now: clock.now(),
        outageEnd: clock.outageEnd(),
        graceMs,
        retryMs: tickMs,
        limit: PAGE,
      }
      const due = await claimDueGames(prisma, claim)
      await Promise.all(due.map((game) => this.#look(game, noSignSince).catch(this.#deps.onError)))
      full = due.length === PAGE
    }
  }

  async #look({ code, lapsed, timed }: DueGame, noSignSince: number): Promise<void> {
    const { rooms } = this.#deps
    const gone = lapsed.filter((id) => !rooms.peek(code)?.subscribers.seenSince(id, noSignSince))
    // Queued together, so that no roll comes between two people who went at the same time.
    await Promise.all(gone.map((userId) => rooms.get(code).change(lapse(userId, noSignSince))))
    if (timed) rooms.get(code).catchUp()
  }
}

async function inPages<Item>(items: Item[], work: (page: Item[]) => Promise<void>): Promise<void> {
  for (let from = 0; from < items.length; from += PAGE) {
    await work(items.slice(from, from + PAGE))
    await yieldToOthers()
  }
}
