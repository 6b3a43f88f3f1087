import fastifyWebsocket from '@fastify/websocket'
import type { AnyTRPCRouter } from '@trpc/server'
import { type CreateFastifyContextOptions, fastifyTRPCPlugin } from '@trpc/server/adapters/fastify'
import { fromNodeHeaders } from 'better-auth/node'
import type { FastifyInstance } from 'fastify'
import type { Platform } from '../platform.ts'
import type { Context } from './contract.ts'

export async function serveRouter(
  app: FastifyInstance,
  router: AnyTRPCRouter,
  { accounts, log }: Platform,
): Promise<void> {
  await app.register(fastifyWebsocket)
  await app.register(fastifyTRPCPlugin, {
    prefix: '/trpc',
    useWSS: true,
    trpcOptions: {
      router,
      async createContext({ req, info }: CreateFastifyContextOptions): Promise<Context> {
        const headers = fromNodeHeaders(req.headers)
        const token = info.connectionParams?.token
        if (token) headers.set('authorization', `Bearer ${token}`)
        return {
          caller: await accounts.identify(headers),
          address: req.socket.remoteAddress ?? '',
          admit() {},
        }
      },
      onError({ error, path }: { error: { code: string; cause?: unknown }; path?: string }) {
        if (error.code === 'INTERNAL_SERVER_ERROR')
          log.error({ err: error.cause, path }, 'procedure failed')
      },
    },
  })
}
