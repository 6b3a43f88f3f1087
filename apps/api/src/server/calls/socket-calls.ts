import {
  type AnyTRPCRouter,
  getTRPCErrorFromUnknown,
  isTrackedEnvelope,
  TRPCError,
} from '@trpc/server'
import { jsonEncoder } from '@trpc/server/adapters/ws'
import { parseConnectionParamsFromUnknown, type TRPCRequestInfo } from '@trpc/server/http'
import { type TRPCClientOutgoingMessage as Message, parseTRPCMessage } from '@trpc/server/rpc'
import type { Context, Events, Outcome } from '../../requests/contract.ts'
import { errorShape } from '../../requests/errors.ts'
import { callProcedure } from './call-procedure.ts'

type Request = Exclude<Message, { method: 'subscription.stop' }>
/** A binary frame is bytes, and is refused. */
type Frame = string | Uint8Array
type Sender = Pick<Message, 'id' | 'jsonrpc'>

export type ConnectionParams = TRPCRequestInfo['connectionParams']

/** What all sockets share. The router has no transformer, and its subscriptions are iterables. */
export interface CallOptions {
  readonly router: AnyTRPCRouter
  readonly maxBatchSize: number
  onError(failure: { error: TRPCError; path: string | undefined }): void
}

/** What calls need of a WebSocket. */
export interface TextSocket {
  /** Does nothing once the socket is closing. */
  post(text: string): void
  close(): void
}

const NOBODY: Sender = { id: null }
const STARTED = '"result":{"type":"started"}}'
const STOPPED = '"result":{"type":"stopped"}}'
/** Without a reason, each abort would make an error and its stack. */
const STOP = new DOMException('The subscription has stopped.', 'AbortError')

/**
 * The server's side of tRPC's WebSocket protocol, for one socket. tRPC's own adapter makes an abort
 * signal for each call and a promise race for each event, which cost more than the rest of a turn.
 */
export class SocketCalls {
  readonly #options: CallOptions
  readonly #socket: TextSocket
  readonly #subscriptions = new Map<Message['id'], AbortController>()
  #createContext: ((params: ConnectionParams) => Promise<Context>) | undefined
  #context!: Context | Promise<Context>

  /** With `awaitsParams`, the first message holds the connection's parameters. */
  constructor(
    options: CallOptions,
    socket: TextSocket,
    awaitsParams: boolean,
    createContext: (params: ConnectionParams) => Promise<Context>,
  ) {
    this.#options = options
    this.#socket = socket
    this.#createContext = createContext
    if (!awaitsParams) this.#connect(() => null)
  }

  receive(text: Frame): void {
    if (text === 'PING') this.#socket.post('PONG')
    else if (text === 'PONG') return
    else if (this.#createContext) this.#connect(() => paramsOf(text))
    else for (const [at, message] of this.#parse(text).entries()) this.#handle(message, at)
  }

  /** The socket has closed. */
  end(): void {
    for (const subscription of this.#subscriptions.values()) subscription.abort(STOP)
  }

  #connect(params: () => ConnectionParams): void {
    const create = this.#createContext!
    this.#createContext = undefined
    const context = (async () => create(params()))()
    this.#context = context
    context.then(
      (ready) => {
        this.#context = ready
      },
      (cause) => {
        this.#fail(NOBODY, cause)
        setImmediate(() => this.#socket.close())
      },
    )
  }

  /** A frame is refused whole. Each call in one that is too long is told, or it would wait for ever. */
  #parse(text: Frame): Message[] {
    const { router, maxBatchSize } = this.#options
    try {
      const json: unknown = jsonEncoder.decode(text)
      const batch: unknown[] = Array.isArray(json) ? json : [json]
      if (batch.length <= maxBatchSize) {
        return batch.map((one) => parseTRPCMessage(one, router._def._config.transformer))
      }
      const error = new TRPCError({
        code: 'BAD_REQUEST',
        message: 'Batch call exceeds maximum size',
      })
      this.#options.onError({ error, path: undefined })
      const senders = batch.flatMap(senderOf)
      const refusal = errorText(error)
      for (const to of senders.length > 0 ? senders : [NOBODY])
        this.#socket.post(head(to) + refusal)
    } catch (cause) {
      this.#socket.post(head(NOBODY) + errorText(new TRPCError({ code: 'PARSE_ERROR', cause })))
    }
    return []
  }

  #handle(message: Message, at: number): void {
    const { id } = message
    if (id === null) {
      this.#fail(message, new TRPCError({ code: 'PARSE_ERROR', message: '`id` is required' }))
    } else if (message.method === 'subscription.stop') {
      this.#subscriptions.get(id)?.abort(STOP)
    } else if (message.method !== 'subscription') {
      void this.#answer(message, at)
    } else if (this.#subscriptions.has(id)) {
      const error = new TRPCError({ code: 'BAD_REQUEST', message: `Duplicate id ${id}` })
      this.#fail(message, error, message.params.path)
    } else {
      void this.#subscribe(message, at)
    }
  }

  async #answer(request: Request, at: number): Promise<void> {
    try {
      const context = this.#context instanceof Promise ? await this.#context : this.#context
      const data = dataOf(await this.#call(request, at, context, undefined))
      this.#socket.post(head(request) + resultText({ type: 'data', data }))
    } catch (cause) {
      this.#fail(request, cause, request.params.path)
    }
  }

  /** The id is taken until the client is told that the subscription has stopped or was refused. */
  async #subscribe(request: Request, at: number): Promise<void> {
    const stopping = new AbortController()
    const { signal } = stopping
    const to = head(request)
    let isOpen = false
    this.#subscriptions.set(request.id, stopping)
    try {
      const context = this.#context instanceof Promise ? await this.#context : this.#context
      if (!signal.aborted) {
        const events = dataOf(
          await this.#call(request, at, context, signal),
        ) as AsyncIterable<unknown>
        isOpen = true
        await this.#relay(to, events[Symbol.asyncIterator](), signal)
      }
    } catch (cause) {
      if (!(signal.aborted && isAbort(cause))) {
        this.#fail(request, cause, request.params.path)
        stopping.abort(STOP)
        if (!isOpen) return
      }
    } finally {
      this.#subscriptions.delete(request.id)
    }
    this.#socket.post(to + STOPPED)
  }

  /** Nothing races `next`: an iterator that waits must end when its signal aborts. */
  async #relay(to: string, events: Events<unknown>, signal: AbortSignal): Promise<void> {
    try {
      if (signal.aborted) return
      this.#socket.post(to + STARTED)
      const send = (event: unknown) => this.#socket.post(to + eventText(event))
      const pass = ({ done, value }: IteratorResult<unknown>) => {
        if (done || signal.aborted) return false
        send(value)
        return true
      }
      // Only whether to go on is kept here, so an event is not held while the next is awaited.
      while (await events.next().then(pass)) events.divert?.(send)
    } finally {
      await events.return?.()
    }
  }

  #call(request: Request, batchIndex: number, ctx: Context, signal: AbortSignal | undefined) {
    const { method: type, params } = request
    const call = { path: params.path, type, getRawInput: () => inputOf(params), signal, batchIndex }
    return callProcedure(this.#options.router, call, ctx)
  }

  #fail(to: Sender, cause: unknown, path?: string): void {
    const error = getTRPCErrorFromUnknown(cause)
    this.#options.onError({ error, path })
    this.#socket.post(head(to) + errorText(error))
  }
}

function dataOf({ ok, data, error }: Outcome): unknown {
  if (ok) return data
  throw error
}

function head({ id, jsonrpc }: Sender): string {
  return `{"id":${JSON.stringify(id)},${jsonrpc ? '"jsonrpc":"2.0",' : ''}`
}

function resultText(result: object): string {
  return `"result":${JSON.stringify(result)}}`
}

function errorText(error: TRPCError): string {
  return `"error":${JSON.stringify(errorShape(error))}}`
}

/** A game's subscribers are sent the same envelope one after another, so it is encoded once. */
let last: { readonly event: unknown; readonly text: string } | undefined

function eventText(event: unknown): string {
  if (!isTrackedEnvelope(event)) return resultText({ type: 'data', data: event })
  if (last?.event !== event) {
    const [id, data] = event
    last = { event, text: resultText({ type: 'data', data: { id, data }, id }) }
  }
  return last.text
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function isAbort(cause: unknown): boolean {
  return getTRPCErrorFromUnknown(cause).cause?.name === 'AbortError'
}

function inputOf({ input, lastEventId }: Request['params']): unknown {
  if (lastEventId === undefined) return input
  return isObject(input) ? { ...input, lastEventId } : (input ?? { lastEventId })
}

function senderOf(raw: unknown): Sender[] {
  if (!isObject(raw) || raw.method === 'subscription.stop') return []
  const { id, jsonrpc } = raw
  if (typeof id !== 'number' && typeof id !== 'string') return []
  return [jsonrpc === '2.0' ? { id, jsonrpc } : { id }]
}

function paramsOf(text: Frame): ConnectionParams {
  let message: unknown
  try {
    message = jsonEncoder.decode(text)
  } catch {}
  if (isObject(message)) return parseConnectionParamsFromUnknown(message.data)
  throw new TRPCError({ code: 'PARSE_ERROR', message: 'Malformed TRPCConnectionParamsMessage' })
}
