import { createSecret } from '@ladders/fair-dice'
import { applyEvent, type GameView, type Reaction } from '@ladders/protocol'
import {
  applyHistory,
  type Command,
  contribute,
  DEFAULT_GAME_TIMINGS,
  type DeadlineInputs,
  deadlineOf,
  type FullGame,
  infoOf,
  meetDeadline,
  NO_VERSIONS,
  playEvents,
  type Step,
  UNCHANGED,
  updateEvent,
  type Versions,
} from '@ladders/protocol/commands'
import { messageOf } from '../../api/errors.ts'
import { Followed } from '../../browser/followed.ts'
import type { Snapshot } from '../client.ts'
import { NOTHING_AWAITED, showReaction, UNREAD } from '../snapshot.ts'
import { accepted } from './accepted.ts'
import { Bots } from './bots.ts'
import { onGamesChange } from './owned-games.ts'
import { asRefused } from './refusals.ts'
import { PLAYER } from './start.ts'
import { appendSteps, readHistory, versionsIn } from './store.ts'

/** After a bot's roll could not be stored. */
const RETRY_MS = 2000

/** Nobody else is there to wait for, so a browser's randomness is added as soon as play is shown. */
const begin: Command = (game, now) =>
  game.status === 'starting' ? contribute(PLAYER, createSecret())(game, now) : UNCHANGED

/**
 * One tab's copy of a game on this device. The store decides between tabs: a step is shown only
 * once it is stored, and whoever loses reads what won and runs their command again.
 */
export class RunningGame extends Followed<Snapshot> {
  readonly bots: Bots = new Bots()
  readonly #code: string
  readonly #plays: boolean
  #game: FullGame | null = null
  #queue: Promise<unknown> = Promise.resolve()
  #timer: ReturnType<typeof setTimeout> | undefined
  /** When the game last came into sight. Time stands still for a game that nobody is looking at. */
  #shownAt = 0
  #clock = { skew: 0, latest: 0 }

  /** Unless it `plays`, it only follows the game, and bots and the clock wait. */
  constructor(code: string, { plays }: { plays: boolean }) {
    super(UNREAD)
    this.#code = code
    this.#plays = plays
  }

  /** Shows whatever other tabs have done, or why the game cannot be shown. */
  readonly refresh = (): Promise<unknown> =>
    this.current().catch((error) => {
      const { refusal } = asRefused(error)
      this.#game = null
      this.set({ ...UNREAD, refusal })
    })

  /** The game as it is stored now. */
  current(): Promise<FullGame> {
    return this.run(() => UNCHANGED)
  }

  /** Runs a command, and up to `most` times while it has more to do. Gives the game after it. */
  run(command: Command, most = 1): Promise<FullGame> {
    const done = this.#queue.then(() => this.#run(command, most))
    this.#queue = done.catch(() => undefined)
    return done.catch((error) => Promise.reject(asRefused(error)))
  }

  /** Makes a roll, a pick or an answer, which the snapshot shows as `awaited` meanwhile. */
  async play(awaited: Partial<Snapshot>, command: Command): Promise<void> {
    const { asked, picked, given } = this.read()
    if ((asked ?? picked ?? given) !== null) return
    this.set({ ...awaited, rollError: null })
    const rollError = await this.run(command).then(() => null, messageOf)
    this.set({ ...NOTHING_AWAITED, rollError })
  }

  readonly react = (emoji: Reaction): void => {
    const { seats, state } = this.read().view!
    const onTurn = state?.seat ?? 0
    const seat = seats[onTurn]!.mine ? onTurn : seats.findIndex(({ mine }) => mine)
    showReaction(this.read, (change) => this.set(change), { seat, emoji })
  }

  async #run(command: Command, most: number): Promise<FullGame> {
    for (;;) {
      const before = this.#game
      const steps: Step[] = []
      let result = before ? command(before, this.#now()) : UNCHANGED
      while (result.ok && result.value) {
        steps.push(result.value)
        if (steps.length === most) break
        result = command(result.value.game, this.#now())
      }
      if (steps.length > 0 && (await appendSteps(before!, steps))) {
        return this.#show(steps.at(-1)!.game, versionsIn(steps), this.read().view)
      }
      // A refusal stands only if this copy was up to date.
      if (await this.#catchUp()) continue
      accepted(result)
      return before!
    }
  }

  /** Gives whether there was any news. */
  async #catchUp(): Promise<boolean> {
    const { history, follows } = await readHistory(this.#code, this.#game)
    if (follows && history.head.version === this.#game!.version) return false
    const game = applyHistory(follows ? this.#game : null, history)
    this.#show(game, history, follows ? this.read().view : null)
    return true
  }

  #show(game: FullGame, versions: Versions, known: GameView | null): FullGame {
    this.#game = game
    const events =
      known && versions.changes.length === 0 && known.version < game.version
        ? playEvents(game, versions)
        : [this.#updateOf(game, known?.version ?? 0, versions)]
    const { catchUps } = this.read()
    this.set({
      view: events.reduce(applyEvent, known),
      live: true,
      refusal: null,
      rollError: null,
      catchUps: versions.turns.length > 1 ? catchUps + 1 : catchUps,
      clockSkew: this.#now() - Date.now(),
    })
    this.#schedule()
    return game
  }

  #updateOf(game: FullGame, after: number, versions: Versions): ReturnType<typeof updateEvent> {
    const info = infoOf(game, PLAYER, { end: this.#shownAt, graceMs: 0 })
    return updateEvent(game, info, after, versions, this.#now())
  }

  /** The game's time. A device's clock can be put back, and this never is. */
  #now(): number {
    const latest = Math.max(this.#clock.latest, this.#game?.waitingSince ?? 0)
    const skew = Math.max(this.#clock.skew, latest - Date.now())
    this.#clock = { skew, latest: Date.now() + skew }
    return this.#clock.latest
  }

  get #deadlineInputs(): DeadlineInputs {
    return { timings: { ...DEFAULT_GAME_TIMINGS, graceMs: 0 }, outageEnd: this.#shownAt }
  }

  /** Sets the timer for whatever bots or the clock do next. Nothing here expires. */
  #schedule(notBeforeMs = 0): void {
    clearTimeout(this.#timer)
    const game = this.#game
    if (!game || !this.#plays || !this.isFollowed || document.hidden) return
    this.bots.prepare(game)
    const isStarting = game.status === 'starting'
    const due = game.status === 'playing' ? deadlineOf(game, this.#deadlineInputs) : null
    if (due === null && !isStarting) return
    const waitMs = Math.max(notBeforeMs, (due ?? 0) - this.#now())
    this.#timer = setTimeout(() => void this.#act(game), waitMs)
  }

  async #act(game: FullGame): Promise<void> {
    try {
      await this.bots.ready(game)
      const { choose } = this.bots
      await this.run(
        game.status === 'starting' ? begin : meetDeadline(this.#deadlineInputs, choose),
      )
      this.#schedule()
    } catch (error) {
      this.set({ rollError: messageOf(error) })
      this.#schedule(RETRY_MS)
    }
  }

  protected start(): () => void {
    const onVisibility = () => {
      if (document.hidden) clearTimeout(this.#timer)
      else void this.#wake()
    }
    document.addEventListener('visibilitychange', onVisibility)
    const stopListening = onGamesChange(this.refresh)
    void this.#wake()
    return () => {
      clearTimeout(this.#timer)
      stopListening()
      document.removeEventListener('visibilitychange', onVisibility)
    }
  }

  /** Restarts the turn clock, as a server does after an outage. */
  async #wake(): Promise<void> {
    this.#shownAt = this.#now()
    await this.refresh()
    if (this.#game) this.#show(this.#game, NO_VERSIONS, this.read().view)
  }
}
