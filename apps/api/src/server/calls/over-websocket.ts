import { once } from 'node:events'
import {
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  STATUS_CODES,
} from 'node:http'
import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { withMessage } from '@ladders/text/refusals'
import { getTRPCErrorFromUnknown } from '@trpc/server'
import { Counter, Gauge } from 'prom-client'
import { WebSocketServer } from 'ws'
import { isOutage } from '../../database/outage.ts'
import { Quota } from '../../requests/concurrency.ts'
import type { Context } from '../../requests/contract.ts'
import { errorShape, refusalError } from '../../requests/errors.ts'
import { clientAddress, type RequestCheck } from '../http.ts'
import { OpenSessions } from './open-sessions.ts'
import type { Transport } from './over-http.ts'
import { closeCodes, Heartbeats, PlayerSocket, type SocketGuard } from './player-socket.ts'
import { type CallOptions, type ConnectionParams, SocketCalls } from './socket-calls.ts'

/** tRPC's client reconnects at once after a socket that opened, so a refused one is held a while. */
const turnAwayMs = 1000

export interface Sockets {
  /** Stops reading, lets the calls in hand answer, and closes every socket. */
  drain(deadline: AbortSignal): Promise<void>
}

function refuseUpgrade(stream: Socket, error: unknown): void {
  const { httpStatus, refusal } = errorShape(getTRPCErrorFromUnknown(error)).data
  const head = [
    `HTTP/1.1 ${httpStatus} ${STATUS_CODES[httpStatus]}`,
    'content-type: text/plain',
    'connection: close',
    ...(refusal.retryAfterSeconds ? [`retry-after: ${refusal.retryAfterSeconds}`] : []),
  ].join('\r\n')
  stream.on('error', () => {}).end(`${head}\r\n\r\n${refusal.message}`, () => stream.destroy())
}

/** Closing, where throwing would answer each subscription with an error, makes clients resume. */
async function turnAway(socket: PlayerSocket, code: number, reason: string): Promise<null> {
  await sleep(turnAwayMs)
  socket.close(code, reason)
  return null
}

export async function serveOverWebSocket(
  server: Server,
  checkRequest: RequestCheck,
  { router, platform, limits, callLimiter }: Transport,
): Promise<Sockets> {
  const { settings, metrics } = platform
  const wss = new WebSocketServer({
    noServer: true,
    path: '/trpc',
    maxPayload: limits.messageBytes,
    WebSocket: PlayerSocket,
  })
  const perAddress = new Quota(limits.socketsPerAddress)
  const sessions = new OpenSessions(platform)
  await sessions.start()

  new Gauge({
    name: 'ladders_sockets',
    help: 'Open WebSockets.',
    registers: [metrics],
    collect() {
      this.set(wss.clients.size)
    },
  })
  const drops = new Counter({
    name: 'ladders_sockets_dropped_total',
    help: 'WebSockets dropped for reading too slowly, flooding or falling silent.',
    labelNames: ['reason'],
    registers: [metrics],
  })

  const guard: SocketGuard = { limits, onDrop: (reason) => drops.inc({ reason }) }
  const heartbeats = new Heartbeats(limits.heartbeatMs)
  platform.onClose(() => heartbeats.stop())
  const options: CallOptions = {
    router,
    maxBatchSize: limits.callsPerBatch,
    onError: callLimiter.report,
  }

  async function createContext(
    socket: PlayerSocket,
    address: string,
    headers: IncomingHttpHeaders,
  ): Promise<Context> {
    const session = await sessions.find(headers).catch((error: unknown) => {
      if (!isOutage(error)) throw error
      return turnAway(socket, closeCodes.databaseAway, 'The database is away.')
    })
    if (session !== null && sessions.countFor(session.caller.id) >= limits.socketsPerUser) {
      await turnAway(socket, closeCodes.tooManySockets, 'Too many open tabs.')
    } else if (session !== null && socket.readyState === socket.OPEN) {
      const end = () => socket.close(closeCodes.sessionEnded, 'The session has ended.')
      socket.on('close', sessions.hold(session, end))
    }
    return callLimiter.contextFor(session?.caller ?? null, address, () => {
      // A peer can go on sending after it has been told to close.
      if (socket.readyState === socket.OPEN) return
      throw refusalError(withMessage({ code: 'closing' }), 'SERVICE_UNAVAILABLE')
    })
  }

  function callsOn(socket: PlayerSocket, address: string, request: IncomingMessage): SocketCalls {
    const query = new URL(request.url!, 'ws://server').searchParams
    const connect = (params: ConnectionParams) =>
      createContext(
        socket,
        address,
        params?.token ? { authorization: `Bearer ${params.token}` } : request.headers,
      )
    return new SocketCalls(options, socket, query.get('connectionParams') === '1', connect)
  }

  // What listens here lives as long as the socket, so the request and its headers are kept out.
  function serve(socket: PlayerSocket, calls: SocketCalls): void {
    const slice = heartbeats.add(socket)
    socket.on('message', (data: Buffer, isBinary) => {
      socket.hear(data)
      calls.receive(isBinary ? data : data.toString())
    })
    socket.on('error', onSocketError).on('close', () => {
      slice.delete(socket)
      calls.end()
    })
  }

  function onSocketError(cause: NodeJS.ErrnoException): void {
    // A malformed or oversized frame is the peer's fault, and `ws` has closed the socket.
    if (String(cause.code).startsWith('WS_ERR_')) return
    callLimiter.report({ error: getTRPCErrorFromUnknown(cause), path: undefined })
  }

  function countUntilClosed(stream: Socket, address: string): void {
    if (!perAddress.take(address)) {
      throw refusalError(withMessage({ code: 'too-many-sockets' }), 'TOO_MANY_REQUESTS')
    }
    stream.on('close', () => perAddress.release(address))
  }

  server.on('upgrade', (request: IncomingMessage, stream: Socket, head: Buffer) => {
    try {
      checkRequest(request)
      const address = clientAddress(request, settings.proxies)
      countUntilClosed(stream, address)
      wss.handleUpgrade(request, stream, head, (socket) => {
        socket.guard(stream, guard)
        serve(socket, callsOn(socket, address, request))
      })
    } catch (error) {
      refuseUpgrade(stream, error)
    }
  })

  return {
    async drain(deadline) {
      const closed = once(wss, 'close')
      wss.close()
      for (const socket of wss.clients) socket.pause()
      await callLimiter.settled(deadline)
      for (const socket of wss.clients) {
        socket.close(closeCodes.restarting, 'The server is restarting.')
        socket.resume()
      }
      const impatience = setTimeout(() => {
        for (const socket of wss.clients) socket.terminate()
      }, 1000)
      await closed
      clearTimeout(impatience)
    },
  }
}
