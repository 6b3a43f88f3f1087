import type { AddressInfo } from 'node:net'
import { Registry } from 'prom-client'
import { createAccounts } from '../accounts/accounts.ts'
import { serveExports } from '../admin/exports.ts'
import { servePasswordResets } from '../admin/password-resets.ts'
import { openDatabase } from '../database/database.ts'
import { createLog } from '../operator/log.ts'
import type { Settings } from '../operator/settings.ts'
import type { Platform } from '../platform.ts'
import { defaultLimits, type Limits } from '../requests/limits.ts'
import { serveAuth } from './account-routes.ts'
import { listen, publicUrlOf } from './addresses.ts'
import { CallLimiter } from './calls/call-limiter.ts'
import { serveOverHttp } from './calls/over-http.ts'
import { serveOverWebSocket } from './calls/over-websocket.ts'
import { createAppRouter, createServices, type Services, type Tuning } from './features.ts'
import { createApp, createRequestCheck } from './http.ts'
import { serveMetrics } from './metrics.ts'
import { servePages } from './pages.ts'

const drainMs = 10_000

export interface Server {
  /** Where it listens, such as `http://127.0.0.1:3000`. */
  readonly url: string
  /** Where other devices reach it, if that is elsewhere. */
  readonly publicUrl: string | null
  readonly metricsUrl: string | undefined
  readonly platform: Platform
  readonly services: Services
  /** Finishes the requests in hand, then lets go of the port and the database. */
  close(): Promise<void>
}

/** Opens the database, builds every feature on it, and serves them all on one port. */
export async function startServer(
  settings: Settings,
  tuning: Tuning = {},
  limits: Limits = defaultLimits,
): Promise<Server> {
  const log = createLog(settings.logLevel)
  const database = await openDatabase(settings, log)
  const closers: (() => void | Promise<void>)[] = [database.close]

  async function close(): Promise<void> {
    for (const work of closers.splice(0)) await work()
  }

  try {
    const platform: Platform = {
      settings,
      database,
      log,
      accounts: await createAccounts(database, settings, log),
      metrics: new Registry(),
      onClose: (work) => void closers.unshift(work),
    }
    const services = await createServices(platform, tuning)
    servePasswordResets(platform)
    const checkRequest = createRequestCheck(settings, limits)
    const app = await createApp(platform, limits, checkRequest)
    const publicUrl = () => publicUrlOf(settings, (app.server.address() as AddressInfo).port)
    const router = createAppRouter(services, () => ({ publicUrl: publicUrl() }))
    const transport = { router, platform, limits, callLimiter: new CallLimiter(platform, limits) }

    app.get('/healthz', async (_request, reply) =>
      (await database.isReachable()) ? 'ok' : reply.code(503).send('The database is away.'),
    )
    serveAuth(app, platform, limits, (userId) => services.admin.actions.erase(userId, userId))
    serveExports(app, platform, services.admin)
    await serveOverHttp(app, transport)
    await servePages(app, settings.webDir)
    const sockets = await serveOverWebSocket(app.server, checkRequest, transport)
    const metricsUrl = await serveMetrics(platform)

    platform.onClose(async () => {
      const deadline = AbortSignal.timeout(drainMs)
      deadline.addEventListener('abort', () => app.server.closeAllConnections())
      // A connection that was busy is kept alive after its answer, unless it is closed then.
      const sweep = setInterval(() => app.server.closeIdleConnections(), 50)
      await Promise.all([app.close(), sockets.drain(deadline)]).finally(() => clearInterval(sweep))
    })
    const url = await listen(app, settings.host, settings.port)
    return { url, publicUrl: publicUrl(), metricsUrl, platform, services, close }
  } catch (error) {
    await close()
    throw error
  }
}

/** While there is no admin, prints a link that makes one. It goes to no log and is not kept. */
export async function printFirstRunLink({ services, publicUrl, url }: Server): Promise<void> {
  const path = await services.admin.staff.firstInvitation()
  if (path === null) return
  console.log('There is no admin yet. This link makes one. It works once, within 24 hours:')
  console.log(`  ${publicUrl ?? url}${path}`)
}
