import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test, vi } from 'vitest'
import { bearer, openSocket, postAuth, startTestServer } from '../../testing/index.ts'

// A tenth of the usual budget, which for the length of a test is not filled again.
const burst = 200_000
const server = await startTestServer({
  limits: {
    replyBytesPerUser: { burst, perSecond: 1e-3 },
    passwordsPerEmailAndAddress: { burst: 1, perSecond: 1 },
    socketsPerAddress: 3,
  },
})
afterAll(() => server.close())

const jumps = Array.from({ length: 150 }, (_, at) => ({
  from: at + 1,
  to: 399,
  label: 'x'.repeat(150),
}))
const board = { size: 400, jumps }
const designer = await server.guest()
const { id } = await designer.http.boards.save.mutate({ requestId: randomUUID(), board })
const replyBytes = JSON.stringify(board).length

function batchOf(path, input, headers, method = 'GET') {
  const inputs = JSON.stringify({ ...Array(50).fill(input) })
  const url = `${server.url}/trpc/${Array(50).fill(path)}?batch=1`
  return method === 'GET'
    ? fetch(`${url}&input=${encodeURIComponent(inputs)}`, { headers })
    : fetch(url, {
        method,
        body: inputs,
        headers: { ...headers, 'content-type': 'application/json' },
      })
}

async function lobbyOf(user) {
  const seats = [{ name: 'Ana' }]
  return (await user.http.games.create.mutate({ requestId: randomUUID(), seats, board: { id } }))
    .code
}

test.each([
  ['a visitor', async () => ({})],
  ['a guest', async () => bearer(await server.guest())],
])('a batch of large reads by %s stops being read once its bytes are spent', async (_, signIn) => {
  const read = vi.spyOn(server.services.boards, 'read').mockClear()
  const response = await batchOf('boards.get', { id }, await signIn())
  const text = await response.text()
  expect(text.length).toBeLessThan(burst + 2 * replyBytes)
  const answers = JSON.parse(text)
  expect(answers[0].result.data.board).toEqual(board)
  expect(read).toHaveBeenCalledTimes(answers.filter(({ result }) => result).length)
  const { refusal } = answers[49].error.data
  expect(refusal.code).toBe('rate-limited')
  expect(Number(response.headers.get('retry-after'))).toBeGreaterThanOrEqual(
    refusal.retryAfterSeconds,
  )
})

test("mutations and subscriptions draw on the same bytes, and nobody else's", async () => {
  const [rude, polite] = [await server.guest(), await server.guest()]
  const code = await lobbyOf(rude)
  const response = await batchOf('games.resume', { code }, bearer(rude), 'POST')
  expect((await response.text()).length).toBeLessThan(burst + 2 * replyBytes)
  const refused = await new Promise((onData) =>
    rude.ws.games.subscribe.subscribe({ code }, { onData, onError: onData }),
  )
  expect(refused.data.refusal.code).toBe('rate-limited')
  await rude.close()

  expect(await rude.http.games.react.mutate({ code, emoji: '👍' })).toBeNull()
  expect((await polite.http.games.get.query({ code })).board).toEqual(board)
})

test('a 429 says when to retry, and that is soon enough', async () => {
  const guess = () =>
    postAuth(server.url, 'sign-in/email', { email: 'a@example.org', password: 'x' })
  const refused = (await Promise.all([guess(), guess(), guess()])).find(
    ({ status }) => status === 429,
  )
  expect(refused.headers.get('retry-after')).toBe('1')
  expect((await refused.json()).retryAfterSeconds).toBe(1)
  await sleep(1000)
  expect((await guess()).status).toBe(401)

  const sockets = await Promise.all([1, 2, 3].map(() => openSocket(server.url)))
  const extra = new sockets[0].socket.constructor(sockets[0].socket.url)
  const upgrade = await new Promise((resolve) =>
    extra.on('unexpected-response', (_request, response) => resolve(response.resume())),
  )
  expect([upgrade.statusCode, upgrade.headers['retry-after']]).toEqual([429, '5'])
})
