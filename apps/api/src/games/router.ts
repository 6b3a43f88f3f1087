import type { GameRefusalCode } from '@ladders/protocol'
import type { TRPC_ERROR_CODE_KEY as Status } from '@trpc/server'
import type { Caller } from '../requests/contract.ts'
import { answer } from '../requests/errors.ts'
import { router, signedInProcedure } from '../requests/procedures.ts'
import type { Player } from './access.ts'
import type { Games } from './games.ts'
import * as inputs from './inputs.ts'
import type { Reply } from './refusals.ts'

/** The status of each refusal that is not BAD_REQUEST. */
export const GAME_STATUSES: Partial<Record<GameRefusalCode, Status>> = {
  'game-not-found': 'NOT_FOUND',
  'board-not-found': 'NOT_FOUND',
  'set-not-found': 'NOT_FOUND',
  'set-hidden': 'FORBIDDEN',
  'seat-not-found': 'NOT_FOUND',
  'too-many-guesses': 'TOO_MANY_REQUESTS',
  'too-many-reactions': 'TOO_MANY_REQUESTS',
  'too-many-checks': 'TOO_MANY_REQUESTS',
  'allowance-spent': 'TOO_MANY_REQUESTS',
  'storage-full': 'FORBIDDEN',
  'too-many-games': 'FORBIDDEN',
  'too-many-changes': 'FORBIDDEN',
  'not-host': 'FORBIDDEN',
  'not-teacher': 'FORBIDDEN',
  'is-teacher': 'FORBIDDEN',
  'race-locked': 'FORBIDDEN',
  'report-deleted': 'NOT_FOUND',
  'hosts-seat': 'FORBIDDEN',
  'not-seated': 'FORBIDDEN',
  'name-replaced': 'FORBIDDEN',
  'invalid-token': 'FORBIDDEN',
  'name-taken': 'CONFLICT',
  'token-taken': 'CONFLICT',
  'seat-in-use': 'CONFLICT',
  'settings-changed': 'CONFLICT',
  'game-full': 'CONFLICT',
  'already-started': 'CONFLICT',
  'not-started': 'CONFLICT',
  'not-your-turn': 'CONFLICT',
  'turn-not-reached': 'CONFLICT',
  'no-choice': 'CONFLICT',
  'nothing-asked': 'CONFLICT',
  'out-of-choices': 'CONFLICT',
  'version-not-reached': 'CONFLICT',
  'game-damaged': 'CONFLICT',
  'game-over': 'CONFLICT',
  'game-not-over': 'CONFLICT',
  'others-racing': 'CONFLICT',
  'too-late': 'CONFLICT',
  'is-a-race': 'CONFLICT',
  'not-a-race': 'CONFLICT',
  'race-paused': 'CONFLICT',
  'no-pupils': 'CONFLICT',
  'not-ready': 'CONFLICT',
  'out-of-rolls': 'CONFLICT',
  'nothing-missed': 'CONFLICT',
}

interface Call<Input> {
  readonly ctx: { readonly caller: Caller; readonly address: string }
  readonly input: Input
  readonly signal: AbortSignal | undefined
}

/** A resolver that makes one request as the caller, and throws its refusal. */
export function asPlayer<Input, Value>(
  request: (player: Player, input: Input, signal?: AbortSignal) => Promise<Reply<Value>>,
): (call: Call<Input>) => Promise<Value> {
  return async ({ ctx, input, signal }) =>
    answer(
      await request({ userId: ctx.caller.id, address: ctx.address }, input, signal),
      GAME_STATUSES,
    )
}

export function createGamesRouter(games: Games) {
  const taking = signedInProcedure.input
  return router({
    create: taking(inputs.createInput).mutation(asPlayer(games.create)),
    rematch: taking(inputs.gameInput).mutation(
      asPlayer((player, { code }) => games.rematch(player, code)),
    ),

    join: taking(inputs.joinInput).mutation(
      asPlayer((player, { code, name, token }) => games.join(player, code, name, token)),
    ),
    addBot: taking(inputs.addBotInput).mutation(
      asPlayer((player, { code, requestId, level, language }) =>
        games.addBot(player, code, requestId, level, language),
      ),
    ),
    setBotLevel: taking(inputs.levelInput).mutation(
      asPlayer((player, { code, seatId, level }) => games.setBotLevel(player, code, seatId, level)),
    ),
    setToken: taking(inputs.tokenInput).mutation(
      asPlayer((player, { code, seatId, token }) => games.setToken(player, code, seatId, token)),
    ),
    rename: taking(inputs.renameInput).mutation(
      asPlayer((player, { code, seatId, name }) => games.rename(player, code, seatId, name)),
    ),
    remove: taking(inputs.seatInput).mutation(
      asPlayer((player, { code, seatId }) => games.remove(player, code, seatId)),
    ),
    arrange: taking(inputs.arrangeInput).mutation(
      asPlayer((player, { code, order }) => games.arrange(player, code, order)),
    ),
    configure: taking(inputs.configureInput).mutation(
      asPlayer((player, { code, ...choice }) => games.configure(player, code, choice)),
    ),
    // It changes nothing, but a board is too long for a query's address.
    estimate: taking(inputs.estimateInput).mutation(
      asPlayer((player, { code, ...choice }) => games.estimate(player, code, choice)),
    ),
    offerSeat: taking(inputs.offerInput).mutation(
      asPlayer((player, { code, seatId, reuse }) => games.offerSeat(player, code, seatId, reuse)),
    ),
    claimSeat: taking(inputs.claimInput).mutation(
      asPlayer((player, { code, token }) => games.claimSeat(player, code, token)),
    ),
    start: taking(inputs.startInput).mutation(
      asPlayer((player, { code, seen }) => games.start(player, code, seen)),
    ),

    contribute: taking(inputs.contributeInput).mutation(
      asPlayer((player, { code, randomness }) => games.contribute(player, code, randomness)),
    ),
    roll: taking(inputs.rollInput).mutation(
      asPlayer((player, { code, index }) => games.roll(player, code, index)),
    ),
    choose: taking(inputs.chooseInput).mutation(
      asPlayer((player, { code, index, step }) => games.choose(player, code, index, step)),
    ),
    answer: taking(inputs.answerInput).mutation(
      asPlayer((player, { code, index, given }) => games.answer(player, code, index, given)),
    ),
    skipToEnd: taking(inputs.gameInput).mutation(
      asPlayer((player, { code }) => games.skipToEnd(player, code)),
    ),
    leave: taking(inputs.gameInput).mutation(
      asPlayer((player, { code }) => games.leave(player, code)),
    ),
    resume: taking(inputs.gameInput).mutation(
      asPlayer((player, { code }) => games.resume(player, code)),
    ),
    react: taking(inputs.reactInput).mutation(
      asPlayer((player, { code, emoji, seatId }) => games.react(player, code, emoji, seatId)),
    ),

    get: taking(inputs.pageInput).query(
      asPlayer((player, { code, from }) => games.read(code, player, from)),
    ),
    export: taking(inputs.pageInput).query(
      asPlayer((player, { code, from }) => games.exportGame(code, player, from)),
    ),
    mine: taking(inputs.listInput).query(({ ctx, input }) =>
      games.gamesOf(ctx.caller.id, input?.cursor),
    ),
    subscribe: taking(inputs.subscribeInput).subscription(
      asPlayer((player, input, signal) => games.watch(input, player, signal)),
    ),
  })
}
