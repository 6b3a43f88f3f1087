import { setTimeout as sleep } from 'node:timers/promises'
import type { ReactionEvent } from '@ladders/protocol'
import type { Database } from '../../database/database.ts'

/** A game's new version, a reaction in it, or as a bit for each seat, who in a race is connected. */
export type Notification = [code: string, news: number | ReactionEvent | string]

const CHANNEL = 'game_hints'

/** Notifying commits share one lock in the database, so a server sends at most one in this time. */
const SPACING_MS = 20
/** A notification is at most 64 bytes, and a payload must be under 8,000. */
const MAX_NOTIFICATIONS = 120

/** A sign of another server counts for this long. Each gives one every second. */
const COMPANY_MS = 10_000

/** Tells other servers which games to read again. A notification that is lost only delays them. */
export class Notifier {
  readonly #database: Database
  readonly #serverId: string
  readonly #onError: (error: unknown) => void
  #unsent: Notification[] = []
  #sending: Promise<void> | undefined
  #aloneFrom = 0

  constructor(database: Database, serverId: string, onError: (error: unknown) => void) {
    this.#database = database
    this.#serverId = serverId
    this.#onError = onError
  }

  /** `onGap` is called when notifications may have been lost. */
  async listen(
    onNotification: (notification: Notification, serverId: string) => void,
    onGap: () => void,
  ): Promise<void> {
    if (this.#database.embedded) return
    await this.#database.listen(CHANNEL, {
      onMessage: (payload) => {
        if (payload.startsWith(this.#serverId)) return
        this.noteOtherServer()
        const { length } = this.#serverId
        for (const notification of JSON.parse(payload.slice(length)))
          onNotification(notification, payload.slice(0, length))
      },
      onResume: onGap,
    })
  }

  /** Tells the others of this server, sooner than their next heartbeat would. */
  async announce(): Promise<void> {
    if (!this.#database.embedded) await this.#database.notify(CHANNEL, `${this.#serverId}[]`)
  }

  noteOtherServer(): void {
    this.#aloneFrom = performance.now() + COMPANY_MS
  }

  /** A server that is alone sends nothing. */
  send(notification: Notification): void {
    if (this.#database.embedded || performance.now() >= this.#aloneFrom) return
    this.#unsent.push(notification)
    this.#sending ??= this.#drain()
  }

  async close(): Promise<void> {
    await this.#sending
  }

  async #drain(): Promise<void> {
    await Promise.resolve()
    while (this.#unsent.length > 0) {
      const notifications = this.#unsent
      this.#unsent = []
      await Promise.all([this.#notify(notifications).catch(this.#onError), sleep(SPACING_MS)])
    }
    this.#sending = undefined
  }

  async #notify(notifications: Notification[]): Promise<void> {
    for (let from = 0; from < notifications.length; from += MAX_NOTIFICATIONS) {
      const payload = JSON.stringify(notifications.slice(from, from + MAX_NOTIFICATIONS))
      await this.#database.notify(CHANNEL, this.#serverId + payload)
    }
  }
}
