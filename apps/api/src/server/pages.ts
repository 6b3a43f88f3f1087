import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { LRUCache } from 'lru-cache'
import { siteFor } from './languages.ts'

const inlineScript = /<script(?![^>]*\ssrc=)[^>]*>([\s\S]*?)<\/script>/g

/** The Content-Security-Policy for a page: this origin's files, and that page's inline scripts. */
export function contentPolicy(html = ''): string {
  const hashes = Array.from(
    html.matchAll(inlineScript),
    ([, script]) => `'sha256-${createHash('sha256').update(script!).digest('base64')}'`,
  )
  return [
    "default-src 'self'",
    ['script-src', "'self'", ...new Set(hashes)].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')
}

/** A short link such as `g/CODE` is served by the page `g`, which reads the rest of the address. */
export function pageFor(path: string): string {
  return /^([gbqrt])\/[^.]*$/.exec(path)?.[1] ?? path
}

function fileFor(path: string): string {
  if (extname(path) !== '') return `/${path}`
  return `/${pageFor(path).replace(/\/$/, '') || 'index'}.html`
}

/** These addresses give the same file to everyone. Any other is answered in the visitor's language. */
const OF_ONE_LANGUAGE = /^(lang|_next\/static)\/|^build\.txt$|\.html$/

/** Serves the exported web app. Files with a `.br` or `.gz` twin are sent compressed. */
export async function servePages(app: FastifyInstance, root: string): Promise<void> {
  const hashedFolder = join('/', '_next', 'static', '/')
  const policies = new LRUCache<string, string, string>({
    max: 200,
    memoMethod: (_version, _stale, { context: page }) => contentPolicy(readFileSync(page, 'utf8')),
  })

  await app.register(fastifyStatic, {
    root,
    serve: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path, { mtimeMs }) {
      const lasting = path.includes(hashedFolder)
      reply.header('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache')
      const file = path.replace(/\.(br|gz)$/, '')
      if (!file.endsWith('.html')) return
      reply.header(
        'content-security-policy',
        policies.memo(`${mtimeMs} ${file}`, { context: file }),
      )
    },
  })
  app.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
    const path = request.params['*']
    const file = fileFor(path)
    if (OF_ONE_LANGUAGE.test(path)) return reply.sendFile(file)
    const translated = (await siteFor(root, request, reply)) + file
    // The console is only in English.
    return reply.sendFile(existsSync(join(root, translated)) ? translated : file)
  })
  app.setNotFoundHandler(async (request, reply) => {
    const file = join(root, await siteFor(root, request, reply), '404.html')
    const page = await readFile(file, 'utf8').catch(() => 'Not found')
    reply.code(404).type('text/html; charset=utf-8')
    reply.header('content-security-policy', contentPolicy(page))
    return page
  })
}
