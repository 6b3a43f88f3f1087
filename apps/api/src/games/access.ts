import { ok } from '@ladders/engine'
import { CODE_ALPHABET, CODE_LENGTH, GAME_LIMITS, type GameInfo } from '@ladders/protocol'
import {
  type Command,
  type CommandResult,
  changesBy,
  type FullGame,
  seatOf,
  type Versions,
} from '@ladders/protocol/commands'
import type { LiveGames } from './live/live.ts'
import type { Outcome, Room } from './live/room.ts'
import { RateCounter } from './rate-counter.ts'
import { type Reply, refused, retryLater } from './refusals.ts'

/** Who makes a request. Where `null` may stand instead, it is the server itself. */
export interface Player {
  readonly userId: string
  readonly address: string
}

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`)
const MINUTE_MS = 60_000
const DAY_MS = 24 * 60 * MINUTE_MS
/** One person's wrong codes are forgotten more slowly than this, so they cannot shut out a school. */
const ADDRESS_GUESS_MS = 5000
/** One person's refused requests beyond this many are answered but not stored. */
const STORED_REFUSALS_A_DAY = 400

/**
 * The way from a code to its game. Whoever has tried too many wrong codes gets one refusal for right
 * and wrong ones alike, except in games where they have a seat.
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

  /** Makes a player's request of a game. A refusal goes on its timeline, under the name `request`. */
  async change(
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
        this.#unlessAllowed(player, game) ?? this.#count(player, game, command(game, now)),
      unchanged,
    )
    const { game } = room
    if (!game) return this.#notFound(player)
    const at = this.#live.clock.now()
    const seat = seatOf(game, player.userId)
    if (seat) room.subscribers.noteSeen(player.userId, at)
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

  /** Reads a game as it is now, with all since some version. */
  async since<Value>(
    player: Player | null,
    code: string,
    after: number,
    use: (game: FullGame, versions: Versions, room: Room) => Reply<Value>,
  ): Promise<Reply<Value>> {
    const room = this.#roomOf(code)
    if (!room) return refused('game-not-found')
    const value = await room.since(after, (game, versions) => {
      if (player && seatOf(game, player.userId)) {
        room.subscribers.noteSeen(player.userId, this.#live.clock.now())
      }
      return this.#unlessAllowed(player, game) ?? use(game, versions, room)
    })
    return room.game ? value : this.#notFound(player)
  }

  /** Reads a game as it is now. */
  current(player: Player | null, code: string): Promise<Reply<FullGame>> {
    return this.since(player, code, Number.POSITIVE_INFINITY, (game) => ok(game))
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

  #unlessAllowed(player: Player | null, game: FullGame): Reply<never> | null {
    return player && !seatOf(game, player.userId) ? this.#unlessGuessing(player) : null
  }

  #notFound(player: Player | null): Reply<never> {
    const refusal = player && this.#unlessGuessing(player)
    if (refusal) return refusal
    if (player) {
      this.#byUser.add(player.userId)
      this.#byAddress.add(player.address)
    }
    return refused('game-not-found')
  }
}
