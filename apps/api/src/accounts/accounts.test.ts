import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { closeCodes } from '../server/calls/player-socket.ts'
import {
  bearer,
  openSocket,
  postAuth,
  refusalOf,
  signIn,
  startTestServer,
} from '../testing/index.ts'

const server = await startTestServer()
const { accounts, database } = server.platform
afterAll(() => server.close())

const handOvers = new Map()
accounts.onGuestUpgrade(async (upgrade) => handOvers.get(upgrade.guestId)?.(upgrade))

async function socketOf(user) {
  const socket = await openSocket(server.url, bearer(user))
  expect((await socket.call('query', 'server.me')).result.data.id).toBe(user.id)
  return socket
}

test('a bearer token names its guest over HTTP and WebSocket', async () => {
  const guest = await server.guest()
  const caller = { id: guest.id, name: 'Guest', isGuest: true, isAdmin: false }
  expect(await guest.http.server.me.query()).toEqual(caller)
  expect(await guest.ws.server.me.query()).toEqual(caller)
  expect(await server.connect({ id: '', token: 'mädé\nup' }).ws.server.me.query()).toBeNull()
})

test("a guest's cookie lasts a year, is HttpOnly and works over plain HTTP", async () => {
  const response = await postAuth(server.url, 'sign-in/anonymous')
  const cookie = response.headers.get('set-cookie')
  expect(cookie).toMatch(/Max-Age=31536000.*HttpOnly.*SameSite=Lax/)
  expect(cookie).not.toMatch(/secure/i)
  const socket = await openSocket(server.url, { cookie: cookie.split(';')[0] })
  expect((await socket.call('query', 'server.me')).result.data.isGuest).toBe(true)
})

test.each(['sign-up', 'sign-in'])(
  'on %s, features hand over before the guest goes',
  async (how) => {
    const guest = await server.guest()
    const seen = []
    handOvers.set(guest.id, async ({ accountId }) => {
      seen.push([accountId, await database.prisma.user.count({ where: { id: guest.id } })])
    })
    const socket = await socketOf(guest)
    const { email, password } = await server.account()
    const account =
      how === 'sign-up'
        ? await server.account(guest)
        : await signIn(server.url, 'sign-in/email', { email, password }, guest.token)

    expect(seen.at(-1)).toEqual([account.id, 1])
    expect(await socket.closed).toBe(closeCodes.sessionEnded)
    expect(await database.prisma.user.count({ where: { id: guest.id } })).toBe(0)
  },
)

test('a hand-over that fails keeps the guest, and signing in again completes it', async () => {
  const guest = await server.guest()
  const { email, password } = await server.account()
  handOvers.set(guest.id, () => Promise.reject(Object.assign(new Error(), { code: 'ECONNRESET' })))
  const failed = await postAuth(server.url, 'sign-in/email', { email, password }, guest.token)
  expect([failed.status, failed.headers.get('set-cookie')]).toEqual([503, null])
  expect(await guest.http.server.me.query()).toMatchObject({ id: guest.id })

  handOvers.delete(guest.id)
  await signIn(server.url, 'sign-in/email', { email, password }, guest.token)
  expect(await guest.http.server.me.query()).toBeNull()
})

test('signing out closes the socket, and other devices stay signed in', async () => {
  const phone = await server.account()
  const laptop = await signIn(server.url, 'sign-in/email', {
    email: phone.email,
    password: phone.password,
  })
  const socket = await socketOf(phone)
  await postAuth(server.url, 'sign-out', {}, phone.token)
  expect(await socket.closed).toBe(closeCodes.sessionEnded)
  expect(await phone.http.server.me.query()).toBeNull()
  await socketOf(laptop)
})

test('a new password ends the sessions that the old one opened', async () => {
  const owner = await server.account()
  const other = await signIn(server.url, 'sign-in/email', {
    email: owner.email,
    password: owner.password,
  })
  const socket = await socketOf(other)
  const change = { currentPassword: owner.password, newPassword: 'a new password' }
  await signIn(server.url, 'change-password', change, owner.token)
  expect(await socket.closed).toBe(closeCodes.sessionEnded)
  expect(await server.connect(other).http.server.me.query()).toBeNull()
})

test('a session that has expired names nobody', async () => {
  const guest = await server.guest()
  await database.prisma.session.update({
    where: { token: guest.token },
    data: { expiresAt: new Date(0) },
  })
  expect(await guest.http.server.me.query()).toBeNull()
})

test('a banned user is nobody, and cannot sign in again', async () => {
  const user = await server.account()
  await database.prisma.user.update({ where: { id: user.id }, data: { banned: true } })
  expect(await user.http.server.me.query()).toBeNull()
  const { email, password } = user
  expect((await postAuth(server.url, 'sign-in/email', { email, password })).status).toBe(403)
})

test('signing up grants no role, and tidies an email as a phone types it', async () => {
  const details = { name: 'Bo', email: ' Bo@Example.org ', password: 'long enough', role: 'admin' }
  await signIn(server.url, 'sign-up/email', details)
  const user = await signIn(server.url, 'sign-in/email', { ...details, email: 'bo@example.org' })
  expect(await server.connect(user).http.server.me.query()).toMatchObject({ isAdmin: false })
})

test.each([
  [{ name: 'a\0b' }, /name/],
  [{ name: 'x'.repeat(65) }, /name/],
  [{ name: 'Fuckface' }, /another name/],
  [{ email: 'nobody' }, /email/],
  [{ password: 'short' }, /too short/],
])('signing up with %j is refused with the cause', async (fault, cause) => {
  const details = { name: 'Cy', email: 'cy@example.org', password: 'long enough', ...fault }
  const response = await postAuth(server.url, 'sign-up/email', details)
  expect(response.status).toBe(400)
  expect((await response.json()).message).toMatch(cause)
})

test.each([
  ['a\0b', 'unprintable-name'],
  ['x'.repeat(65), 'own-name-too-long'],
  ['Fuckface', 'own-name-may-offend'],
])('the refusal of the name %j says which sentence to translate', async (name, reason) => {
  const details = { name, email: 'cy@example.org', password: 'long enough' }
  const response = await postAuth(server.url, 'sign-up/email', details)
  expect(await response.json()).toMatchObject({ code: 'invalid-input', reason })
})

test("better-auth's other routes are not served, even to an admin", async () => {
  const admin = await server.admin()
  for (const route of ['admin/impersonate-user', 'admin/set-role', 'update-user', 'delete-user']) {
    const response = await postAuth(server.url, route, { userId: admin.id }, admin.token)
    expect(response.status).toBe(404)
  }
})

describe('a browser', () => {
  /** Keeps cookies by name alone, as a browser does for all the ports of one host. */
  function browser(jar = new Map()) {
    async function send(url, body) {
      const response = await fetch(url, {
        method: body ? 'POST' : 'GET',
        headers: {
          'content-type': 'application/json',
          cookie: Array.from(jar, (pair) => pair.join('=')).join('; '),
        },
        body: JSON.stringify(body),
      })
      for (const cookie of response.headers.getSetCookie()) {
        const [name, value] = cookie.split(/[=;]/)
        if (/Max-Age=0/.test(cookie)) jar.delete(name)
        else jar.set(name, value)
      }
      return response
    }
    return {
      jar,
      send,
      auth: (route, body = {}, at = server) => send(`${at.url}/api/auth/${route}`, body),
      me: async (at = server) =>
        (await (await send(`${at.url}/trpc/server.me`)).json()).result.data,
    }
  }

  test.each(['sign-in/email', 'sign-in/anonymous'])(
    'with a dead cookie is signed in by its first %s',
    async (route) => {
      const { id, email, password } = await server.account()
      const phone = browser()
      await phone.auth('sign-in/email', { email, password })
      await accounts.disconnect(id)
      expect(await phone.me()).toBeNull()
      const { user } = await (await phone.auth(route, { email, password })).json()
      expect(await phone.me()).toMatchObject({ id: user.id })
    },
  )

  test('stays the same guest after a visit to another server on the same host', async () => {
    const other = await startTestServer()
    onTestFinished(other.close)
    const laptop = browser()
    await laptop.auth('sign-in/anonymous')
    const { id } = await laptop.me()
    await laptop.auth('sign-in/anonymous', {}, other)
    expect((await laptop.me(other)).id).not.toBe(id)
    await laptop.auth('sign-out', {}, other)
    expect(await laptop.me(other)).toBeNull()
    expect(await laptop.me()).toMatchObject({ id })
  })

  test.each(['', '.c2lnbmF0dXJl%3D'])(
    'is known by the cookie of the first release, ending in "%s", until it signs out',
    async (signature) => {
      const guest = await server.guest()
      const tablet = browser(new Map([['ladders.session_token', guest.token + signature]]))
      expect(await tablet.me()).toMatchObject({ id: guest.id })
      expect((await tablet.auth('sign-out')).status).toBe(200)
      expect(await tablet.me()).toBeNull()
      expect(await guest.http.server.me.query()).toBeNull()
    },
  )

  test('that signs in as someone else cannot fall back to who it was', async () => {
    const [ana, { email, password }] = [await server.account(), await server.account()]
    const shared = browser(new Map([['ladders.session_token', ana.token]]))
    await shared.auth('sign-in/email', { email, password })
    expect((await shared.me()).id).not.toBe(ana.id)
    await shared.auth('sign-out')
    expect(await shared.me()).toBeNull()
  })

  test("has its cookie renewed by the day's first call, and by no other", async () => {
    // The date stands still, so that no midnight comes between the calls.
    vi.setSystemTime(Date.now())
    onTestFinished(() => void vi.useRealTimers())
    const phone = browser()
    await phone.auth('sign-in/anonymous')
    const [[name, value]] = phone.jar
    phone.jar.set(
      name,
      value.replace(/\d+$/, (day) => day - 1),
    )
    const call = async () =>
      (await phone.send(`${server.url}/trpc/server.me`)).headers.getSetCookie()
    expect(await call()).toEqual([expect.stringContaining('Max-Age=31536000')])
    expect(await call()).toEqual([])
  })
})

test.each(['http', 'ws'])('a call over %s renews a session', async (transport) => {
  const guest = await server.guest()
  const where = { token: guest.token }
  const inDays = (days) => new Date(Date.now() + days * 86_400_000)
  await database.prisma.session.update({ where, data: { expiresAt: inDays(2) } })
  await guest[transport].server.me.query()
  const { expiresAt } = await database.prisma.session.findUnique({ where })
  expect(expiresAt.getTime()).toBeGreaterThan(inDays(364).getTime())
})

test("an admin's powers lapse 12 hours after the password, and return with it", async () => {
  const admin = await server.admin()
  async function signedInHoursAgo(hours) {
    const createdAt = new Date(Date.now() - hours * 3_600_000)
    await database.prisma.session.update({ where: { token: admin.token }, data: { createdAt } })
  }
  const download = (user) => fetch(`${server.url}/api/admin/games.csv`, { headers: bearer(user) })
  await signedInHoursAgo(11.9)
  await admin.http.admin.staff.list.query()

  await signedInHoursAgo(12.1)
  expect(await admin.http.server.me.query()).toMatchObject({ isAdmin: false, needsPassword: true })
  for (const client of [admin.http, admin.ws]) {
    expect((await refusalOf(client.admin.staff.list.query())).code).toBe('password-needed')
  }
  expect((await download(admin)).status).toBe(403)

  const { email, password } = admin
  const again = await signIn(server.url, 'sign-in/email', { email, password })
  expect((await download(again)).status).toBe(200)
})
