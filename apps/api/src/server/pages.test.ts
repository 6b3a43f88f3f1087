import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { afterAll, expect, test } from 'vitest'
import { startTestServer } from '../testing/index.ts'

const folder = mkdtempSync(join(tmpdir(), 'ladders-pages-'))
const home = '<script src="/a.js"></script><script>start("é")</script>'
for (const [path, content] of Object.entries({
  'secret.txt': 'secret',
  'out/index.html': home,
  'out/index.html.br': brotliCompressSync(home),
  'out/index.html.gz': gzipSync(home),
  'out/404.html': 'lost',
  'out/g.html': 'game',
  'out/g/__next._tree.txt': 'payload',
  'out/b.html': 'board',
  'out/q.html': 'questions',
  'out/r.html': 'pupil',
  'out/t.html': 'teacher',
  'out/admin.html': 'admin',
  'out/admin/games.html': 'games',
  'out/_next/static/a1.js': 'code',
  'out/lang/es/index.html': 'inicio',
  'out/lang/es/g.html': 'partida',
  'out/lang/es/404.html': 'perdido',
  'out/lang/es/_next/static/a1.js': 'código',
  'out/lang/ar/index.html': 'بداية',
})) {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), content)
}
const server = await startTestServer({ env: { WEB_DIR: join(folder, 'out') } })
afterAll(async () => {
  await server.close()
  rmSync(folder, { recursive: true })
})

const get = (path, headers = {}) => fetch(server.url + path, { headers })

test.each([
  ['/', 200, home],
  ['/g/ABCD2345?turn=4', 200, 'game'],
  ['/g/__next._tree.txt', 200, 'payload'],
  ['/g/%E0%A4%A', 200, 'game'],
  ['/100%', 404, 'lost'],
  ['/b/some-id', 200, 'board'],
  ['/q/some-id', 200, 'questions'],
  ['/r/ABCD2345', 200, 'pupil'],
  ['/t/ABCD2345', 200, 'teacher'],
  ['/admin', 200, 'admin'],
  ['/admin/', 200, 'admin'],
  ['/admin/games', 200, 'games'],
  ['/nowhere', 404, 'lost'],
  ['/_next/static/gone.js', 404, 'lost'],
  ['/healthz', 200, 'ok'],
  ['/metrics', 404, 'lost'],
])('%s answers %i', async (path, status, body) => {
  const response = await get(path)
  expect([response.status, await response.text()]).toEqual([status, body])
})

test.each(['/..%2fsecret.txt', '/%00', '/%zz', `/${'x'.repeat(400)}`])(
  'a malformed path is refused (%#)',
  async (path) => expect([400, 403, 404]).toContain((await get(path)).status),
)

test.each(['br', 'gzip'])('a page is sent with %s when the browser takes it', async (encoding) => {
  const response = await get('/', { 'accept-encoding': encoding })
  expect(response.headers.get('content-encoding')).toBe(encoding)
  expect(await response.text()).toBe(home)
})

test('only files with hashed names are cached without asking', async () => {
  const caching = async (path) => (await get(path)).headers.get('cache-control')
  expect(await caching('/_next/static/a1.js')).toContain('immutable')
  expect(await caching('/lang/es/_next/static/a1.js')).toContain('immutable')
  expect(await caching('/_next/static/gone.js')).toBe('no-store')
  expect(await caching('/')).toBe('no-cache')
  expect(await caching('/trpc/server.me')).toBe('no-store')
})

test('a page may run its own inline scripts and no others, from the cache too', async () => {
  const hash = createHash('sha256').update('start("é")').digest('base64')
  const fresh = await get('/')
  const cached = await get('/', {
    'if-none-match': fresh.headers.get('etag'),
    'cache-control': 'max-age=0',
  })
  expect(cached.status).toBe(304)
  for (const { headers } of [fresh, cached]) {
    expect(headers.get('content-security-policy')).toContain(`script-src 'self' 'sha256-${hash}';`)
    expect(headers.get('x-frame-options')).toBe('DENY')
    expect(headers.get('x-content-type-options')).toBe('nosniff')
    expect(headers.has('strict-transport-security')).toBe(false)
  }
})

test.each([
  ['/', 'es-MX,es;q=0.9,en;q=0.8', '', 'inicio'],
  ['/', 'fr-FR,ar-EG;q=0.9,en;q=0.8', '', 'بداية'],
  ['/', 'en-GB,es;q=0.9', '', home],
  ['/', 'fr', '', home],
  ['/', '*', '', home],
  ['/', ';;q=,', '', home],
  ['/', 'hi,es;q=0.5', '', 'inicio'],
  ['/', 'es', 'a=b; language=ar', 'بداية'],
  ['/', 'es', 'language=en', home],
  ['/', 'es', 'language=../..', 'inicio'],
  ['/g/ABCD2345', 'es', '', 'partida'],
  ['/nowhere', 'es', '', 'perdido'],
  ['/admin', 'es', 'language=es', 'admin'],
  ['/g.html', 'es', '', 'game'],
  ['/_next/static/a1.js', 'es', '', 'code'],
  ['/lang/es/g.html', 'ar', '', 'partida'],
])(
  '%s in a browser that asks for “%s”, with the cookie “%s”',
  async (path, asked, cookie, body) => {
    expect(await (await get(path, { 'accept-language': asked, cookie })).text()).toBe(body)
  },
)

test('caches keep languages apart, and only a language that was chosen is kept in a cookie', async () => {
  const asked = await get('/', { 'accept-language': 'es' })
  expect(asked.headers.get('vary')).toMatch(/accept-language, cookie/)
  expect(asked.headers.has('set-cookie')).toBe(false)
  const chosen = await get('/', {
    cookie: 'language=ar',
    'if-none-match': asked.headers.get('etag'),
  })
  expect(await chosen.text()).toBe('بداية')
  expect(chosen.headers.get('set-cookie')).toBe(
    'language=ar; Max-Age=31536000; Path=/; SameSite=Lax',
  )
})
