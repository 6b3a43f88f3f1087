import type { Caller, PrivacyInfo, ServerInfo } from '../trpc/contract.ts'
import { publicProcedure, router } from '../trpc/procedures.ts'

export function createServerRouter(info: () => ServerInfo, privacy: PrivacyInfo) {
  return router({
    info: publicProcedure.query(info),
    privacy: publicProcedure.query(() => privacy),
    me: publicProcedure.query(({ ctx }): Caller | null => ctx.caller),
  })
}
