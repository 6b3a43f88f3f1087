import type { GameEvent } from '@ladders/protocol'
import { withMessage } from '@ladders/text/refusals'
import { type TrackedEnvelope, tracked } from '@trpc/server'
import type { Events } from '../../requests/contract.ts'
import { refusalError } from '../../requests/errors.ts'

/** An event with the version from which to resume after it. */
export type TrackedEvent = TrackedEnvelope<GameEvent>

export function trackedAt(version: number, event: GameEvent): TrackedEvent {
  return tracked(String(version), event)
}

const MAX_UNREAD = 1000
const DONE = { done: true, value: undefined } as const

/**
 * The events for one subscriber. A socket diverts them: promises that wait from one roll to the next
 * outlive the young generation, and with many players they fill the old one.
 */
export class Feed implements Events<TrackedEvent>, AsyncIterable<TrackedEvent> {
  readonly userId: string
  readonly #onEnd: () => void
  readonly #unread: TrackedEvent[] = []
  #wake: ((result: IteratorResult<TrackedEvent> | Promise<never>) => void) | undefined
  #send: ((event: TrackedEvent) => void) | undefined
  #state: 'open' | 'ended' | 'dropped' = 'open'

  constructor(userId: string, onEnd: () => void) {
    this.userId = userId
    this.#onEnd = onEnd
  }

  push(value: TrackedEvent): void {
    if (this.#send) this.#send(value)
    else if (this.#wake) {
      this.#wake({ done: false, value })
      this.#wake = undefined
    } else if (this.#unread.push(value) > MAX_UNREAD) this.end('dropped')
  }

  divert(send: (event: TrackedEvent) => void): void {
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

  next(): Promise<IteratorResult<TrackedEvent>> {
    if (this.#state !== 'open') return this.#state === 'ended' ? Promise.resolve(DONE) : dropped()
    const value = this.#unread.shift()
    if (value) return Promise.resolve({ done: false, value })
    return new Promise((resolve) => {
      this.#wake = resolve
    })
  }

  async return(): Promise<IteratorResult<TrackedEvent>> {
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
