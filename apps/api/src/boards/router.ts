import type { Result } from '@ladders/engine'
import { GAME_STATUSES } from '../games/router.ts'
import { answer } from '../requests/errors.ts'
import { publicProcedure, router, signedInProcedure } from '../requests/procedures.ts'
import type { Boards } from './boards.ts'
import { boardInput, copyInput, pageInput, saveInput, updateInput } from './contract.ts'

async function reply<Value>(result: Promise<Result<Value>>): Promise<Value> {
  return answer(await result, {
    ...GAME_STATUSES,
    'not-owner': 'FORBIDDEN',
    'board-hidden': 'FORBIDDEN',
    'too-many-boards': 'FORBIDDEN',
    'board-changed': 'CONFLICT',
  })
}

export function createBoardsRouter(boards: Boards) {
  return router({
    get: publicProcedure
      .input(boardInput)
      .query(({ input, ctx }) => reply(boards.read(input.id, ctx.caller))),
    gallery: publicProcedure
      .input(pageInput)
      .query(({ input, ctx }) => boards.gallery(input?.cursor, ctx.caller)),
    mine: publicProcedure
      .input(pageInput)
      .query(({ input, ctx }) => boards.mine(input?.cursor, ctx.caller)),
    save: signedInProcedure
      .input(saveInput)
      .mutation(({ input, ctx }) => reply(boards.save(input, ctx.caller))),
    update: signedInProcedure
      .input(updateInput)
      .mutation(({ input, ctx }) => reply(boards.update(input, ctx.caller))),
    copy: signedInProcedure
      .input(copyInput)
      .mutation(({ input, ctx }) => reply(boards.copy(input, ctx.caller))),
    delete: signedInProcedure
      .input(boardInput)
      .mutation(({ input, ctx }) => reply(boards.delete(input.id, ctx.caller))),
  })
}
