import { afterAll, describe, expect, test } from 'vitest'
import { openSocket, postAuth, startTestServer } from '../testing/index.ts'

const publicUrl = 'https://ladders.example.org'
const direct = await startTestServer({
  limits: { guestsPerAddress: { burst: 5, perSecond: 1e-6 } },
})
const proxied = await startTestServer({
  env: { PUBLIC_URL: publicUrl },
  limits: { guestsPerAddress: { burst: 2, perSecond: 1e-6 } },
})
afterAll(() => Promise.all([direct.close(), proxied.close()]))

const post = (server, path, headers) => fetch(server.url + path, { method: 'POST', headers })
const newGuest = (server, headers) => post(server, '/api/auth/sign-in/anonymous', headers)

describe('origins', () => {
  test.each(['https://elsewhere.example', 'http://127.0.0.1:1', 'null'])(
    'a page at %s can neither change anything nor open a socket',
    async (origin) => {
      for (const path of ['/trpc/games.create', '/api/auth/sign-out']) {
        const response = await post(direct, path, { origin })
        expect(response.status).toBe(403)
        expect((await response.json()).error.data.refusal.code).toBe('wrong-origin')
      }
      await expect(openSocket(direct.url, { origin })).rejects.toThrow('403')
    },
  )

  test('over plain HTTP, a page may call the host that it came from, by any name', async () => {
    expect((await newGuest(direct, { origin: direct.url })).status).toBe(200)
    const socket = await openSocket(direct.url, {
      host: 'den.home:3000',
      origin: 'http://den.home:3000',
    })
    expect((await socket.call('query', 'server.info')).result.data).toEqual({ publicUrl: null })
  })

  test('behind TLS only the public origin may call, and cookies are Secure', async () => {
    const { status, headers } = await newGuest(proxied, { origin: publicUrl })
    expect(status).toBe(200)
    expect(headers.get('set-cookie')).toMatch(/^__Secure-.*; Secure/)
    expect(headers.get('strict-transport-security')).toContain('max-age')
    expect((await newGuest(proxied, { origin: proxied.url })).status).toBe(403)
    expect(await proxied.visitor().http.server.info.query()).toEqual({ publicUrl })
  })
})

describe('addresses', () => {
  async function statuses(server, forwarded) {
    const seen = []
    for (const from of forwarded)
      seen.push((await newGuest(server, { 'x-forwarded-for': from })).status)
    return seen
  }

  test('behind a proxy each client has its own allowance, whatever it claims to be', async () => {
    const claims = ['192.0.2.1', '192.0.2.2', '192.0.2.3'].map((claim) => `${claim}, 198.51.100.7`)
    expect(await statuses(proxied, [...claims, '198.51.100.8'])).toEqual([200, 200, 429, 200])
  })

  test('one IPv6 network is one client', async () => {
    const addresses = ['2001:db8::1', '2001:db8::2', '2001:db8::3', '2001:db8:0:1::1']
    expect(await statuses(proxied, addresses)).toEqual([200, 200, 429, 200])
  })

  test('with no proxy, a forwarded address is ignored', async () => {
    const claims = [1, 2, 3, 4, 5, 6].map((host) => `192.0.2.${host}`)
    expect((await statuses(direct, claims)).at(-1)).toBe(429)
  })
})

test('guessing a password is cut short, without locking out its owner elsewhere', async () => {
  const { email, password } = await proxied.account()
  const guess = () => postAuth(proxied.url, 'sign-in/email', { email, password: 'not it at all' })
  const guesses = await Promise.all(Array.from({ length: 12 }, guess))
  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2)
  const owner = await fetch(`${proxied.url}/api/auth/sign-in/email`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-forwarded-for': '198.51.100.9' },
    body: JSON.stringify({ email, password }),
  })
  expect(owner.status).toBe(200)
})
