import { TokenBucket } from 'limiter'
import { LRUCache } from 'lru-cache'
import { refusalError } from '../trpc/errors.ts'
import type { Rate } from './limits.ts'

/** A token bucket for each key, in bounded memory: the longest idle is forgotten first. */
export class RateLimiter {
  readonly #buckets = new LRUCache<string, TokenBucket>({ max: 50_000 })
  readonly #rate: Rate
  readonly #message: string

  constructor(rate: Rate, message = 'Too many requests. Wait a moment and try again.') {
    this.#rate = rate
    this.#message = message
  }

  /** Counts one use by a key, and throws a retryable refusal if it is one too many. */
  spend(key: string): void {
    const bucket = this.#buckets.get(key) ?? this.#open(key)
    if (bucket.tryRemoveTokens(1)) return
    throw refusalError({ code: 'rate-limited', message: this.#message }, 'TOO_MANY_REQUESTS')
  }

  #open(key: string): TokenBucket {
    while (this.#idlestIsFull()) this.#buckets.pop()
    const { burst, perSecond } = this.#rate
    const bucket = new TokenBucket({
      bucketSize: burst,
      tokensPerInterval: perSecond,
      interval: 1000,
    })
    bucket.content = burst
    this.#buckets.set(key, bucket)
    return bucket
  }

  /** A bucket that has filled up again is the same as none. */
  #idlestIsFull(): boolean {
    const [idlest] = this.#buckets.rvalues()
    return idlest?.getWaitTime(this.#rate.burst) === 0
  }
}
