import { randomBytes, randomInt } from 'node:crypto'
import { ok } from '@ladders/engine'
import { isSameBoard } from './board-text.ts'
import type { GameInfo } from './contract/game.ts'
import type { SetupInput } from './contract/inputs.ts'
import { claimSeat, offerSeat } from './decisions/hand-over.ts'
import { configure, start } from './decisions/opening.ts'
import * as seating from './decisions/seating.ts'
import { type Decide, UNCHANGED } from './decisions/step.ts'
import { digest } from './digest.ts'
import type { Player } from './doorway.ts'
import { clearToStart, type Parts } from './parts.ts'
import type { Answer } from './refusals.ts'
import type { ChosenSetup } from './setup-choice.ts'
import { actingHost, lockedNameOf, type Table } from './table.ts'

type Request<Args extends unknown[], Value = GameInfo> = (
  player: Player,
  code: string,
  ...args: Args
) => Promise<Answer<Value>>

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
  async function recent(player: Player, code: string): Promise<Answer<Table>> {
    const cached = live.rooms.peek(code)?.table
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
    check: (table: Table) => Promise<Answer<ChosenSetup>>,
    decideOn: (chosen: ChosenSetup) => Decide,
  ): Promise<Answer<GameInfo>> {
    const game = await recent(player, code)
    if (!game.ok) return game
    const seen = game.value
    const setup = actingHost(seen) === player.userId ? await check(seen) : ok(seen)
    let overtaken = false
    const outcome = await doorway.ask(player, code, request, (table, now) => {
      overtaken = checkedFacts(table) !== checkedFacts(seen)
      if (overtaken) return UNCHANGED
      return setup.ok ? decideOn(setup.value)(table, now) : setup
    })
    return overtaken ? askIfPlayable(player, code, request, check, decideOn) : outcome
  }

  /** A request that can no longer alter the set-up costs no check. */
  async function checkChoice(table: Table, userId: string, choice: SetupInput) {
    const chosen = await chooseSetup(userId, choice, table)
    if (!chosen.ok || table.status !== 'lobby') return chosen
    const { setup } = chosen.value
    const playable = await playability.checkGame({ setup, seats: table.seats }, userId)
    if (!playable.ok) return playable
    if (isSameBoard(setup.boardJson, table.setup.boardJson)) return chosen
    const room = await allowance.forGameBoard(userId, setup.boardJson)
    return room.ok ? chosen : room
  }

  async function checkStart(table: Table, userId: string) {
    const cleared = table.status === 'lobby' ? await clearToStart(parts, table, userId) : ok(null)
    return cleared.ok ? ok(table) : cleared
  }

  return {
    async join(player, code, name) {
      const game = await recent(player, code)
      if (!game.ok) return game
      const last =
        game.value.follows === null ? null : await doorway.current(null, game.value.follows)
      const lockedBefore = last?.ok ? lockedNameOf(last.value, player.userId) : undefined
      return doorway.ask(player, code, 'join', seating.join(player.userId, name, lockedBefore))
    },

    addBot: (player, code, requestId) =>
      doorway.ask(
        player,
        code,
        'addBot',
        seating.addBot(player.userId, digest(`bot ${requestId}`)),
      ),

    rename: (player, code, seatId, name) =>
      doorway.ask(player, code, 'rename', seating.rename(player.userId, seatId, name)),

    remove: (player, code, seatId) =>
      doorway.ask(player, code, 'remove', seating.remove(player.userId, seatId)),

    arrange(player, code, order) {
      const orderOf = order === 'shuffle' ? shuffled : () => order
      return doorway.ask(player, code, 'arrange', seating.arrange(player.userId, orderOf))
    },

    configure: (player, code, choice) =>
      askIfPlayable(
        player,
        code,
        'configure',
        (table) => checkChoice(table, player.userId, choice),
        (chosen) => configure(player.userId, chosen, choice),
      ),

    start: (player, code, seen) =>
      askIfPlayable(
        player,
        code,
        'start',
        (table) => checkStart(table, player.userId),
        () => start(player.userId, seen),
      ),

    async offerSeat(player, code, seatId, reuse = false) {
      const offer = offerSeat(player.userId, seatId, randomBytes(16).toString('base64url'), reuse)
      const outcome = await doorway.change(player, code, 'offerSeat', offer)
      if (!outcome.ok) return outcome
      return ok({ token: outcome.value.table.seats.find(({ id }) => id === seatId)!.offer! })
    },

    claimSeat: (player, code, token) =>
      doorway.ask(player, code, 'claimSeat', claimSeat(player.userId, token)),
  }
}

function checkedFacts(table: Table): string {
  return `${table.setup.key} ${table.seats.length} ${actingHost(table)}`
}

function shuffled(ids: readonly number[]): number[] {
  const left = [...ids]
  return ids.flatMap(() => left.splice(randomInt(left.length), 1))
}
