import { afterAll, expect, test } from 'vitest'
import { bearer, openSocket, startTestServer } from '../testing/index.ts'
import { createAppRouter } from './features.ts'

const server = await startTestServer()
afterAll(() => server.close())

const router = createAppRouter(server.services, () => ({ publicUrl: null }))
const procedures = Object.entries(router._def.procedures).map(([path, { _def }]) => ({
  path,
  type: _def.type,
  access: _def.meta?.access,
}))
const pathsWith = (level) =>
  procedures.filter(({ access }) => access === level).map(({ path }) => path)

test('every procedure states who may call it', () => {
  expect(procedures.length).toBeGreaterThan(20)
  expect(pathsWith(undefined)).toEqual([])
})

test('only these need no session', () => {
  expect(pathsWith('public').sort()).toEqual([
    'boards.gallery',
    'boards.get',
    'boards.mine',
    'invitations.check',
    'races.mine',
    'server.info',
    'server.me',
    'server.privacy',
    'sets.get',
    'sets.mine',
  ])
})

test('all under admin is for admins, apart from what is listed as public', () => {
  expect(pathsWith('signed-in').filter((path) => path.startsWith('admin.'))).toEqual([])
})

test.each([
  ['a visitor', async () => ({}), 'not-signed-in', ['signed-in', 'admin']],
  ['a guest', async () => bearer(await server.guest()), 'not-admin', ['admin']],
  ['an account', async () => bearer(await server.account()), 'not-admin', ['admin']],
])('%s is refused by exactly the procedures above their level', async (_, signIn, code, above) => {
  const headers = await signIn()
  const socket = await openSocket(server.url, headers)
  for (const { path, type, access } of procedures) {
    const answers = [await socket.call(type, path)]
    if (type !== 'subscription') {
      const response = await fetch(`${server.url}/trpc/${path}`, {
        method: type === 'query' ? 'GET' : 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
      })
      answers.push(await response.json())
    }
    for (const { error } of answers) {
      expect(error?.data.refusal.code === code, path).toBe(above.includes(access))
    }
  }
})
