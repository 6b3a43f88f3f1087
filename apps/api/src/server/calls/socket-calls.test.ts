import { on, once } from 'node:events'
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client'
import { initTRPC, TRPCError, tracked } from '@trpc/server'
import { getWSConnectionHandler } from '@trpc/server/adapters/ws'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { z } from 'zod'
import { errorShape } from '../../requests/errors.ts'
import { defaultLimits } from '../../requests/limits.ts'
import { PlayerSocket } from './player-socket.ts'
import { SocketCalls } from './socket-calls.ts'

const trpc = initTRPC.create({ errorFormatter: ({ error }) => errorShape(error) })
const from = z.object({ until: z.int(), lastEventId: z.string().optional() })

/** The same router behind either adapter, with a record of what happened on the server. */
async function serve(adapter) {
  const log = []
  const router = trpc.router({
    who: trpc.procedure.query(({ ctx }) => ctx.params),
    echo: trpc.procedure.input((input) => input).mutation(({ input }) => input),
    guarded: trpc.procedure
      .meta({ access: 'some' })
      .use(async ({ next, meta, path, type, batchIndex, getRawInput }) => {
        const seen = { meta, path, type, batchIndex, raw: await getRawInput() }
        const outcome = await next({ ctx: { seen } })
        log.push([outcome.ok, outcome.error?.code])
        return outcome
      })
      .input(z.object({ a: z.int() }))
      .use(({ next, input }) => {
        if (input.a < 0) throw new TRPCError({ code: 'FORBIDDEN' })
        return next()
      })
      .input(z.object({ b: z.int().default(2) }))
      .query(({ ctx, input }) => ({ ctx, input })),
    double: trpc.procedure.input(z.int()).query(({ input }) => 2 * input),
    refuse: trpc.procedure.query(() => Promise.reject(new TRPCError({ code: 'FORBIDDEN' }))),
    crash: trpc.procedure.query(() => Promise.reject(new Error('A secret.'))),
    unsendable: trpc.procedure.query(() => 1n),
    count: trpc.procedure.input(from).subscription(async function* ({ input, signal }) {
      try {
        for (let n = Number(input.lastEventId ?? 0) + 1; n <= input.until; n++) {
          yield tracked(String(n), { n })
        }
        yield* on(new EventTarget(), 'never', { signal })
      } finally {
        log.push('ended')
      }
    }),
    short: trpc.procedure.subscription(async function* () {
      yield* ['untracked', undefined]
    }),
    breaks: trpc.procedure.subscription(async function* () {
      yield 1
      throw new TRPCError({ code: 'CONFLICT' })
    }),
  })
  async function contextOf(params) {
    if (params?.token === 'bad') throw new TRPCError({ code: 'UNAUTHORIZED' })
    return { params }
  }
  const onError = ({ error, path }) => log.push([error.code, path])
  const options = { router, maxBatchSize: 3, onError }
  const wss = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: PlayerSocket })
  const createContext = ({ info }) => contextOf(info.connectionParams)
  const stock = getWSConnectionHandler({ ...options, wss, createContext })
  wss.on('connection', (socket, request) => {
    if (adapter === 'stock') return stock(socket, request)
    socket.guard(request.socket, { limits: defaultLimits })
    const calls = new SocketCalls(options, socket, request.url.endsWith('=1'), contextOf)
    socket.on('message', (data, binary) => calls.receive(binary ? data : String(data)))
    socket.on('close', () => calls.end())
  })
  await once(wss, 'listening')
  const cut = () => {
    for (const socket of wss.clients) socket.terminate()
  }
  onTestFinished(() => {
    cut()
    wss.close()
  })
  return { url: `ws://127.0.0.1:${wss.address().port}/`, log, cut }
}

const call = (id, method, path, input, more) => ({ id, method, params: { path, input, ...more } })
const query = (id, path, input) => call(id, 'query', path, input)
const echo = (id, input) => call(id, 'mutation', 'echo', input)
const follow = (id, path, input, more) => call(id, 'subscription', path, input, more)
const stop = (id) => ({ id, method: 'subscription.stop' })
const params = (data) => ({ method: 'connectionParams', data })

/** Sends each frame once the last has been dealt with. Gives what came back, by id. */
async function converse(adapter, frames, search) {
  const { url, log } = await serve(adapter)
  const socket = new WebSocket(url + search)
  const heard = {}
  socket.on('message', (data, binary) => {
    const message = String(data) === 'PONG' ? 'PONG' : JSON.parse(String(data))
    const id = JSON.stringify(message.id)
    heard[id] = [...(heard[id] ?? []), binary ? 'binary' : message]
  })
  const closed = once(socket, 'close')
  await once(socket, 'open')
  for (const frame of frames) {
    socket.send(typeof frame === 'string' || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame))
    for (let trip = 0; trip < 3; trip++) {
      socket.ping()
      await Promise.race([once(socket, 'pong'), closed])
    }
  }
  return { heard, log: log.map(String).sort(), open: socket.readyState === socket.OPEN }
}

const many = [1, 2, 3, 4]
const conversations = {
  'queries and mutations': [query(1, 'double', 4), echo('a"b', { x: [null] }), echo(2)],
  'JSON-RPC 2.0': [
    { ...query(1, 'double', 4), jsonrpc: '2.0' },
    { ...echo(2), jsonrpc: '1.0' },
  ],
  'a batch': [[query(1, 'double', 1), query(2, 'refuse'), follow(3, 'short')], []],
  'a batch that is too long': [
    [...many.map((id) => echo(id, id)), stop(9), 7],
    many,
    many.map(stop),
  ],
  'a batch with one malformed call': [[echo(1, 1), { id: 2 }], echo(3, 3)],
  'replies of every length and script': [0, 70, 85, 86, 87, 200, 65_490, 65_500, 70_000].flatMap(
    (length) => [[echo(1, 'x'.repeat(length)), echo(1, 'é🐍'.repeat(length)), echo(1, 'x')]],
  ),
  middleware: [
    [query(1, 'guarded', { a: 1, c: 3 }), query(2, 'guarded', { a: -1 }), query(3, 'guarded')],
  ],
  'ping and pong': ['PING', 'PONG', 'PING'],
  errors: [query(1, 'refuse'), query(2, 'crash'), query(3, 'double', 'x'), query(4, 'unsendable')],
  'unknown procedures': [query(1, 'nothing'), query(2, 'echo'), query(3, 'constructor')],
  'malformed frames': ['', '{', 'null', '7', '{}', '[[]]', { id: 1, method: 'query' }, echo(2, 2)],
  'malformed ids': [echo(null), echo({}), echo(), stop(null), echo(1.5), echo('')],
  'malformed parameters': [query(1, 7), follow(2, 'count', {}, { lastEventId: 1 })],
  'a binary frame': [Buffer.from(JSON.stringify(echo(1, 'é'))), Buffer.from([255, 0])],
  'a stop': [follow(1, 'count', { until: 2 }), stop(1), stop(1), stop(2)],
  'a stop in the same frame': [echo(0), [follow(1, 'count', { until: 0 }), stop(1)]],
  'an id that is used again after a stop': [
    follow(1, 'count', { until: 1 }),
    stop(1),
    follow(1, 'short'),
  ],
  'duplicate ids': [
    follow(1, 'count', { until: 1 }),
    follow(1, 'short'),
    follow('1', 'short'),
    echo(1, 1),
    stop(1),
  ],
  'subscriptions that end': [
    follow(1, 'short'),
    follow(2, 'breaks'),
    follow(3, 'count', {}),
    follow(2, 'short'),
  ],
  resuming: [
    follow(1, 'count', { until: 4, lastEventId: '1' }, { lastEventId: '2' }),
    ...[undefined, 5, [1]].map((input, id) =>
      call(`e${id}`, 'mutation', 'echo', input, { lastEventId: '7' }),
    ),
  ],
}
const withParams = {
  'connection parameters': ['PING', params({ token: 'a' }), query(1, 'who')],
  'null parameters': [params(null), query(1, 'who')],
  'parameters that are refused': [params({ token: 'bad' })],
  'parameters that are not strings': [params({ token: 1 })],
  'parameters that are not JSON': ['{'],
  'a call in place of the parameters': [query(1, 'who')],
}

describe("answers as tRPC's own adapter does to", () => {
  const rows = (table, search) => Object.entries(table).map((row) => [...row, search])
  test.each([...rows(conversations, ''), ...rows(withParams, '?connectionParams=1')])(
    '%s',
    async (_name, frames, search) => {
      const stock = await converse('stock', frames, search)
      expect(stock.heard).not.toEqual({})
      expect(await converse('ours', frames, search)).toEqual(stock)
    },
  )
})

test.each(['stock', 'ours'])("tRPC's client resumes and stops through %s", async (adapter) => {
  const { url, log, cut } = await serve(adapter)
  const socket = createWSClient({ url, WebSocket, connectionParams: { token: 'a' } })
  onTestFinished(() => socket.close())
  const client = createTRPCClient({ links: [wsLink({ client: socket })] })
  expect(await Promise.all([client.who.query(), client.double.query(4)])).toEqual([
    { token: 'a' },
    8,
  ])
  await expect(client.crash.query()).rejects.toMatchObject({
    data: { refusal: { code: 'internal-error' } },
  })

  const seen = []
  const input = { until: 2 }
  const following = client.count.subscribe(input, { onData: ({ data }) => seen.push(data.n) })
  await expect.poll(() => seen).toEqual([1, 2])
  input.until = 4
  cut()
  await expect.poll(() => seen).toEqual([1, 2, 3, 4])
  following.unsubscribe()
  await expect.poll(() => log.filter((entry) => entry === 'ended')).toHaveLength(2)
})
