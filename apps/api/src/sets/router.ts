import type { Result } from '@ladders/engine'
import { GAME_STATUSES } from '../games/router.ts'
import { answer } from '../requests/errors.ts'
import { publicProcedure, router, signedInProcedure } from '../requests/procedures.ts'
import { copyInput, pageInput, saveInput, setInput, shareInput, updateInput } from './contract.ts'
import type { Sets } from './sets.ts'

async function reply<Value>(result: Promise<Result<Value>>): Promise<Value> {
  return answer(await result, {
    ...GAME_STATUSES,
    'not-owner': 'FORBIDDEN',
    'too-many-sets': 'FORBIDDEN',
    'set-changed': 'CONFLICT',
  })
}

export function createSetsRouter(sets: Sets) {
  const taking = signedInProcedure.input
  return router({
    get: publicProcedure
      .input(setInput)
      .query(({ input, ctx }) => reply(sets.read(input.id, ctx.caller))),
    mine: publicProcedure
      .input(pageInput)
      .query(({ input, ctx }) => sets.mine(input?.cursor, ctx.caller)),
    save: taking(saveInput).mutation(({ input, ctx }) => reply(sets.save(input, ctx.caller))),
    update: taking(updateInput).mutation(({ input, ctx }) => reply(sets.update(input, ctx.caller))),
    copy: taking(copyInput).mutation(({ input, ctx }) => reply(sets.copy(input, ctx.caller))),
    share: taking(shareInput).mutation(({ input, ctx }) => reply(sets.share(input, ctx.caller))),
    delete: taking(setInput).mutation(({ input, ctx }) => reply(sets.delete(input.id, ctx.caller))),
  })
}
