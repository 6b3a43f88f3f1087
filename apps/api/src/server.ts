import type { AddressInfo } from 'node:net'
import { Registry } from 'prom-client'
import { serveExports } from './admin/exports.ts'
import { servePasswordResets } from './admin/password-resets.ts'
import { createAccounts } from './auth/accounts.ts'
import { serveAuth } from './auth/routes.ts'
import { openDatabase } from './database/database.ts'
import { createApp } from './http/app.ts'
import { createGate } from './http/gate.ts'
import { servePages } from './http/pages.ts'
import { publicUrlOf } from './http/public-url.ts'
import { defaultLimits, type Limits } from './limits/limits.ts'
import { listen } from './operation/listen.ts'
import { createLog } from './operation/log.ts'
import { serveMetrics } from './operation/metrics.ts'
import type { Platform } from './platform.ts'
import { createAppRouter } from './router.ts'
import { createServices, type Services, type Tuning } from './services.ts'
import type { Settings } from './settings.ts'
import { Admission } from './trpc/admission.ts'
import { serveOverHttp } from './trpc/over-http.ts'
import { serveOverWebSocket } from './trpc/over-websocket.ts'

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
    const gate = createGate(settings, limits)
    const app = await createApp(platform, limits, gate)
    const publicUrl = () => publicUrlOf(settings, (app.server.address() as AddressInfo).port)
    const router = createAppRouter(services, () => ({ publicUrl: publicUrl() }))
    const transport = { router, platform, limits, admission: new Admission(platform, limits) }

    app.get('/healthz', async (_request, reply) =>
      (await database.isReachable()) ? 'ok' : reply.code(503).send('The database is away.'),
    )
    serveAuth(app, platform, limits, (userId) => services.admin.actions.erase(userId, userId))
    serveExports(app, platform, services.admin)
    await serveOverHttp(app, transport)
    await servePages(app, settings.webDir)
    const sockets = await serveOverWebSocket(app.server, gate, transport)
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
