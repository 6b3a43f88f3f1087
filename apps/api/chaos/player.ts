import { randomBytes, randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  applyEvent,
  type GameEvent,
  type GameView,
  hasEnded,
  type TurnRecord,
} from '@ladders/protocol'
import {
  createTRPCClient,
  createWSClient,
  httpLink,
  type TRPCClient,
  TRPCClientError,
  wsLink,
} from '@trpc/client'
import type { AppRouter } from '../src/app-router.ts'
import type { Fleet } from './fleet.ts'
import type { Pace } from './pace.ts'

type GamesApi = TRPCClient<AppRouter>['games']

const pause = () => sleep(randomInt(100, 400))
const codeOf = (error: unknown): string | undefined =>
  error instanceof TRPCClientError ? error.data?.refusal.code : undefined
/** A broken connection has no data. */
const isRetryable = (error: unknown) =>
  error instanceof TRPCClientError && (error.data?.retryable ?? true)

/** A client that learns of the game only from its subscription, and notes all that it is told. */
export class Player {
  view: GameView | null = null
  /** The hash of the secret, as first shown. */
  commitment: string | undefined
  /** Every turn that it was shown, in an event or in a reply. */
  readonly sightings: TurnRecord[] = []
  readonly complaints: string[] = []

  readonly #fleet: Fleet
  readonly #pace: Pace
  readonly #headers: Record<string, string>
  readonly #socket: ReturnType<typeof createWSClient>
  readonly #games: GamesApi
  #closed = false
  #contributed = false
  #lastIndex = -1

  constructor(fleet: Fleet, pace: Pace, headers: Record<string, string>) {
    this.#fleet = fleet
    this.#pace = pace
    this.#headers = headers
    this.#socket = createWSClient({
      url: () => `${fleet.anyUrl().replace('http', 'ws')}/trpc`,
      WebSocket: fleet.socketClass(headers),
      retryDelayMs: () => randomInt(100, 600),
    })
    this.#games = createTRPCClient<AppRouter>({ links: [wsLink({ client: this.#socket })] }).games
  }

  /** Makes a request until it is answered. Some are sent twice at once, by different ways. */
  async insist<Value>(request: (games: GamesApi) => Promise<Value>): Promise<Value[]> {
    const ways = [() => this.#games, ...(randomInt(8) === 0 ? [() => this.#overHttp()] : [])]
    return Promise.all(
      ways.map(async (way) => {
        for (;;) {
          try {
            return await request(way())
          } catch (error) {
            if (this.#closed || !isRetryable(error)) throw error
            await pause()
          }
        }
      }),
    )
  }

  follow(code: string): void {
    if (this.#closed) return
    this.#games.subscribe.subscribe(
      { code, lastEventId: this.view && `${this.view.version}` },
      {
        onData: ({ data }) => this.#hear(data),
        onError: (error) => {
          if (isRetryable(error)) void pause().then(() => this.follow(code))
          else this.complaints.push(`its subscription failed: ${error.message}`)
        },
      },
    )
  }

  get done(): boolean {
    return this.view !== null && hasEnded(this.view.status)
  }

  close(): void {
    this.#closed = true
    void this.#socket.close()
  }

  #overHttp(): GamesApi {
    const link = httpLink({ url: `${this.#fleet.anyUrl()}/trpc`, headers: this.#headers })
    return createTRPCClient<AppRouter>({ links: [link] }).games
  }

  #hear(event: GameEvent): void {
    if (event.type === 'reaction') return
    const turns = event.type === 'turn' ? [event] : event.type === 'update' ? event.turns : []
    const versions = (
      event.type === 'update' ? [...turns, ...event.decisions, ...event.changes] : [event]
    )
      .map(({ version }) => version)
      .sort((a, b) => a - b)
    const known = this.view?.version ?? 0
    this.sightings.push(...turns)
    this.#pace.heard += versions.length
    if (versions.some((version, at) => version !== known + at + 1)) {
      this.complaints.push(`after version ${known} it was sent ${versions}`)
      return
    }
    this.view = applyEvent(this.view, event)
    this.commitment ??= this.view.commitment
    this.#act(this.view).catch((error: Error) => {
      if (!this.#closed) this.complaints.push(`a request failed: ${error.message}`)
    })
  }

  async #act({ code, status, state, seats, options }: GameView): Promise<void> {
    if (status === 'starting' && !this.#contributed) {
      this.#contributed = true
      const randomness = randomBytes(32).toString('hex')
      await this.#despite(['too-late'], (games) => games.contribute.mutate({ code, randomness }))
    }
    if (status !== 'playing' || state!.rolls === this.#lastIndex) return
    const index = state!.rolls
    this.#lastIndex = index
    await this.#pace.untilAllowed(index)
    const roll = (games: GamesApi) => games.roll.mutate({ code, index })

    if (seats[state!.seat!]!.mine) {
      // Now and then it dawdles until about when the clock will roll for it.
      if (options.clockSeconds !== null && randomInt(100) === 0) await sleep(randomInt(5000, 8000))
      this.sightings.push(...(await this.insist(roll)))
    } else if (randomInt(10) === 0) {
      const stolen = await this.#despite(['not-your-turn', 'game-over'], roll)
      if (stolen.length > 0) this.complaints.push(`it was given another's roll ${index}`)
    }
  }

  #despite<Value>(codes: string[], request: (games: GamesApi) => Promise<Value>): Promise<Value[]> {
    return this.insist(request).catch((error) => {
      if (codes.includes(codeOf(error) ?? '')) return []
      throw error
    })
  }
}
