import { randomBytes, randomInt } from 'node:crypto'
import { ok } from '@ladders/engine'
import type { GameInfo } from '@ladders/protocol'
import type { ChosenSetup } from '@ladders/protocol/commands'
import {
  actingHost,
  addBot,
  arrange,
  type Command,
  claimSeat,
  configure,
  digest,
  type FullGame,
  join,
  lockedNameOf,
  offerSeat,
  remove,
  rename,
  start,
  UNCHANGED,
} from '@ladders/protocol/commands'
import { isAbusive } from './abusive-names.ts'
import { isSameBoard } from './board-text.ts'
import type { Player } from './doorway.ts'
import type { SetupInput } from './inputs.ts'
import { clearToStart, type Parts } from './parts.ts'
import type { Reply } from './refusals.ts'

type Request<Args extends unknown[], Value = GameInfo> = (
  player: Player,
  code: string,
  ...args: Args
) => Promise<Reply<Value>>

/** Who sits where, and what they will play. */
export interface Lobby {
  readonly join: Request<[name: string]>
  readonly addBot: Request<[requestId: string]>
  readonly rename: Request<[seatId: number, name: string]>
  readonly remove: Request<[seatId: number]>
  readonly arrange: Request<[order: readonly number[] | 'shuffle']>
  readonly configure: Request<[choice: SetupInput]>
  readonly start: Request<[seen?: string]>
  readonly offerSeat: Request<[seatId: number, reuse?: boolean], { token: string }>
  readonly claimSeat: Request<[token: string]>
}

export function createLobby(parts: Parts): Lobby {
  const { live, doorway, chooseSetup, playability, allowance } = parts

  /** A game as this server last saw it. */
  async function recent(player: Player, code: string): Promise<Reply<FullGame>> {
    const cached = live.rooms.peek(code)?.game
    return cached ? ok(cached) : doorway.current(player, code)
  }

  /**
   * A request that needs a playable set-up. The check may take a while, so it runs outside the
   * game's queue, and again if the game's set-up or number of seats has changed meanwhile.
   */
  async function askIfPlayable(
    player: Player,
    code: string,
    request: string,
    check: (game: FullGame) => Promise<Reply<ChosenSetup>>,
    commandFor: (chosen: ChosenSetup) => Command,
  ): Promise<Reply<GameInfo>> {
    const found = await recent(player, code)
    if (!found.ok) return found
    const seen = found.value
    const setup = actingHost(seen) === player.userId ? await check(seen) : ok(seen)
    let overtaken = false
    const outcome = await doorway.ask(player, code, request, (game, now) => {
      overtaken = checkedFacts(game) !== checkedFacts(seen)
      if (overtaken) return UNCHANGED
      return setup.ok ? commandFor(setup.value)(game, now) : setup
    })
    return overtaken ? askIfPlayable(player, code, request, check, commandFor) : outcome
  }

  /** A request that can no longer alter the set-up costs no check. */
  async function checkChoice(game: FullGame, userId: string, choice: SetupInput) {
    const chosen = await chooseSetup(userId, choice, game)
    if (!chosen.ok || game.status !== 'lobby') return chosen
    const { setup } = chosen.value
    const playable = await playability.checkGame({ setup, seats: game.seats }, userId)
    if (!playable.ok) return playable
    if (isSameBoard(setup.boardJson, game.setup.boardJson)) return chosen
    const room = await allowance.forGameBoard(userId, setup.boardJson)
    return room.ok ? chosen : room
  }

  async function checkStart(game: FullGame, userId: string) {
    const cleared = game.status === 'lobby' ? await clearToStart(parts, game, userId) : ok(null)
    return cleared.ok ? ok(game) : cleared
  }

  return {
    async join(player, code, name) {
      const found = await recent(player, code)
      if (!found.ok) return found
      const last =
        found.value.follows === null ? null : await doorway.current(null, found.value.follows)
      const lockedBefore = last?.ok ? lockedNameOf(last.value, player.userId) : undefined
      return doorway.ask(
        player,
        code,
        'join',
        join(player.userId, name, { isAbusive, lockedBefore }),
      )
    },

    addBot: (player, code, requestId) =>
      doorway.ask(player, code, 'addBot', addBot(player.userId, digest(`bot ${requestId}`))),

    rename: (player, code, seatId, name) =>
      doorway.ask(player, code, 'rename', rename(player.userId, seatId, name, { isAbusive })),

    remove: (player, code, seatId) =>
      doorway.ask(player, code, 'remove', remove(player.userId, seatId)),

    arrange(player, code, order) {
      const orderOf = order === 'shuffle' ? shuffled : () => order
      return doorway.ask(player, code, 'arrange', arrange(player.userId, orderOf))
    },

    configure: (player, code, choice) =>
      askIfPlayable(
        player,
        code,
        'configure',
        (game) => checkChoice(game, player.userId, choice),
        (chosen) => configure(player.userId, chosen, choice),
      ),

    start: (player, code, seen) =>
      askIfPlayable(
        player,
        code,
        'start',
        (game) => checkStart(game, player.userId),
        () => start(player.userId, seen),
      ),

    async offerSeat(player, code, seatId, reuse = false) {
      const offer = offerSeat(player.userId, seatId, randomBytes(16).toString('base64url'), reuse)
      const outcome = await doorway.change(player, code, 'offerSeat', offer)
      if (!outcome.ok) return outcome
      return ok({ token: outcome.value.game.seats.find(({ id }) => id === seatId)!.offer! })
    },

    claimSeat: (player, code, token) =>
      doorway.ask(player, code, 'claimSeat', claimSeat(player.userId, token)),
  }
}

function checkedFacts(game: FullGame): string {
  return `${game.setup.key} ${game.seats.length} ${actingHost(game)}`
}

function shuffled(ids: readonly number[]): number[] {
  const left = [...ids]
  return ids.flatMap(() => left.splice(randomInt(left.length), 1))
}
