import type { GameEvent } from '@ladders/protocol'
import { withMessage } from '@ladders/text/refusals'
import { type TrackedEnvelope, tracked } from '@trpc/server'
import { refusalError } from '../../requests/errors.ts'

/** An event with the version from which to resume after it. */
export type TrackedEvent = TrackedEnvelope<GameEvent>

const MAX_UNREAD = 1000
const DONE = { done: true, value: undefined } as const

/**
 * The events waiting for one subscriber. Every roll passes through here once for each of them, so
 * it is a bare iterator: a generator over an emitter costs several more promises an event.
 */
export class Feed implements AsyncIterableIterator<TrackedEvent> {
  readonly userId: string
  readonly #onEnd: () => void
  readonly #unread: TrackedEvent[] = []
  #wake: ((result: IteratorResult<TrackedEvent> | Promise<never>) => void) | undefined
  #state: 'open' | 'ended' | 'dropped' = 'open'

  constructor(userId: string, onEnd: () => void) {
    this.userId = userId
    this.#onEnd = onEnd
  }

  push(version: number, event: GameEvent): void {
    const value = tracked(String(version), event)
    const wake = this.#wake
    this.#wake = undefined
    if (wake) wake({ done: false, value })
    else if (this.#unread.push(value) > MAX_UNREAD) this.end('dropped')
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
