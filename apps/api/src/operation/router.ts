import type { Caller, ServerInfo } from '../trpc/contract.ts'
import { publicProcedure, router } from '../trpc/procedures.ts'

export function createServerRouter(info: () => ServerInfo) {
  return router({
    info: publicProcedure.query(info),
    me: publicProcedure.query(({ ctx }): Caller | null => ctx.caller),
  })
}
