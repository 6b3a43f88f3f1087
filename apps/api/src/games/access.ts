import { ok } from '@ladders/engine'
import { CODE_ALPHABET, CODE_LENGTH, GAME_LIMITS, type GameInfo } from '@ladders/protocol'
import {
  type Command,
  type CommandResult,
  changesBy,
  type FullGame,
  seatOf,
  UNCHANGED,
  type Versions,
} from '@ladders/protocol/commands'
import { isRace, type RaceGame } from '@ladders/protocol/race/commands'
import type { LiveGames } from './live/live.ts'
import type { Outcome } from './live/requests.ts'
import type { Room } from './live/room.ts'
import { RateCounter } from './rate-counter.ts'
import { type Reply, refused, retryLater } from './refusals.ts'

/** Who makes a request. Where `null` may stand instead, it is the server itself. */
export interface Player {
  readonly userId: string
  readonly address: string
}

type Kind = 'table' | 'race'

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`)
const MINUTE_MS = 60_000
const DAY_MS = 24 * 60 * MINUTE_MS
/** One person's wrong codes are forgotten more slowly than this, so they cannot shut out a school. */
const ADDRESS_GUESS_MS = 5000
/** One person's refused requests beyond this many are answered but not stored. */
const STORED_REFUSALS_A_DAY = 400

/**
 * The only way from a code to its game. Requests about tables never reach a race, which shows each
 * person something else, nor the other way round. Whoever has tried too many wrong codes gets one
 * refusal for right and wrong ones alike, except in games where they have a seat or teach.
 */
export class GameAccess {
  readonly #live: LiveGames
  readonly #byUser = new RateCounter(GAME_LIMITS.wrongCodesByUser, MINUTE_MS)
  readonly #byAddress = new RateCounter(
    GAME_LIMITS.wrongCodesByAddress,
    GAME_LIMITS.wrongCodesByAddress * ADDRESS_GUESS_MS,
  )
  readonly #changes = new RateCounter(GAME_LIMITS.changesADay, DAY_MS)
  readonly #refusals = new RateCounter(STORED_REFUSALS_A_DAY, DAY_MS)

  constructor(live: LiveGames) {
    this.#live = live
  }

  /** Makes a player's request of a table. A refusal goes on its timeline, under the name `request`. */
  change(
    player: Player,
    code: string,
    request: string,
    command: Command,
    unchanged?: 'final',
  ): Promise<Reply<Outcome>> {
    return this.#change('table', player, code, request, command, unchanged)
  }

  /** The same for a race. */
  changeRace(
    player: Player,
    code: string,
    request: string,
    command: Command,
    unchanged?: 'final',
  ): Promise<Reply<Outcome<RaceGame>>> {
    const outcome = this.#change('race', player, code, request, command, unchanged)
    return outcome as Promise<Reply<Outcome<RaceGame>>>
  }

  /** Reads a race as it is now. All who ask at once share one read. */
  async currentRace(player: Player | null, code: string): Promise<Reply<RaceGame>> {
    const room = this.#roomOf(code)
    if (!room) return refused('game-not-found')
    const read = await room.change((game) => this.#unlessAllowed('race', player, game) ?? UNCHANGED)
    if (!room.game) return this.#notFound(player)
    return read.ok ? ok(read.value.game as RaceGame) : read
  }

  /** Counts a guess at a code or a short token, or refuses it as one too many. */
  noteGuess(player: Player): Reply<never> | null {
    const refusal = this.#unlessGuessing(player)
    if (refusal) return refusal
    this.#byUser.add(player.userId)
    this.#byAddress.add(player.address)
    return null
  }

  async #change(
    kind: Kind,
    player: Player,
    code: string,
    request: string,
    command: Command,
    unchanged?: 'final',
  ): Promise<Reply<Outcome>> {
    const room = this.#roomOf(code)
    if (!room) return refused('game-not-found')
    const outcome = await room.change(
      (game, now) =>
        this.#unlessAllowed(kind, player, game) ?? this.#count(player, game, command(game, now)),
      unchanged,
    )
    const { game } = room
    if (!game) return this.#notFound(player)
    const at = this.#live.clock.now()
    const seat = seatOf(game, player.userId)
    if (seat && !game.race) room.subscribers.noteSeen(player.userId, at)
    if (!outcome.ok && this.#refusals.secondsToWait(player.userId) === 0) {
      this.#refusals.add(player.userId)
      const { id, version } = game
      const refusal = { request, code: outcome.error.code, seatId: seat?.id ?? null, at }
      this.#live.noteRefusal({ gameId: id!, version, ...refusal })
    }
    return outcome
  }

  /** Makes a request, and gives the game as the player then sees it. */
  async changeAndRead(
    player: Player,
    code: string,
    request: string,
    command: Command,
  ): Promise<Reply<GameInfo>> {
    const outcome = await this.change(player, code, request, command)
    return outcome.ok ? ok(this.#live.infoOf(outcome.value.game, player.userId)) : outcome
  }

  /** Reads a table as it is now, with all since some version. */
  async since<Value>(
    player: Player | null,
    code: string,
    after: number,
    use: (game: FullGame, versions: Versions, room: Room) => Reply<Value>,
  ): Promise<Reply<Value>> {
    const room = this.#roomOf(code)
    if (!room) return refused('game-not-found')
    const value = await room.since(after, (game, versions) => {
      if (player && !game.race && seatOf(game, player.userId)) {
        room.subscribers.noteSeen(player.userId, this.#live.clock.now())
      }
      return this.#unlessAllowed('table', player, game) ?? use(game, versions, room)
    })
    return room.game ? value : this.#notFound(player)
  }

  /** Reads a table as it is now. */
  current(player: Player | null, code: string): Promise<Reply<FullGame>> {
    return this.since(player, code, Number.POSITIVE_INFINITY, (game) => ok(game))
  }

  /** Reads a table as this server last saw it. */
  async recent(player: Player, code: string): Promise<Reply<FullGame>> {
    const cached = this.#live.rooms.peek(code)?.game
    return cached && !cached.race ? ok(cached) : this.current(player, code)
  }

  /** What cannot be a code is a slip and no guess, since it could reveal nothing. */
  #roomOf(code: string): Room | null {
    return CODE.test(code) ? this.#live.rooms.get(code) : null
  }

  /** Counts a change against the person's day, if it counts against them in the game. */
  #count({ userId }: Player, game: FullGame, result: CommandResult): CommandResult {
    const step = result.ok ? result.value : null
    if (!step || !('change' in step) || changesBy(step.game, userId) <= changesBy(game, userId)) {
      return result
    }
    const seconds = this.#changes.secondsToWait(userId)
    if (seconds > 0) return retryLater('allowance-spent', seconds)
    this.#changes.add(userId)
    return result
  }

  #unlessGuessing({ userId, address }: Player): Reply<never> | null {
    const seconds = Math.max(
      this.#byUser.secondsToWait(userId),
      this.#byAddress.secondsToWait(address),
    )
    return seconds > 0 ? retryLater('too-many-guesses', seconds) : null
  }

  #unlessAllowed(kind: Kind, player: Player | null, game: FullGame): Reply<never> | null {
    const isStranger = player && game.hostId !== player.userId && !seatOf(game, player.userId)
    const refusal = isStranger ? this.#unlessGuessing(player) : null
    if (refusal || isRace(game) === (kind === 'race')) return refusal
    return refused(kind === 'race' ? 'not-a-race' : 'is-a-race')
  }

  #notFound(player: Player | null): Reply<never> {
    return (player && this.noteGuess(player)) ?? refused('game-not-found')
  }
}
