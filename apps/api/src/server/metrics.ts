import fastify from 'fastify'
import { collectDefaultMetrics } from 'prom-client'
import type { Platform } from '../platform.ts'
import { listen } from './addresses.ts'

/** Serves `/metrics` on a port of its own, if one is set, and gives its address. */
export async function serveMetrics({
  settings,
  metrics,
  onClose,
}: Platform): Promise<string | undefined> {
  if (settings.metricsPort === undefined) return undefined
  collectDefaultMetrics({ register: metrics })
  const app = fastify({ forceCloseConnections: true })
  app.get('/metrics', (_request, reply) => {
    reply.type(metrics.contentType)
    return metrics.metrics()
  })
  onClose(() => app.close())
  return `${await listen(app, settings.metricsHost, settings.metricsPort, 'METRICS_')}/metrics`
}
