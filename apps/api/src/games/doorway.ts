import { ok } from '@ladders/engine'
import { CODE_ALPHABET, CODE_LENGTH } from './contract/code.ts'
import { GAME_LIMITS, type GameInfo } from './contract/game.ts'
import type { Decide, Decision } from './decisions/step.ts'
import type { Versions } from './live/audience.ts'
import type { Live } from './live/live.ts'
import type { Outcome, Room } from './live/room.ts'
import { type Answer, refused, retryLater } from './refusals.ts'
import { changesBy, seatOf, type Table } from './table.ts'
import { Tally } from './tally.ts'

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
export class Doorway {
  readonly #live: Live
  readonly #byUser = new Tally(GAME_LIMITS.wrongCodesByUser, MINUTE_MS)
  readonly #byAddress = new Tally(
    GAME_LIMITS.wrongCodesByAddress,
    GAME_LIMITS.wrongCodesByAddress * ADDRESS_GUESS_MS,
  )
  readonly #changes = new Tally(GAME_LIMITS.changesADay, DAY_MS)
  readonly #refusals = new Tally(STORED_REFUSALS_A_DAY, DAY_MS)

  constructor(live: Live) {
    this.#live = live
  }

  /** Makes a player's request of a game. A refusal goes on its timeline, under the name `request`. */
  async change(
    player: Player,
    code: string,
    request: string,
    decide: Decide,
    unchanged?: 'final',
  ): Promise<Answer<Outcome>> {
    const room = this.#roomOf(code)
    if (!room) return refused('game-not-found')
    const outcome = await room.change(
      (table, now) => this.#bar(player, table) ?? this.#count(player, table, decide(table, now)),
      unchanged,
    )
    const { table } = room
    if (!table) return this.#miss(player)
    const at = this.#live.clock.now()
    const seat = seatOf(table, player.userId)
    if (seat) room.audience.notice(player.userId, at)
    if (!outcome.ok && this.#refusals.secondsToWait(player.userId) === 0) {
      this.#refusals.add(player.userId)
      const { id, version } = table
      const refusal = { request, code: outcome.error.code, seatId: seat?.id ?? null, at }
      this.#live.noteRefusal({ gameId: id!, version, ...refusal })
    }
    return outcome
  }

  /** Makes a request, and gives the game as the player then sees it. */
  async ask(
    player: Player,
    code: string,
    request: string,
    decide: Decide,
  ): Promise<Answer<GameInfo>> {
    const outcome = await this.change(player, code, request, decide)
    return outcome.ok ? ok(this.#live.infoOf(outcome.value.table, player.userId)) : outcome
  }

  /** Reads a game as it is now, with all since some version. */
  async since<Value>(
    player: Player | null,
    code: string,
    after: number,
    use: (table: Table, versions: Versions, room: Room) => Answer<Value>,
  ): Promise<Answer<Value>> {
    const room = this.#roomOf(code)
    if (!room) return refused('game-not-found')
    const value = await room.since(after, (table, versions) => {
      if (player && seatOf(table, player.userId)) {
        room.audience.notice(player.userId, this.#live.clock.now())
      }
      return this.#bar(player, table) ?? use(table, versions, room)
    })
    return room.table ? value : this.#miss(player)
  }

  /** Reads a game as it is now. */
  current(player: Player | null, code: string): Promise<Answer<Table>> {
    return this.since(player, code, Number.POSITIVE_INFINITY, (table) => ok(table))
  }

  /** What cannot be a code is a slip and no guess, since it could reveal nothing. */
  #roomOf(code: string): Room | null {
    return CODE.test(code) ? this.#live.rooms.get(code) : null
  }

  /** Counts a decision against the person's day, if it counts against them in the game. */
  #count({ userId }: Player, table: Table, decision: Decision): Decision {
    const step = decision.ok ? decision.value : null
    if (!step || 'turn' in step || changesBy(step.table, userId) <= changesBy(table, userId)) {
      return decision
    }
    const seconds = this.#changes.secondsToWait(userId)
    if (seconds > 0) return retryLater('allowance-spent', seconds)
    this.#changes.add(userId)
    return decision
  }

  #unlessGuessing({ userId, address }: Player): Answer<never> | null {
    const seconds = Math.max(
      this.#byUser.secondsToWait(userId),
      this.#byAddress.secondsToWait(address),
    )
    return seconds > 0 ? retryLater('too-many-guesses', seconds) : null
  }

  #bar(player: Player | null, table: Table): Answer<never> | null {
    return player && !seatOf(table, player.userId) ? this.#unlessGuessing(player) : null
  }

  #miss(player: Player | null): Answer<never> {
    const refusal = player && this.#unlessGuessing(player)
    if (refusal) return refusal
    if (player) {
      this.#byUser.add(player.userId)
      this.#byAddress.add(player.address)
    }
    return refused('game-not-found')
  }
}
