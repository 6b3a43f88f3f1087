import { randomUUID } from 'node:crypto'
import { Queues } from '../../requests/concurrency.ts'
import type { Caller } from '../../requests/contract.ts'
import type { Limits } from '../../requests/limits.ts'
import { RateLimiter } from '../../requests/rate-limiter.ts'

/** Replies up to this size are bounded well enough by the rate of calls. Every roll's is one. */
const SMALL_BYTES = 16 * 1024

/** What one request or socket may still be sent. Both methods throw a retryable refusal. */
export interface CallerBudget {
  /** Runs a read after the caller's earlier ones, unless those have spent the budget. */
  read<Value>(run: () => Promise<Value>): Promise<Value>
  /** Counts a reply that is about to be sent. */
  charge(reply: unknown): void
}

/**
 * Bounds the bytes of replies, and so of batches: whether many calls come in one request, in one
 * frame or one by one, they draw on the same budget.
 */
export class ReplyBudget {
  readonly #perUser: RateLimiter
  readonly #perAddress: RateLimiter
  readonly #reads = new Queues()

  constructor(limits: Limits) {
    this.#perUser = new RateLimiter(limits.replyBytesPerUser)
    this.#perAddress = new RateLimiter(limits.replyBytesPerAddress)
  }

  forCaller(caller: Caller | null, address: string): CallerBudget {
    // Each request or socket without a session counts as a user of its own.
    const user = caller?.id ?? randomUUID()
    return {
      read: (run) =>
        this.#reads.run(user, async () => {
          this.#perUser.refuseIfSpent(user)
          return run()
        }),
      charge: (reply) => {
        const bytes = Buffer.byteLength(JSON.stringify(reply) ?? '')
        if (bytes <= SMALL_BYTES) return
        this.#perUser.spendOnCredit(user, bytes)
        this.#perAddress.spendOnCredit(address, bytes)
      },
    }
  }
}
