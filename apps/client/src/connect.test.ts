import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { promisify } from 'node:util'
import { choosePort } from '@ladders/api/testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocketServer } from 'ws'
import { connect } from './connect.ts'
import { signIn } from './sign-in.ts'

const urlOf = (server) => `http://127.0.0.1:${server.address().port}`

const closedPort = async () => `http://127.0.0.1:${await choosePort()}`

async function silentPort() {
  const server = createServer((socket) => socket.on('error', () => {}).resume())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return urlOf(server)
}

/** Speaks just enough of tRPC: each request is answered with the results given. */
async function socketServer(results, port = 0) {
  const server = new WebSocketServer({ host: '127.0.0.1', port })
  server.on('connection', (socket) =>
    socket.on('message', (text) => {
      for (const { id } of [JSON.parse(text)].flat()) {
        for (const result of results) socket.send(JSON.stringify({ id, result }))
      }
    }),
  )
  await once(server, 'listening')
  const stop = () => {
    for (const socket of server.clients) socket.terminate()
    return new Promise((resolve) => server.close(resolve))
  }
  onTestFinished(stop)
  return { url: urlOf(server), stop }
}

function client(url, options) {
  const opened = connect(url, undefined, options)
  onTestFinished(opened.close)
  return opened
}

const subscribe = ({ ws }, handlers) => ws.games.subscribe.subscribe({ code: 'A' }, handlers)

describe.each([
  ['signing in', (url, options) => signIn(url, undefined, options)],
  ['a call over HTTP', (url, options) => client(url, options).http.server.me.query()],
  ['a call over the socket', (url, options) => client(url, options).ws.server.me.query()],
  [
    'a subscription',
    (url, options) => new Promise((_, onError) => subscribe(client(url, options), { onError })),
  ],
])('%s', (_, call) => {
  test('fails on a closed port, without waiting for its deadline', async () => {
    const url = await closedPort()
    await expect(call(url, { timeoutMs: Number.POSITIVE_INFINITY })).rejects.toThrow(
      `No answer from the server at ${url}: connect ECONNREFUSED`,
    )
  })

  test('fails if the server accepts and never answers', async () => {
    const url = await silentPort()
    await expect(call(url, { timeoutMs: 100 })).rejects.toThrow(
      `No answer from the server at ${url}: nothing came within 0.1 s`,
    )
  })
})

test('a socket that opens and then says nothing fails its calls', async () => {
  const opened = client((await socketServer([])).url, { timeoutMs: 300 })
  await expect(opened.ws.server.me.query()).rejects.toThrow('nothing came within')
  await expect(new Promise((_, onError) => subscribe(opened, { onError }))).rejects.toThrow(
    'nothing came',
  )
})

test('a client whose first call failed works once the server is up', async () => {
  const url = await closedPort()
  const { ws } = client(url)
  await expect(ws.server.me.query()).rejects.toThrow('No answer')
  await socketServer([{ type: 'data', data: 'Ana' }], Number(new URL(url).port))
  expect(await ws.server.me.query()).toBe('Ana')
})

test('a subscription outlasts a restart that is longer than the deadline', async () => {
  const port = await choosePort()
  const serve = (data) => socketServer([{ type: 'started' }, { type: 'data', data }], port)
  const first = await serve('before')
  const opened = client(first.url, { timeoutMs: 60_000 })
  // Each look by `waitFor` moves these on a little, which lets the client connect again.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const [heard, losses] = [[], []]
  const hear = (event) => heard.push(event)
  const onConnectionStateChange = ({ error }) => error && losses.push(error)
  subscribe(opened, { onData: hear, onError: hear, onConnectionStateChange })
  await vi.waitFor(() => expect(heard).toEqual(['before']), 30_000)
  await first.stop()
  await vi.waitFor(() => expect(losses).not.toEqual([]), 30_000)
  await Promise.all([
    expect(opened.ws.server.me.query()).rejects.toThrow('nothing came within 60 s'),
    vi.advanceTimersByTimeAsync(60_000),
  ])
  await serve('after')
  await vi.waitFor(() => expect(heard).toEqual(['before', 'after']), 30_000)
})

test('a script that never reached its server ends without being closed', async () => {
  const script = `import { connect } from '${new URL('connect.ts', import.meta.url)}'
    await connect('${await closedPort()}').ws.server.me.query().catch(({ name }) => console.log(name))`
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script]
  expect((await promisify(execFile)(process.execPath, flags)).stdout).toBe('TRPCClientError\n')
})
