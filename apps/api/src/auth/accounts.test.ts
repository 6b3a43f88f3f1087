import { afterAll, expect, test } from 'vitest'
import { startTestServer } from '../testing/index.ts'

const server = await startTestServer()
afterAll(() => server.close())

test('a bearer token names its guest over HTTP and WebSocket', async () => {
  const guest = await server.guest()
  const caller = { id: guest.id, name: 'Guest', isGuest: true, isAdmin: false }
  expect(await guest.http.server.me.query()).toEqual(caller)
  expect(await guest.ws.server.me.query()).toEqual(caller)
  expect(await server.visitor().ws.server.me.query()).toBeNull()
})

test('an account takes over from a guest, who is then deleted', async () => {
  const guest = await server.guest()
  const account = await server.account(guest)
  expect(await account.http.server.me.query()).toMatchObject({ isGuest: false })
  expect(await guest.http.server.me.query()).toBeNull()
  expect(await (await server.admin()).ws.server.me.query()).toMatchObject({ isAdmin: true })
})
