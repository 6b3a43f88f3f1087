import { expect, onTestFinished, test } from 'vitest'
import { bearer, openSocket, refusalOf, startTestServer } from '../../testing/index.ts'
import { closeCodes } from './player-socket.ts'

async function start(limits = {}) {
  const server = await startTestServer({ limits, env: { METRICS_PORT: '0' } })
  onTestFinished(server.close)
  return { ...server, metrics: async () => (await fetch(server.metricsUrl)).text() }
}

test('a message past the size limit is refused over either transport', async () => {
  const server = await start()
  const text = 'x'.repeat(300_000)
  const refusal = await refusalOf(server.visitor().http.games.create.mutate({ text }))
  expect(refusal).toMatchObject({ code: 'too-large', retryable: false })
  const { socket, closed } = await openSocket(server.url)
  socket.send(text)
  expect(await closed).toBe(1009)
})

test('a user who calls too fast gets a retryable refusal, and their neighbour does not', async () => {
  const server = await start({
    callsPerUser: { burst: 3, perSecond: 1e-6 },
    callsPerAddress: { burst: 5, perSecond: 1e-6 },
  })
  const [hasty, neighbour] = [await server.guest(), await server.guest()]
  for (const client of [hasty.ws, hasty.http, hasty.ws]) await client.server.me.query()
  for (const client of [hasty.ws, hasty.http, hasty.ws]) {
    const refusal = await refusalOf(client.server.me.query())
    expect(refusal).toMatchObject({ code: 'rate-limited', retryable: true })
  }
  await neighbour.ws.server.me.query()
  await neighbour.ws.server.me.query()
  expect((await refusalOf(neighbour.ws.server.me.query())).code).toBe('rate-limited')
  expect(await server.metrics()).toContain('ladders_call_errors_total{code="rate-limited"} 4')
})

test('sockets are limited by user and by address, and a closed one frees its place', async () => {
  const server = await start({ socketsPerUser: 1, socketsPerAddress: 2 })
  const headers = bearer(await server.guest())
  const first = await openSocket(server.url, headers)
  await first.call('query', 'server.me')
  expect(await (await openSocket(server.url, headers)).closed).toBe(closeCodes.tooManySockets)

  await expect.poll(() => openSocket(server.url)).toBeDefined()
  await expect(openSocket(server.url)).rejects.toThrow('429')
  first.socket.close()
  await expect.poll(server.metrics).toContain('ladders_sockets 1')
  expect(
    (await (await openSocket(server.url, headers)).call('query', 'server.me')).result,
  ).toBeDefined()
})

test('a reader that stops reading is dropped', async () => {
  const server = await start({ messagesPerHeartbeat: 1e9 })
  const { socket } = await openSocket(server.url)
  socket.pause()
  // Each answer repeats its request's id, so these fill the system's buffers and then ours.
  const request = JSON.stringify({
    id: 'x'.repeat(200_000),
    method: 'query',
    params: { path: 'server.me' },
  })
  for (let sent = 0; sent < 200; sent++) socket.send(request)
  await expect
    .poll(server.metrics)
    .toContain('ladders_sockets_dropped_total{reason="slow-reader"} 1')
  socket.terminate()
})

test('a flood of messages that are not calls is dropped', async () => {
  const server = await start({ messagesPerHeartbeat: 100 })
  const { socket, closed } = await openSocket(server.url)
  for (let sent = 0; sent < 200; sent++) socket.send('{')
  await closed
  expect(await server.metrics()).toContain('ladders_sockets_dropped_total{reason="flood"} 1')
})

test('a peer that has gone silent is dropped, and an idle one is kept', async () => {
  const server = await start({ heartbeatMs: 300 })
  const [idle, silent] = [await openSocket(server.url), await openSocket(server.url)]
  silent.socket.pause()
  await expect.poll(server.metrics).toContain('ladders_sockets_dropped_total{reason="silent"} 1')
  expect((await idle.call('query', 'server.me')).result.data).toBeNull()
  silent.socket.terminate()
})
