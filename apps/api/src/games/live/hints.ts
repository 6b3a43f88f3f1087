import { setTimeout as sleep } from 'node:timers/promises'
import type { ReactionEvent } from '@ladders/protocol'
import type { Database } from '../../database/database.ts'

/** A game's new version, or a reaction in it. */
export type Hint = [code: string, news: number | ReactionEvent]

const HINT_CHANNEL = 'game_hints'

/** Notifying commits share one lock in the database, so a server sends at most one in this time. */
const SPACING_MS = 20
/** A hint is at most 64 bytes, and a payload must be under 8,000. */
const MAX_HINTS = 120

/** Tells other servers which games to read again. A hint that is lost only delays them. */
export class Hints {
  readonly #database: Database
  readonly #serverId: string
  readonly #onError: (error: unknown) => void
  #unsent: Hint[] = []
  #sending: Promise<void> | undefined

  constructor(database: Database, serverId: string, onError: (error: unknown) => void) {
    this.#database = database
    this.#serverId = serverId
    this.#onError = onError
  }

  /** `onGap` is called when hints may have been lost. */
  async listen(onHint: (hint: Hint) => void, onGap: () => void): Promise<void> {
    if (this.#database.embedded) return
    await this.#database.listen(HINT_CHANNEL, {
      onMessage: (payload) => {
        if (payload.startsWith(this.#serverId)) return
        for (const hint of JSON.parse(payload.slice(this.#serverId.length))) onHint(hint)
      },
      onResume: onGap,
    })
  }

  send(hint: Hint): void {
    if (this.#database.embedded) return
    this.#unsent.push(hint)
    this.#sending ??= this.#drain()
  }

  async close(): Promise<void> {
    await this.#sending
  }

  async #drain(): Promise<void> {
    await Promise.resolve()
    while (this.#unsent.length > 0) {
      const hints = this.#unsent
      this.#unsent = []
      await Promise.all([this.#notify(hints).catch(this.#onError), sleep(SPACING_MS)])
    }
    this.#sending = undefined
  }

  async #notify(hints: Hint[]): Promise<void> {
    for (let from = 0; from < hints.length; from += MAX_HINTS) {
      const payload = JSON.stringify(hints.slice(from, from + MAX_HINTS))
      await this.#database.notify(HINT_CHANNEL, this.#serverId + payload)
    }
  }
}
