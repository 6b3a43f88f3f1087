import { createAppRouter } from './server/features.ts'

export type { ErrorDetails } from './requests/contract.ts'

/**
 * Never called. Its inferred type is written out in full in the declaration file, which therefore
 * names the contracts alone, and none of the services behind them.
 */
function wholeRouter() {
  return createAppRouter(undefined as never, undefined as never)
}

/** The whole API, for `createTRPCClient<AppRouter>`. */
export type AppRouter = ReturnType<typeof wholeRouter>
