import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Registry } from 'prom-client'
import type { Accounts } from './accounts/accounts.ts'
import type { Database } from './database/database.ts'
import { isOutage } from './database/outage.ts'
import type { Settings } from './operator/settings.ts'

/** What every feature is built on. */
export interface Platform {
  readonly settings: Settings
  readonly database: Database
  readonly accounts: Accounts
  readonly log: Logger
  readonly metrics: Registry
  /** Registers work for shutdown. It runs after the last request, with the database still open. */
  onClose(work: () => void | Promise<void>): void
}

/** Rare work runs soon after a start too, or a server that is on for one lesson would never do it. */
const FIRST_MS = 15_000

/**
 * Repeats some work until the server closes, never twice at once, and whether or not it fails.
 * The signal tells long work that the server is closing.
 */
export function repeat(
  { log, onClose }: Platform,
  intervalMs: number,
  name: string,
  work: (signal: AbortSignal) => Promise<void>,
): void {
  const closing = new AbortController()
  const { signal } = closing

  async function loop(): Promise<void> {
    const isTime = (waitMs: number) => sleep(waitMs, true, { signal }).catch(() => false)
    for (let wait = Math.min(intervalMs, FIRST_MS); await isTime(wait); wait = intervalMs) {
      await work(signal).catch((err: unknown) => {
        if (!isOutage(err)) log.error({ err }, `${name} failed`)
      })
    }
  }

  const looping = loop()
  onClose(() => {
    closing.abort()
    return looping
  })
}
