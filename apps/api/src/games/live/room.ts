import { ok } from '@ladders/engine'
import {
  applyHistory,
  type Command,
  type DeadlineInputs,
  deadlineOf,
  type FullGame,
  type FullTurnRecord,
  meetDeadline,
  type Step,
  type Versions,
  versionsOf,
} from '@ladders/protocol/commands'
import { type Bots, SOLVING_POLL_MS } from '../bots.ts'
import { type Reply, refused, replyOf } from '../refusals.ts'
import type { HistoryStore } from '../store/store.ts'
import { isFarBehind } from './backlog.ts'
import type { Timings } from './clock.ts'
import { type GameDescriber, Subscribers } from './subscribers.ts'

/** What all rooms share. */
export interface RoomDependencies extends GameDescriber {
  readonly store: HistoryStore
  readonly timings: Timings
  readonly bots: Bots
  onCommit(step: Step): void
  /** Work that nobody awaits has failed. */
  onError(error: unknown): void
}

/** The game after a request, and the step that the request took, if any. */
export interface Outcome {
  readonly game: FullGame
  readonly step: Step | null
}

/** One game on this server: a copy of what is stored, and the queue that orders all work on it. */
export class Room {
  readonly code: string
  readonly subscribers: Subscribers
  /** Only ever what has been committed, though another server may have committed more. */
  game: FullGame | null = null
  /** The last roll that this server stored, for answering a retry of it. */
  lastRecord: FullTurnRecord | undefined
  usedAt = 0

  readonly #deps: RoomDependencies
  readonly #waiting: (() => void)[] = []
  #queued = 0
  #catchUpQueued = false
  #timer: NodeJS.Timeout | undefined
  /** After a failed write, so that a deadline which cannot be met is not tried without pause. */
  #notBefore = 0
  #closed = false

  constructor(code: string, deps: RoomDependencies) {
    this.code = code
    this.#deps = deps
    this.subscribers = new Subscribers(deps)
  }

  /** Nothing would be lost by forgetting it. */
  get idle(): boolean {
    return this.#queued === 0 && this.#timer === undefined && this.subscribers.size === 0
  }

  /**
   * Runs a command, commits, and only then tells anyone. A refusal, or a finding that nothing need
   * change, stands only once the copy is seen to be current, unless `unchanged` says it is final.
   */
  change(command: Command, unchanged?: 'final'): Promise<Reply<Outcome>> {
    return this.#enqueue(async () => {
      for (let read = this.game === null; ; read = true) {
        if (read) await this.#read()
        const { game } = this
        if (!game) return refused('game-not-found')
        const result = command(game, this.#deps.clock.now())
        if (result.ok && result.value) {
          if (await this.#commit(result.value)) {
            return ok({ game: this.game!, step: result.value })
          }
        } else if (read || (result.ok && unchanged === 'final')) {
          return result.ok ? ok({ game, step: null }) : replyOf(result)
        }
      }
    })
  }

  /** Stores a new game, unless its code is taken. */
  open(step: Step): Promise<FullGame | null> {
    return this.#enqueue(async () => ((await this.#commit(step)) ? this.game : null))
  }

  /**
   * Gives `use` the current game and all since some version, unless that is far behind.
   * No event is sent until it returns.
   */
  since<Value>(
    after: number,
    use: (game: FullGame, versions: Versions) => Reply<Value>,
  ): Promise<Reply<Value>> {
    return this.#enqueue(async () => {
      const versions = await this.#read(
        this.game && isFarBehind(this.game, after) ? undefined : after,
      )
      return versions ? use(this.game!, versions) : refused('game-not-found')
    })
  }

  /** Reads and announces whatever has been stored without this server's knowledge. */
  catchUp(): void {
    if (this.#catchUpQueued) return
    this.#catchUpQueued = true
    this.#enqueue(() => {
      this.#catchUpQueued = false
      return this.#read()
    }).catch(this.#deps.onError)
  }

  /** After a jump of the clock: waits from no time in the future, and tells everyone the new time. */
  followClock(): void {
    this.#enqueue(async () => {
      if (!this.game) return
      const now = this.#deps.clock.now()
      const seats = this.game.seats.map((seat) => ({
        ...seat,
        presenceAt: Math.min(seat.presenceAt, now),
      }))
      this.game = { ...this.game, seats, waitingSince: Math.min(this.game.waitingSince, now) }
      this.subscribers.announceClockJump(this.game)
      this.#arm()
    }).catch(this.#deps.onError)
  }

  /** Stops acting by itself, and waits for the work in hand. */
  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    await this.#enqueue(async () => {})
  }

  /** An idle room, as nearly all are, starts a task at once and keeps no promise after it. */
  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.#queued++ === 0 ? task() : this.#turn().then(task)
    result.then(this.#dequeue, this.#dequeue)
    return result
  }

  #turn(): Promise<void> {
    return new Promise((wake) => this.#waiting.push(wake))
  }

  readonly #dequeue = (): void => {
    if (--this.#queued > 0) this.#waiting.shift()!()
  }

  async #commit(step: Step): Promise<boolean> {
    let stored: FullGame | null
    try {
      stored = await this.#deps.store.append(step, this.game)
    } catch (error) {
      // It may have been stored all the same. If this read fails too, the next poll finds out.
      this.catchUp()
      throw error
    }
    if (!stored) return false
    // Answers are read again, since their text may be erased.
    if ('turn' in step) this.lastRecord = step.record.answer ? undefined : step.record
    this.#adopt(stored, versionsOf(step))
    this.#deps.onCommit(step)
    return true
  }

  async #read(after = Number.POSITIVE_INFINITY): Promise<Versions | null> {
    const known = this.game?.version ?? 0
    const history = await this.#deps.store.read({
      code: this.code,
      after: Math.min(after, known),
      known,
    })
    if ((history?.head.version ?? 0) < known) {
      // The database has been put back to an earlier state.
      this.game = null
      this.lastRecord = undefined
      this.subscribers.dropAll()
      return this.#read(after)
    }
    if (history && history.head.version > known)
      this.#adopt(applyHistory(this.game, history), history)
    else this.#arm()
    return history
  }

  #adopt(game: FullGame, versions: Versions): void {
    const after = this.game?.version ?? 0
    this.game = game
    this.subscribers.announce(game, after, versions)
    this.#deps.bots.prepare(game)
    this.#arm()
  }

  /** The timer only makes a near deadline punctual. The stored time for the next look assures it. */
  #arm(): void {
    const { clock, timings } = this.#deps
    const deadline = this.game && deadlineOf(this.game, this.#deadlineInputs())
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
    const { bots } = this.#deps
    if (this.game && bots.isSolvingFor(this.game)) {
      this.#setTimer(SOLVING_POLL_MS)
      return
    }
    const meet: Command = (game, now) =>
      meetDeadline(this.#deadlineInputs(), bots.choose)(game, now)
    this.change(meet).catch((error) => {
      this.#deps.onError(error)
      this.#notBefore = performance.now() + this.#deps.timings.tickMs
      this.#arm()
    })
  }

  #deadlineInputs(): DeadlineInputs {
    const { timings, clock } = this.#deps
    return { timings, outageEnd: clock.outageEnd() }
  }
}
