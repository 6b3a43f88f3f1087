import fastify from 'fastify'
import { pino } from 'pino'
import { Registry } from 'prom-client'
import { createAccounts } from './auth/accounts.ts'
import { serveAuth } from './auth/routes.ts'
import { openDatabase } from './database/database.ts'
import { servePages } from './http/pages.ts'
import type { Platform } from './platform.ts'
import { createAppRouter } from './router.ts'
import { createServices, type Services, type Tuning } from './services.ts'
import type { Settings } from './settings.ts'
import { serveRouter } from './trpc/transport.ts'

export interface Server {
  /** Where it listens, such as `http://127.0.0.1:3000`. */
  readonly url: string
  readonly platform: Platform
  readonly services: Services
  /** Finishes the requests in hand, then lets go of the port and the database. */
  close(): Promise<void>
}

export async function startServer(settings: Settings, tuning: Tuning = {}): Promise<Server> {
  const log = pino({ level: settings.logLevel })
  const database = await openDatabase(settings, log)
  const closers: (() => void | Promise<void>)[] = [database.close]
  const starters: ((url: string) => void | Promise<void>)[] = []
  const platform: Platform = {
    settings,
    database,
    log,
    accounts: await createAccounts(database, settings, log),
    metrics: new Registry(),
    onClose: (work) => void closers.unshift(work),
    onListening: (work) => void starters.push(work),
  }
  const services = await createServices(platform, tuning)
  const app = fastify({ routerOptions: { maxParamLength: 5000 }, forceCloseConnections: true })
  app.get('/healthz', () => 'ok')
  await serveRouter(
    app,
    createAppRouter(services, () => ({ publicUrl: settings.publicUrl ?? null })),
    platform,
  )
  serveAuth(app, platform.accounts.auth)
  await servePages(app, settings.webDir)
  const url = await app.listen({ host: settings.host, port: settings.port })
  for (const work of starters) await work(settings.publicUrl ?? url)
  return {
    url,
    platform,
    services,
    async close() {
      await app.close()
      for (const work of closers.splice(0)) await work()
    },
  }
}
