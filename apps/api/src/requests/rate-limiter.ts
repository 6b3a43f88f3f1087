import { withMessage } from '@ladders/text/refusals'
import { TokenBucket } from 'limiter'
import { LRUCache } from 'lru-cache'
import { refusalError } from './errors.ts'
import type { Rate } from './limits.ts'

/** A player's bucket is full again between rolls, so sweeping often would make one for each. */
const SWEEP_MS = 60_000

/** A token bucket for each key, in bounded memory: the longest idle is forgotten first. */
export class RateLimiter {
  readonly #buckets = new LRUCache<string, TokenBucket>({
    maxSize: 50_000,
    sizeCalculation: () => 1,
  })
  readonly #rate: Rate
  readonly #counted: 'requests' | 'tries'
  #sweptAt = performance.now()

  constructor(rate: Rate, counted: 'requests' | 'tries' = 'requests') {
    this.#rate = rate
    this.#counted = counted
  }

  /** Counts one use by a key, and throws a retryable refusal if it is one too many. */
  spend(key: string): void {
    const bucket = this.#buckets.get(key) ?? this.#open(key)
    if (!bucket.tryRemoveTokens(1)) this.#refuse(bucket)
  }

  /** Counts any amount for a key that has something left, and may leave it in debt. */
  spendOnCredit(key: string, amount: number): void {
    const bucket = this.#buckets.get(key) ?? this.#open(key)
    if (bucket.getWaitTime(1) > 0) this.#refuse(bucket)
    bucket.content -= amount
  }

  /** Throws a retryable refusal if a key has nothing left. */
  refuseIfSpent(key: string): void {
    const bucket = this.#buckets.peek(key)
    if (bucket && bucket.getWaitTime(1) > 0) this.#refuse(bucket)
  }

  #refuse(bucket: TokenBucket): never {
    const retryAfterSeconds = Math.max(1, Math.ceil(bucket.getWaitTime(1) / 1000))
    const params = { of: this.#counted, seconds: retryAfterSeconds }
    throw refusalError(
      withMessage({ code: 'rate-limited', params, retryAfterSeconds }),
      'TOO_MANY_REQUESTS',
    )
  }

  #open(key: string): TokenBucket {
    this.#forgetFullBuckets()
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
  #forgetFullBuckets(): void {
    const now = performance.now()
    if (now - this.#sweptAt < SWEEP_MS) return
    this.#sweptAt = now
    while (this.#idlestIsFull()) this.#buckets.pop()
  }

  #idlestIsFull(): boolean {
    const [idlest] = this.#buckets.rvalues()
    return idlest?.getWaitTime(this.#rate.burst) === 0
  }
}
