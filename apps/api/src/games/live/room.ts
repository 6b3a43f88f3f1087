import {
  applyHistory,
  type Command,
  type DeadlineInputs,
  deadlineOf,
  type FullGame,
  type FullTurnRecord,
  meetDeadline,
  type Step,
  UNCHANGED,
  type Versions,
  versionsOf,
} from '@ladders/protocol/commands'
import {
  applyRaceHistory,
  isRace,
  type RaceGame,
  type RaceHistory,
} from '@ladders/protocol/race/commands'
import { type Bots, SOLVING_POLL_MS } from '../bots.ts'
import { type Reply, refused } from '../refusals.ts'
import type { StoredHistory } from '../store/history-reads.ts'
import type { HistoryStore } from '../store/store.ts'
import { isFarBehind } from './backlog.ts'
import type { Timings } from './clock.ts'
import { RaceSubscribers } from './race-subscribers.ts'
import { type Outcome, tryRequests, type WaitingRequest } from './requests.ts'
import { type GameDescriber, Subscribers } from './subscribers.ts'

/** What all rooms share. */
export interface RoomDependencies extends GameDescriber {
  readonly store: HistoryStore
  readonly timings: Timings
  readonly bots: Bots
  onCommit(steps: readonly Step[]): void
  /** Work that nobody awaits has failed. */
  onError(error: unknown): void
}

/** One game on this server: a copy of what is stored, and the queue that orders all work on it. */
export class Room {
  readonly code: string
  /** Of a table. */
  readonly subscribers: Subscribers
  /** Of a race, once it is loaded. */
  raceSubscribers: RaceSubscribers | undefined
  /** Only ever what has been committed, though another server may have committed more. */
  game: FullGame | null = null
  /** The last roll that this server stored, for answering a retry of it. */
  lastRecord: FullTurnRecord | undefined
  usedAt = 0

  readonly #deps: RoomDependencies
  readonly #waiting: (() => void)[] = []
  /** In a race: the requests that wait to be run, and committed, together. */
  #group: WaitingRequest[] | undefined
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

  get isFollowed(): boolean {
    return (this.raceSubscribers ?? this.subscribers).size > 0
  }

  /** Nothing would be lost by forgetting it. */
  get idle(): boolean {
    return this.#queued === 0 && this.#timer === undefined && !this.isFollowed
  }

  /**
   * Runs a command, commits, and only then tells anyone. A refusal, or a finding that nothing need
   * change, stands only once the copy is seen to be current, unless `unchanged` says it is final.
   */
  change(command: Command, unchanged?: 'final'): Promise<Reply<Outcome>> {
    return new Promise((resolve, reject) => {
      const request = { command, isFinal: unchanged === 'final', resolve, reject }
      if (this.#group?.push(request)) return
      const group = [request]
      if (this.game?.race) this.#group = group
      void this.#enqueue(() => this.#run(group))
    })
  }

  /** Stores a new game, unless its code is taken. */
  open(step: Step): Promise<FullGame | null> {
    return this.#enqueue(async () => ((await this.#commit([step])) ? this.game : null))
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
      if (isRace(this.game)) this.raceSubscribers!.announceClockJump(this.game)
      else this.subscribers.announceClockJump(this.game)
      this.#arm()
    }).catch(this.#deps.onError)
  }

  /** An outage moves a race's deadline, and takes no version. */
  followOutage(): void {
    this.#arm()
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

  /** Answers every request, and so never fails. */
  async #run(requests: WaitingRequest[]): Promise<void> {
    if (this.#group === requests) this.#group = undefined
    if (!this.game || this.game.race) requests.unshift(this.#raceDeadline)
    try {
      for (let read = this.game === null; requests.length > 0; ) {
        if (read) await this.#read()
        if (!this.game) break
        const { steps, answers, isFinal } = tryRequests(this.game, requests, this.#deps.clock.now())
        const stands: boolean = steps.length > 0 ? await this.#commit(steps) : read || isFinal
        read = !stands
        if (!stands) continue
        requests.splice(0, answers.length)
        for (const answer of answers) answer()
      }
      for (const { resolve } of requests) resolve(refused('game-not-found'))
    } catch (error) {
      for (const { reject } of requests) reject(error)
    }
  }

  /** It goes before every command, which would otherwise hide an outage by being a sign of life. */
  readonly #raceDeadline: WaitingRequest = {
    command: (game, now) =>
      game.race ? meetDeadline(this.#deadlineInputs())(game, now) : UNCHANGED,
    isFinal: true,
    resolve() {},
    reject() {},
  }

  async #commit(steps: readonly Step[]): Promise<boolean> {
    let stored: FullGame | null
    try {
      stored = await this.#deps.store.append(steps, this.game)
    } catch (error) {
      // It may have been stored all the same. If this read fails too, the next poll finds out.
      this.catchUp()
      throw error
    }
    if (!stored) return false
    const step = steps.at(-1)!
    // Answers are read again, since their text may be erased.
    if ('turn' in step) this.lastRecord = step.record.answer ? undefined : step.record
    this.#adopt(stored, versionsOf(step))
    this.#deps.onCommit(steps)
    return true
  }

  async #read(after = Number.POSITIVE_INFINITY): Promise<Versions | null> {
    const { game } = this
    const known = game?.version ?? 0
    const history = await this.#readAfter(game, game?.race ? known : Math.min(after, known))
    if ((history?.head.version ?? 0) < known) {
      // The database has been put back to an earlier state.
      this.game = null
      this.lastRecord = undefined
      this.subscribers.dropAll()
      this.raceSubscribers?.dropAll()
      this.raceSubscribers = undefined
      return this.#read(after)
    }
    if (!history || history.head.version === known) this.#arm()
    else if (history.settings) this.#adopt(await this.#wholeRace(history), history)
    else this.#adopt(applyHistory(game, history), history)
    return history
  }

  #readAfter(game: FullGame | null, after: number): Promise<StoredHistory | null> {
    const known = game?.version ?? 0
    return this.#deps.store.read({ code: this.code, after, known, rolls: game?.race?.rolls })
  }

  /** Folds a race's history from its first part on. */
  async #wholeRace(first: StoredHistory): Promise<RaceGame> {
    let game = this.game as RaceGame | null
    for (let part = first; ; part = (await this.#readAfter(game, game.version))!) {
      const head = { ...part.head, version: part.until }
      game = applyRaceHistory(game, { ...(part as StoredHistory & RaceHistory), head })
      if (part.until === part.head.version) return game
    }
  }

  #adopt(game: FullGame, versions: Versions): void {
    const { clock, timings, bots } = this.#deps
    const after = this.game?.version ?? 0
    this.game = game
    if (isRace(game)) {
      this.raceSubscribers ??= new RaceSubscribers(game, clock, timings)
      this.raceSubscribers.announce(game)
    } else {
      this.subscribers.announce(game, after, versions)
      bots.prepare(game)
    }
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
    if (this.game?.state && bots.isSolvingFor(this.game)) {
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
