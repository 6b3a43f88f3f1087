import { randomBytes, randomInt } from 'node:crypto'
import { ok } from '@ladders/engine'
import type { BotLevel, GameInfo, TokenName } from '@ladders/protocol'
import {
  actingHost,
  addBot,
  arrange,
  type ChosenSetup,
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
  setBotLevel,
  setToken,
  start,
  UNCHANGED,
} from '@ladders/protocol/commands'
import { namesIn } from '@ladders/text/names-in'
import { isAbusive } from './abusive-names.ts'
import type { Player } from './access.ts'
import { isSameBoard } from './board-sizes.ts'
import { checkAndPayForStart, type Dependencies } from './dependencies.ts'
import type { SetupInput } from './inputs.ts'
import type { Estimate } from './playability.ts'
import { withQuestions } from './questions.ts'
import type { Reply } from './refusals.ts'

type Request<Args extends unknown[], Value = GameInfo> = (
  player: Player,
  code: string,
  ...args: Args
) => Promise<Reply<Value>>

/** A set-up, and for a start about how many rolls the game will take. */
type Checked = ChosenSetup & { readonly expectedRolls?: number }

/** Who sits where, and what they will play. */
export interface Lobby {
  readonly join: Request<[name: string, token?: TokenName]>
  readonly addBot: Request<[requestId: string, level?: BotLevel, language?: string]>
  readonly setBotLevel: Request<[seatId: number, level: BotLevel]>
  readonly setToken: Request<[seatId: number, token: TokenName]>
  readonly rename: Request<[seatId: number, name: string]>
  readonly remove: Request<[seatId: number]>
  readonly arrange: Request<[order: readonly number[] | 'shuffle']>
  readonly configure: Request<[choice: SetupInput]>
  /** How the game would go if it were configured so. */
  readonly estimate: Request<[choice: Pick<SetupInput, 'board' | 'rules'>], Estimate>
  readonly start: Request<[seen?: string]>
  readonly offerSeat: Request<[seatId: number, reuse?: boolean], { token: string }>
  readonly claimSeat: Request<[token: string]>
}

export function createLobby(deps: Dependencies): Lobby {
  const { access, chooseSetup, playability, allowance } = deps

  /**
   * A request that needs a playable set-up. The check may take a while, so it runs outside the
   * game's queue, and again if the game's set-up or number of seats has changed meanwhile.
   */
  async function changeIfPlayable(
    player: Player,
    code: string,
    request: string,
    check: (game: FullGame) => Promise<Reply<Checked>>,
    commandFor: (chosen: Checked) => Command,
  ): Promise<Reply<GameInfo>> {
    const found = await access.recent(player, code)
    if (!found.ok) return found
    const seen = found.value
    const setup = actingHost(seen) === player.userId ? await check(seen) : ok(seen)
    let overtaken = false
    const outcome = await access.changeAndRead(player, code, request, (game, now) => {
      overtaken = checkedFacts(game) !== checkedFacts(seen)
      if (overtaken) return UNCHANGED
      return setup.ok ? commandFor(setup.value)(game, now) : setup
    })
    return overtaken ? changeIfPlayable(player, code, request, check, commandFor) : outcome
  }

  /** A request that can no longer alter the set-up costs no check. */
  async function checkChoice(game: FullGame, player: Player, choice: SetupInput) {
    const { userId } = player
    const found = await chooseSetup(userId, choice, game)
    if (!found.ok) return found
    const chosen = await withQuestions(deps, player, found.value, choice.questions, game.questions)
    if (!chosen.ok || game.status !== 'lobby') return chosen
    const { setup } = chosen.value
    const playable = await playability.checkGame({ setup, seats: game.seats }, userId)
    if (!playable.ok) return playable
    if (isSameBoard(setup.boardJson, game.setup.boardJson)) return chosen
    const paid = await allowance.forGameBoard(userId, setup.boardJson)
    return paid.ok ? chosen : paid
  }

  async function checkStart(game: FullGame, userId: string) {
    if (game.status !== 'lobby') return ok(game)
    const rolls = await checkAndPayForStart(deps, game, userId)
    return rolls.ok ? ok({ ...game, expectedRolls: rolls.value }) : rolls
  }

  return {
    async estimate(player, code, choice) {
      // Another process may have seated someone since this one last looked.
      const game = await access.current(player, code)
      if (!game.ok) return game
      const chosen = await chooseSetup(player.userId, choice, game.value)
      if (!chosen.ok) return chosen
      return playability.estimate({ ...game.value, setup: chosen.value.setup }, player.userId)
    },

    async join(player, code, name, token) {
      const found = await access.recent(player, code)
      if (!found.ok) return found
      const last =
        found.value.follows === null ? null : await access.current(null, found.value.follows)
      const lockedBefore = last?.ok ? lockedNameOf(last.value, player.userId) : undefined
      return access.changeAndRead(
        player,
        code,
        'join',
        join(player.userId, name, { isAbusive, lockedBefore, token }),
      )
    },

    addBot: (player, code, requestId, level, language) =>
      access.changeAndRead(
        player,
        code,
        'addBot',
        addBot(player.userId, digest(`bot ${requestId}`), level, { madeUp: namesIn(language) }),
      ),

    setToken: (player, code, seatId, token) =>
      access.changeAndRead(player, code, 'setToken', setToken(player.userId, seatId, token)),

    setBotLevel: (player, code, seatId, level) =>
      access.changeAndRead(player, code, 'setBotLevel', setBotLevel(player.userId, seatId, level)),

    rename: (player, code, seatId, name) =>
      access.changeAndRead(
        player,
        code,
        'rename',
        rename(player.userId, seatId, name, { isAbusive }),
      ),

    remove: (player, code, seatId) =>
      access.changeAndRead(player, code, 'remove', remove(player.userId, seatId)),

    arrange(player, code, order) {
      const orderOf = order === 'shuffle' ? shuffled : () => order
      return access.changeAndRead(player, code, 'arrange', arrange(player.userId, orderOf))
    },

    configure: (player, code, choice) =>
      changeIfPlayable(
        player,
        code,
        'configure',
        (game) => checkChoice(game, player, choice),
        (chosen) => configure(player.userId, chosen, choice),
      ),

    start: (player, code, seen) =>
      changeIfPlayable(
        player,
        code,
        'start',
        (game) => checkStart(game, player.userId),
        ({ expectedRolls }) => start(player.userId, seen, expectedRolls),
      ),

    async offerSeat(player, code, seatId, reuse = false) {
      const offer = offerSeat(player.userId, seatId, randomBytes(16).toString('base64url'), reuse)
      const outcome = await access.change(player, code, 'offerSeat', offer)
      if (!outcome.ok) return outcome
      return ok({ token: outcome.value.game.seats.find(({ id }) => id === seatId)!.offer! })
    },

    claimSeat: (player, code, token) =>
      access.changeAndRead(player, code, 'claimSeat', claimSeat(player.userId, token)),
  }
}

function checkedFacts(game: FullGame): string {
  return `${game.setup.key} ${game.questions?.key} ${game.seats.length} ${actingHost(game)}`
}

function shuffled(ids: readonly number[]): number[] {
  const left = [...ids]
  return ids.flatMap(() => left.splice(randomInt(left.length), 1))
}
