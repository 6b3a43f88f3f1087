import { ok } from '@ladders/engine'
import type { TurnRecord } from '../contract/game.ts'
import { type Circumstances, deadlineOf, meetDeadline } from '../decisions/deadlines.ts'
import type { Decide, Step } from '../decisions/step.ts'
import { type Answer, refused } from '../refusals.ts'
import type { HistoryStore } from '../store/store.ts'
import type { Table } from '../table.ts'
import type { Timings } from '../timings.ts'
import { advance } from './advance.ts'
import { Audience, type Teller, type Versions } from './audience.ts'
import { isFarBehind } from './backlog.ts'

/** What all rooms share. */
export interface Surroundings extends Teller {
  readonly store: HistoryStore
  readonly timings: Timings
  onCommit(step: Step): void
  /** Work that nobody awaits has failed. */
  onError(error: unknown): void
}

/** The game after a request, and the step that the request took, if any. */
export interface Outcome {
  readonly table: Table
  readonly step: Step | null
}

/** One game on this server: a copy of what is stored, and the queue that orders all work on it. */
export class Room {
  readonly code: string
  readonly audience: Audience
  /** Only ever what has been committed, though another server may have committed more. */
  table: Table | null = null
  /** The last roll that this server stored, for answering a retry of it. */
  lastRecord: TurnRecord | undefined
  usedAt = 0

  readonly #world: Surroundings
  #queue: Promise<unknown> = Promise.resolve()
  #queued = 0
  #catchUpQueued = false
  #timer: NodeJS.Timeout | undefined
  /** After a failed write, so that a deadline which cannot be met is not tried without pause. */
  #notBefore = 0
  #closed = false

  constructor(code: string, world: Surroundings) {
    this.code = code
    this.#world = world
    this.audience = new Audience(world)
  }

  /** Nothing would be lost by forgetting it. */
  get idle(): boolean {
    return this.#queued === 0 && this.#timer === undefined && this.audience.size === 0
  }

  /**
   * Decides, commits, and only then tells anyone. A refusal, or a finding that nothing need change,
   * stands only once the copy is seen to be current, unless `unchanged` says that the finding is final.
   */
  change(decide: Decide, unchanged?: 'final'): Promise<Answer<Outcome>> {
    return this.#enqueue(async () => {
      for (let read = this.table === null; ; read = true) {
        if (read) await this.#read()
        const { table } = this
        if (!table) return refused('game-not-found')
        const decision = decide(table, this.#world.clock.now())
        if (decision.ok && decision.value) {
          if (await this.#commit(decision.value)) {
            return ok({ table: this.table!, step: decision.value })
          }
        } else if (read || (decision.ok && unchanged === 'final')) {
          return decision.ok ? ok({ table, step: null }) : decision
        }
      }
    })
  }

  /** Stores a new game, unless its code is taken. */
  open(step: Step): Promise<Table | null> {
    return this.#enqueue(async () => ((await this.#commit(step)) ? this.table : null))
  }

  /**
   * Gives `use` the current game and all since some version, unless that is far behind.
   * No event is sent until it returns.
   */
  since<Value>(
    after: number,
    use: (table: Table, versions: Versions) => Answer<Value>,
  ): Promise<Answer<Value>> {
    return this.#enqueue(async () => {
      const versions = await this.#read(
        this.table && isFarBehind(this.table, after) ? undefined : after,
      )
      return versions ? use(this.table!, versions) : refused('game-not-found')
    })
  }

  /** Reads and announces whatever has been stored without this server's knowledge. */
  catchUp(): void {
    if (this.#catchUpQueued) return
    this.#catchUpQueued = true
    this.#enqueue(() => {
      this.#catchUpQueued = false
      return this.#read()
    }).catch(this.#world.onError)
  }

  /** After a jump of the clock: waits from no time in the future, and tells everyone the new time. */
  followClock(): void {
    this.#enqueue(async () => {
      if (!this.table) return
      const now = this.#world.clock.now()
      const seats = this.table.seats.map((seat) => ({
        ...seat,
        presenceAt: Math.min(seat.presenceAt, now),
      }))
      this.table = { ...this.table, seats, waitingSince: Math.min(this.table.waitingSince, now) }
      this.audience.announceClockJump(this.table)
      this.#arm()
    }).catch(this.#world.onError)
  }

  /** Stops acting by itself, and waits for the work in hand. */
  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    await this.#queue
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#queued++
    const result = this.#queue.then(task)
    this.#queue = result.then(this.#dequeue, this.#dequeue)
    return result
  }

  readonly #dequeue = (): void => {
    this.#queued--
  }

  async #commit(step: Step): Promise<boolean> {
    let stored: Table | null
    try {
      stored = await this.#world.store.append(step, this.table)
    } catch (error) {
      // It may have been stored all the same. If this read fails too, the next poll finds out.
      this.catchUp()
      throw error
    }
    if (!stored) return false
    if ('turn' in step) this.lastRecord = step.record
    const versions =
      'turn' in step ? { turns: [step.record], changes: [] } : { turns: [], changes: [step.change] }
    this.#adopt(stored, versions)
    this.#world.onCommit(step)
    return true
  }

  async #read(after = Number.POSITIVE_INFINITY): Promise<Versions | null> {
    const known = this.table?.version ?? 0
    const history = await this.#world.store.read({
      code: this.code,
      after: Math.min(after, known),
      known,
    })
    if ((history?.head.version ?? 0) < known) {
      // The database has been put back to an earlier state.
      this.table = null
      this.lastRecord = undefined
      this.audience.dropAll()
      return this.#read(after)
    }
    if (history && history.head.version > known) this.#adopt(advance(this.table, history), history)
    else this.#arm()
    return history
  }

  #adopt(table: Table, versions: Versions): void {
    const after = this.table?.version ?? 0
    this.table = table
    this.audience.announce(table, after, versions)
    this.#arm()
  }

  /** The timer only makes a near deadline punctual. The stored time for the next look assures it. */
  #arm(): void {
    const { clock, timings } = this.#world
    const deadline = this.table && deadlineOf(this.table, this.#circumstances())
    const wait = deadline === null ? Number.POSITIVE_INFINITY : deadline - clock.now()
    this.#setTimer(wait <= 2 * timings.graceMs ? wait + 1 : null)
  }

  #setTimer(wait: number | null): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (wait === null || this.#closed) return
    const delay = Math.max(wait, this.#notBefore - performance.now(), 0)
    this.#timer = setTimeout(() => this.#meetDeadline(), delay)
  }

  #meetDeadline(): void {
    this.#timer = undefined
    this.change((table, now) => meetDeadline(this.#circumstances())(table, now)).catch((error) => {
      this.#world.onError(error)
      this.#notBefore = performance.now() + this.#world.timings.tickMs
      this.#arm()
    })
  }

  #circumstances(): Circumstances {
    const { timings, clock } = this.#world
    return { timings, outageEnd: clock.outageEnd() }
  }
}
