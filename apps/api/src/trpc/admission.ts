import { setTimeout as sleep } from 'node:timers/promises'
import type { TRPCError } from '@trpc/server'
import { Counter, Histogram } from 'prom-client'
import type { Limits } from '../limits/limits.ts'
import { Quota } from '../limits/quota.ts'
import { RateLimiter } from '../limits/rate-limiter.ts'
import type { Platform } from '../platform.ts'
import type { Call, Caller, Context } from './contract.ts'
import { errorShape, isBug, refusalError } from './errors.ts'

/** Lets calls in, over either transport, and keeps count of them. */
export class Admission {
  readonly #log: Platform['log']
  readonly #perUser: RateLimiter
  readonly #perAddress: RateLimiter
  readonly #subscriptions: Quota
  readonly #errors: Counter<'code'>
  /** Only kept when metrics are served. */
  readonly #seconds: Histogram<'procedure'> | undefined
  #running = 0

  constructor({ log, metrics, settings }: Platform, limits: Limits) {
    this.#log = log
    this.#perUser = new RateLimiter(limits.callsPerUser)
    this.#perAddress = new RateLimiter(limits.callsPerAddress)
    this.#subscriptions = new Quota(limits.subscriptionsPerUser)
    this.#errors = new Counter({
      name: 'ladders_call_errors_total',
      help: 'Calls that ended in a refusal or an error, by its code.',
      labelNames: ['code'],
      registers: [metrics],
    })
    if (settings.metricsPort === undefined) return
    this.#seconds = new Histogram({
      name: 'ladders_call_seconds',
      help: 'How long calls took, by procedure.',
      labelNames: ['procedure'],
      buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
      registers: [metrics],
    })
  }

  /** The context for one request or socket. `check` may refuse a call by throwing. */
  contextFor(caller: Caller | null, address: string, check: (call: Call) => void): Context {
    const who = caller?.id ?? address
    return {
      caller,
      address,
      admit: async (call, run) => {
        check(call)
        // The user is first, so that one who is being refused does not use up the others' share.
        if (caller !== null) this.#perUser.spend(caller.id)
        this.#perAddress.spend(address)
        const observe = this.#seconds?.startTimer({ procedure: call.path })
        this.#running++
        try {
          return call.type === 'subscription' ? await this.#subscribe(who, run) : await run()
        } finally {
          this.#running--
          observe?.()
        }
      },
    }
  }

  /** For tRPC's `onError`. */
  readonly report = ({ error, path }: { error: TRPCError; path: string | undefined }): void => {
    this.#errors.inc({ code: errorShape(error).data.refusal.code })
    if (isBug(error)) this.#log.error({ err: error.cause ?? error, path }, 'procedure failed')
  }

  /** Resolves once no call is running, or the signal aborts. */
  async settled(signal: AbortSignal): Promise<void> {
    do await sleep(10)
    while (this.#running > 0 && !signal.aborted)
  }

  async #subscribe<Outcome extends { ok: boolean; data?: unknown }>(
    who: string,
    run: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const quota = this.#subscriptions
    if (!quota.take(who)) {
      const message = `You can follow ${quota.limit} games at once. Close some tabs.`
      throw refusalError({ code: 'too-many-subscriptions', message }, 'TOO_MANY_REQUESTS')
    }
    let outcome: Outcome | undefined
    try {
      outcome = await run()
    } finally {
      if (!outcome?.ok) quota.release(who)
    }
    if (!outcome.ok) return outcome
    const events = outcome.data as AsyncIterable<unknown>
    return { ...outcome, data: whenDisposed(events, () => quota.release(who)) }
  }
}

/** tRPC calls `return` once on each subscription's iterator, however the subscription ends. */
function whenDisposed<Event>(events: AsyncIterable<Event>, done: () => void): AsyncIterable<Event> {
  const iterator = events[Symbol.asyncIterator]()
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => iterator.next(),
      async return() {
        done()
        return (await iterator.return?.()) ?? { done: true, value: undefined }
      },
    }),
  }
}
