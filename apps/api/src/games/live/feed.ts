import { setTimeout as sleep } from 'node:timers/promises'
import type { GameEvent } from '@ladders/protocol'
import { withMessage } from '@ladders/text/refusals'
import { type TrackedEnvelope, tracked } from '@trpc/server'
import { isOutage } from '../../database/outage.ts'
import type { Events } from '../../requests/contract.ts'
import { refusalError } from '../../requests/errors.ts'

/** An event with the version from which to resume after it. */
export type TrackedEvent = TrackedEnvelope<GameEvent>

export function trackedAt(version: number, event: GameEvent): TrackedEvent {
  return tracked(String(version), event)
}

const OUTAGE_RETRY_MS = 500

/** Opens a subscription once the database can be reached, so that a subscriber need not wait for it. */
export async function outlastingOutages<Value>(
  signal: AbortSignal | undefined,
  open: () => Promise<Value>,
): Promise<Value> {
  for (;;) {
    try {
      return await open()
    } catch (error) {
      if (!isOutage(error) || !signal || signal.aborted) throw error
      await sleep(OUTAGE_RETRY_MS)
    }
  }
}

const MAX_UNREAD = 1000
const DONE = { done: true, value: undefined } as const

/**
 * The events for one subscriber. A socket diverts them: promises that wait from one roll to the next
 * outlive the young generation, and with many players they fill the old one.
 */
export class Feed<Event extends object = TrackedEvent>
  implements Events<Event>, AsyncIterable<Event>
{
  readonly userId: string
  readonly #onEnd: () => void
  readonly #unread: Event[] = []
  #wake: ((result: IteratorResult<Event> | Promise<never>) => void) | undefined
  #send: ((event: Event) => void) | undefined
  #state: 'open' | 'ended' | 'dropped' = 'open'

  constructor(userId: string, onEnd: () => void) {
    this.userId = userId
    this.#onEnd = onEnd
  }

  /** Ends the feed when a signal aborts. */
  until(signal: AbortSignal | undefined): this {
    if (signal?.aborted) this.end()
    else signal?.addEventListener('abort', () => this.end(), { once: true })
    return this
  }

  push(value: Event): void {
    if (this.#send) this.#send(value)
    else if (this.#wake) {
      this.#wake({ done: false, value })
      this.#wake = undefined
    } else if (this.#unread.push(value) > MAX_UNREAD) this.end('dropped')
  }

  divert(send: (event: Event) => void): void {
    this.#send = send
    for (const event of this.#unread.splice(0)) send(event)
  }

  /** A subscriber who is `dropped` gets an error that tells them to subscribe again. */
  end(how: 'ended' | 'dropped' = 'ended'): void {
    if (this.#state !== 'open') return
    this.#state = how
    this.#unread.length = 0
    this.#onEnd()
    this.#wake?.(how === 'ended' ? DONE : dropped())
  }

  next(): Promise<IteratorResult<Event>> {
    if (this.#state !== 'open') return this.#state === 'ended' ? Promise.resolve(DONE) : dropped()
    const value = this.#unread.shift()
    if (value) return Promise.resolve({ done: false, value })
    return new Promise((resolve) => {
      this.#wake = resolve
    })
  }

  async return(): Promise<IteratorResult<Event>> {
    this.end()
    return DONE
  }

  [Symbol.asyncIterator](): this {
    return this
  }
}

function dropped(): Promise<never> {
  return Promise.reject(refusalError(withMessage({ code: 'out-of-step' }), 'SERVICE_UNAVAILABLE'))
}
