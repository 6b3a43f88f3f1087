import { setTimeout as sleep } from 'node:timers/promises'
import { withMessage } from '@ladders/text/refusals'
import type { TRPCError } from '@trpc/server'
import { Counter, Histogram } from 'prom-client'
import type { Platform } from '../../platform.ts'
import { Quota } from '../../requests/concurrency.ts'
import type { Call, Caller, Context, Events, Outcome } from '../../requests/contract.ts'
import { errorShape, isBug, refusalError } from '../../requests/errors.ts'
import type { Limits } from '../../requests/limits.ts'
import { RateLimiter } from '../../requests/rate-limiter.ts'
import { type CallerBudget, ReplyBudget } from './reply-budget.ts'

/** Lets calls in, over either transport, and keeps count of them. */
export class CallLimiter {
  readonly #log: Platform['log']
  readonly #perUser: RateLimiter
  readonly #perAddress: RateLimiter
  readonly #replies: ReplyBudget
  readonly #subscriptions: Quota
  readonly #errors: Counter<'code'>
  /** Only kept when metrics are served. */
  readonly #seconds: Histogram<'procedure'> | undefined
  #running = 0

  constructor({ log, metrics, settings }: Platform, limits: Limits) {
    this.#log = log
    this.#perUser = new RateLimiter(limits.callsPerUser)
    this.#perAddress = new RateLimiter(limits.callsPerAddress)
    this.#replies = new ReplyBudget(limits)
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
    const budget = this.#replies.forCaller(caller, address)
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
          if (call.type === 'subscription') return await this.#subscribe(who, budget, run)
          if (call.type === 'mutation') return charged(budget, await run())
          return await budget.read(async () => charged(budget, await run()))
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

  async #subscribe<Result extends Outcome>(
    who: string,
    budget: CallerBudget,
    run: () => Promise<Result>,
  ): Promise<Result> {
    const quota = this.#subscriptions
    if (!quota.take(who)) {
      const params = { games: quota.limit }
      throw refusalError(
        withMessage({ code: 'too-many-subscriptions', params }),
        'TOO_MANY_REQUESTS',
      )
    }
    let outcome: Result | undefined
    try {
      outcome = await run()
    } finally {
      if (!outcome?.ok) quota.release(who)
    }
    if (!outcome.ok) return outcome
    const events = outcome.data as AsyncIterable<unknown>
    return { ...outcome, data: new MeteredEvents(events, budget, () => quota.release(who)) }
  }
}

function charged<Result extends Outcome>(budget: CallerBudget, outcome: Result): Result {
  budget.charge(outcome.error ? errorShape(outcome.error) : outcome.data)
  return outcome
}

/** Counts the opening event, which is the only one that its subscriber asked for. */
class MeteredEvents implements Events<unknown>, AsyncIterable<unknown> {
  readonly #events: Events<unknown>
  readonly #done: () => void
  #budget: CallerBudget | undefined

  /** `done` is called from `return`, which each transport calls once, however the events end. */
  constructor(events: AsyncIterable<unknown>, budget: CallerBudget, done: () => void) {
    this.#events = events[Symbol.asyncIterator]()
    this.#budget = budget
    this.#done = done
  }

  async next(): Promise<IteratorResult<unknown>> {
    const next = await this.#events.next()
    this.#budget?.charge(next.value)
    this.#budget = undefined
    return next
  }

  divert(send: (event: unknown) => void): void {
    this.#events.divert?.(send)
  }

  async return(): Promise<IteratorResult<unknown>> {
    this.#done()
    return (await this.#events.return?.()) ?? { done: true, value: undefined }
  }

  [Symbol.asyncIterator](): this {
    return this
  }
}
