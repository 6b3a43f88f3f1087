import { existsSync } from 'node:fs'
import { join } from 'node:path'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'

/** `/g/CODE` is served by the exported page `/g`, which reads the rest of the address. */
const shortLinks = ['g', 'b']

/** Serves the exported web app. Files with a `.br` or `.gz` twin are sent compressed. */
export async function servePages(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    extensions: ['html'],
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      const hashed = path.startsWith(join(root, '_next', 'static'))
      reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache')
    },
  })
  for (const page of shortLinks) {
    app.get(`/${page}/*`, (_request, reply) => reply.sendFile(`${page}.html`))
  }
  app.setNotFoundHandler((_request, reply) => {
    reply.code(404)
    return existsSync(join(root, '404.html')) ? reply.sendFile('404.html') : reply.send('Not found')
  })
}
