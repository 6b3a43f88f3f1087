import { once } from 'node:events'
import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http'
import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { withMessage } from '@ladders/text/refusals'
import { getTRPCErrorFromUnknown } from '@trpc/server'
import { type CreateWSSContextFnOptions, getWSConnectionHandler } from '@trpc/server/adapters/ws'
import { Counter, Gauge } from 'prom-client'
import { WebSocketServer } from 'ws'
import { isOutage } from '../../database/outage.ts'
import { Quota } from '../../requests/concurrency.ts'
import type { Context } from '../../requests/contract.ts'
import { errorShape, refusalError } from '../../requests/errors.ts'
import { clientAddress, type RequestCheck } from '../http.ts'
import { OpenSessions } from './open-sessions.ts'
import type { Transport } from './over-http.ts'
import { closeCodes, PlayerSocket } from './player-socket.ts'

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

  async function createContext({
    req,
    res: socket,
    info,
  }: CreateWSSContextFnOptions): Promise<Context> {
    // Closing, where throwing would answer each subscription with an error, makes clients resume.
    async function turnAway(code: number, reason: string): Promise<null> {
      await sleep(turnAwayMs)
      socket.close(code, reason)
      return null
    }

    const address = clientAddress(req, settings.proxies)
    const token = info.connectionParams?.token
    const headers = token ? { authorization: `Bearer ${token}` } : req.headers
    const session = await sessions.find(headers).catch((error: unknown) => {
      if (!isOutage(error)) throw error
      return turnAway(closeCodes.databaseAway, 'The database is away.')
    })
    if (session !== null && sessions.countFor(session.caller.id) >= limits.socketsPerUser) {
      await turnAway(closeCodes.tooManySockets, 'Too many open tabs.')
    } else if (session !== null && socket.readyState === socket.OPEN) {
      const end = () => socket.close(closeCodes.sessionEnded, 'The session has ended.')
      socket.once('close', sessions.hold(session, end))
    }
    return callLimiter.contextFor(session?.caller ?? null, address, () => {
      // A peer can go on sending after it has been told to close.
      if (socket.readyState === socket.OPEN) return
      throw refusalError(withMessage({ code: 'closing' }), 'SERVICE_UNAVAILABLE')
    })
  }

  const serve = getWSConnectionHandler({
    wss,
    router,
    createContext,
    maxBatchSize: limits.callsPerBatch,
    onError(failure) {
      // A malformed or oversized frame is the peer's fault, and `ws` has closed the socket.
      const { code } = (failure.error.cause ?? {}) as NodeJS.ErrnoException
      if (!String(code).startsWith('WS_ERR_')) callLimiter.report(failure)
    },
  })

  server.on('upgrade', (request: IncomingMessage, stream: Socket, head: Buffer) => {
    try {
      checkRequest(request)
      const address = clientAddress(request, settings.proxies)
      if (!perAddress.take(address)) {
        throw refusalError(withMessage({ code: 'too-many-sockets' }), 'TOO_MANY_REQUESTS')
      }
      stream.once('close', () => perAddress.release(address))
      wss.handleUpgrade(request, stream, head, (socket) => {
        socket.guard(stream, limits, (reason) => drops.inc({ reason }))
        serve(socket, request)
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
