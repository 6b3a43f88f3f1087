import { afterAll, expect, test } from 'vitest'
import { bearer, openSocket, postAuth, signIn, startTestServer } from '../testing/index.ts'
import { closeCodes } from '../trpc/player-socket.ts'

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
  [{ email: 'nobody' }, /email/],
  [{ password: 'short' }, /too short/],
])('signing up with %j is refused with the cause', async (fault, cause) => {
  const details = { name: 'Cy', email: 'cy@example.org', password: 'long enough', ...fault }
  const response = await postAuth(server.url, 'sign-up/email', details)
  expect(response.status).toBe(400)
  expect((await response.json()).message).toMatch(cause)
})

test("better-auth's other routes are not served, even to an admin", async () => {
  const admin = await server.admin()
  for (const route of ['admin/impersonate-user', 'admin/set-role', 'update-user', 'delete-user']) {
    const response = await postAuth(server.url, route, { userId: admin.id }, admin.token)
    expect(response.status).toBe(404)
  }
})
