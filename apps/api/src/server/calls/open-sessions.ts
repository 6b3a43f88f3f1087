import type { IncomingHttpHeaders } from 'node:http'
import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { sessionsEndedChannel } from '../../accounts/accounts.ts'
import { type Session, useSessions } from '../../accounts/store.ts'
import type { Platform } from '../../platform.ts'

const recheckMs = 60_000
const recheckBatch = 200

interface Holder {
  readonly session: Session
  end(): void
}

/**
 * The sessions behind this process's sockets. A socket is told who its caller is only once, so it
 * must end when that changes: at once on a notification, or at the next recheck if that was lost.
 */
export class OpenSessions {
  readonly #platform: Platform
  readonly #byUser = new Map<string, Set<Holder>>()
  /** For each look-up under way, the users whose sessions have ended since it began. */
  readonly #lookUps = new Set<Set<string>>()

  constructor(platform: Platform) {
    this.#platform = platform
  }

  async start(): Promise<void> {
    await this.#platform.database.listen(sessionsEndedChannel, {
      onMessage: (userId) => {
        for (const ended of this.#lookUps) ended.add(userId)
        for (const holder of this.#byUser.get(userId) ?? []) holder.end()
      },
      onResume: () => this.#recheck(),
    })
    const timer = setInterval(() => this.#recheck(), recheckMs)
    this.#platform.onClose(() => clearInterval(timer))
  }

  /** Finds a request's session, and looks again if the user's sessions changed meanwhile. */
  async find(headers: IncomingHttpHeaders): Promise<Session | null> {
    const { accounts } = this.#platform
    const ended = new Set<string>()
    this.#lookUps.add(ended)
    const [session] = await accounts.sessionsOf(headers).finally(() => this.#lookUps.delete(ended))
    if (session === undefined) return null
    return ended.has(session.caller.id) ? this.find(headers) : session
  }

  countFor(userId: string): number {
    return this.#byUser.get(userId)?.size ?? 0
  }

  /** Calls `end` when the session no longer holds, until the returned function is called. */
  hold(session: Session, end: () => void): () => void {
    const userId = session.caller.id
    const holder = { session, end }
    const holders = this.#byUser.get(userId) ?? new Set()
    this.#byUser.set(userId, holders.add(holder))
    return () => {
      holders.delete(holder)
      if (holders.size === 0) this.#byUser.delete(userId)
    }
  }

  async #recheck(): Promise<void> {
    const { database, log } = this.#platform
    const holders = [...this.#byUser.values()].flatMap((held) => [...held])
    try {
      while (holders.length > 0) {
        const batch = holders.splice(0, recheckBatch)
        const valid = await useSessions(
          database.prisma,
          batch.map(({ session }) => session.token),
        )
        for (const { session, end } of batch) {
          if (valid.get(session.token)?.caller.isAdmin !== session.caller.isAdmin) end()
        }
        await yieldToOthers()
      }
    } catch (err) {
      log.warn({ err }, 'could not recheck sessions')
    }
  }
}
