import type { Command } from '@ladders/protocol/commands'
import * as race from '@ladders/protocol/race/commands'
import * as tableInputs from '../games/inputs.ts'
import { asPlayer } from '../games/router.ts'
import { publicProcedure, router, signedInProcedure } from '../requests/procedures.ts'
import * as inputs from './inputs.ts'
import type { Races } from './races.ts'

export function createRacesRouter(races: Races) {
  const taking = signedInProcedure.input
  const { gameInput, seatInput } = tableInputs

  /** A teacher's request that needs only the code. */
  function byTeacher(request: string, command: (userId: string) => Command) {
    return taking(gameInput).mutation(
      asPlayer((player, { code }) => races.change(player, code, request, command(player.userId))),
    )
  }

  return router({
    // It changes nothing, but a board is too long for a query's address.
    plan: taking(inputs.planInput).mutation(asPlayer((player, input) => races.plan(player, input))),
    create: taking(inputs.createInput).mutation(
      asPlayer((player, input) => races.create(player, input)),
    ),

    join: taking(inputs.joinInput).mutation(
      asPlayer((player, { code, name, language }) => races.join(player, code, name, language)),
    ),
    claimSeat: taking(tableInputs.claimInput).mutation(
      asPlayer((player, { code, token }) => races.claimSeat(player, code, token)),
    ),
    roll: taking(inputs.rollInput).mutation(
      asPlayer((player, { code, number }) =>
        races.play(player, code, 'roll', race.roll(player.userId, number)),
      ),
    ),
    choose: taking(inputs.chooseInput).mutation(
      asPlayer((player, { code, number, step }) =>
        races.play(player, code, 'choose', race.choose(player.userId, number, step)),
      ),
    ),
    answer: taking(inputs.answerInput).mutation(
      asPlayer((player, { code, number, given }) =>
        races.play(player, code, 'answer', race.answer(player.userId, number, given)),
      ),
    ),

    start: byTeacher('start', race.start),
    pause: byTeacher('pause', race.pause),
    resume: byTeacher('resume', race.resume),
    end: byTeacher('end', race.end),
    deleteReport: byTeacher('deleteReport', race.deleteReport),
    lock: taking(inputs.lockInput).mutation(
      asPlayer((player, { code, locked }) =>
        races.change(player, code, 'lock', race.lock(player.userId, locked)),
      ),
    ),
    rename: taking(tableInputs.renameInput).mutation(
      asPlayer((player, { code, seatId, name }) => races.rename(player, code, seatId, name)),
    ),
    remove: taking(seatInput).mutation(
      asPlayer((player, { code, seatId }) =>
        races.change(player, code, 'remove', race.remove(player.userId, seatId)),
      ),
    ),
    offerSeat: taking(seatInput).mutation(
      asPlayer((player, { code, seatId }) => races.offerSeat(player, code, seatId)),
    ),

    get: taking(gameInput).query(asPlayer((player, { code }) => races.read(player, code))),
    report: taking(gameInput).query(asPlayer((player, { code }) => races.report(player, code))),
    export: taking(tableInputs.pageInput).query(
      asPlayer((player, { code, from }) => races.exportRace(player, code, from)),
    ),
    mine: publicProcedure
      .input(tableInputs.listInput)
      .query(({ ctx, input }) => races.racesOf(ctx.caller?.id, input?.cursor)),
    subscribe: taking(gameInput).subscription(
      asPlayer((player, { code }, signal) => races.watch(player, code, signal)),
    ),
  })
}
