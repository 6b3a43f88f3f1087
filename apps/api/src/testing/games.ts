import { randomBytes, randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { applyEvent, type GameEvent, type GameView, hasEnded } from '@ladders/protocol'
import type { CreateInput } from '../games/inputs.ts'
import type { Timings } from '../games/live/clock.ts'
import type { Client } from './client.ts'
import { createTestDatabase, postgresUrl } from './database.ts'
import { startTestServer, type TestServer, type TestUser } from './server.ts'

const PATIENCE_MS = 30_000

/** One subscription to a game, and all that it has delivered. */
export interface Follower {
  readonly view: GameView
  readonly events: readonly GameEvent[]
  /** Each version that the events carried, in the order of delivery. */
  readonly versions: readonly number[]
  /** Rejects if the subscription fails, or after half a minute. */
  until(holds: (view: GameView) => unknown): Promise<GameView>
  stop(): void
}

/** Subscribes, from a view if one is given, and waits for the opening update. */
export async function follow(client: Client, code: string, from?: GameView): Promise<Follower> {
  const news = new EventEmitter()
  const events: GameEvent[] = []
  const versions: number[] = []
  let view = from ?? null
  let failure: unknown
  const subscription = client.ws.games.subscribe.subscribe(
    { code, lastEventId: from && String(from.version) },
    {
      onData({ data }) {
        const event = data as GameEvent
        events.push(event)
        versions.push(...versionsOf(event))
        view = applyEvent(view, event)
        news.emit('news')
      },
      onError(error) {
        failure = error
        news.emit('news')
      },
    },
  )

  async function until(holds: (view: GameView) => unknown): Promise<GameView> {
    const signal = AbortSignal.timeout(PATIENCE_MS)
    while (!(events.length > 0 && holds(view!))) {
      if (failure) throw failure
      await once(news, 'news', { signal }).catch(() => {
        throw new Error(`A game stayed ${view?.status} at version ${view?.version}: ${holds}`)
      })
    }
    return view!
  }

  await until(() => true)
  return {
    events,
    versions,
    until,
    stop: () => subscription.unsubscribe(),
    get view() {
      return view!
    },
  }
}

function versionsOf(event: GameEvent): number[] {
  if (event.type !== 'update') return event.type === 'reaction' ? [] : [event.version]
  return [...event.turns, ...event.decisions, ...event.changes]
    .map(({ version }) => version)
    .sort((a, b) => a - b)
}

/** A guest who follows a game in which they have a seat. */
export type Seated = TestUser & { readonly game: Follower }

/** Two servers on one database on PostgreSQL. The embedded database has one, under both names. */
export interface TestCluster {
  readonly east: TestServer
  readonly west: TestServer
  /** A lobby with Ana, the host, on one server and Bo on the other. */
  lobby(input?: Partial<CreateInput>): Promise<{ code: string; ana: Seated; bo: Seated }>
  /** The same, started, with both players' randomness added. */
  game(input?: Partial<CreateInput>): ReturnType<TestCluster['lobby']>
  /** The kinds of a game's stored changes, oldest first. */
  changesOf(code: string): Promise<string[]>
  close(): Promise<void>
}

/**
 * A machine that stalls for some seconds neither begins a game early nor has an outage, which would
 * move every seat's `clockFrom` and hold each turn clock for a whole grace.
 */
const UNHURRIED: Partial<Timings> = { tickMs: 3000, startMs: 60_000 }

export async function startTestCluster(timings: Partial<Timings> = {}): Promise<TestCluster> {
  const games = { ...UNHURRIED, ...timings }
  const database = await createTestDatabase()
  const east = await startTestServer({ database, tuning: { games } })
  const west = postgresUrl ? await startTestServer({ database, tuning: { games } }) : east

  async function lobby(input: Partial<CreateInput> = {}) {
    const [ana, bo] = await Promise.all([east.guest(), west.guest()])
    const first = { requestId: randomUUID(), seats: [{ name: 'Ana' }], ...input }
    const { code } = await ana.ws.games.create.mutate(first)
    const anas = await follow(ana, code)
    await bo.ws.games.join.mutate({ code, name: 'Bo' })
    return { code, ana: { ...ana, game: anas }, bo: { ...bo, game: await follow(bo, code) } }
  }

  return {
    east,
    west,
    lobby,
    async game(input) {
      const seated = await lobby(input)
      await seated.ana.ws.games.start.mutate({ code: seated.code })
      await Promise.all([begin(seated.ana), begin(seated.bo)])
      return seated
    },
    async changesOf(code) {
      const changes = await east.platform.database.prisma.gameChange.findMany({
        where: { game: { code } },
        orderBy: { version: 'asc' },
      })
      return changes.map(({ kind }) => kind)
    },
    async close() {
      await east.close()
      if (west !== east) await west.close()
      await database.remove()
    },
  }
}

/** Adds randomness when the game starts, as a browser does, and waits for play to begin. */
export async function begin({ ws, game }: Seated): Promise<void> {
  const { code } = await game.until(({ status }) => status === 'starting')
  await ws.games.contribute.mutate({ code, randomness: randomBytes(32).toString('hex') })
  await game.until(({ status }) => status !== 'starting')
}

/**
 * Rolls whenever the subscription says so, and takes the greatest step of a choice, until the game
 * is over or has some number of rolls.
 */
export async function playOn({ ws, game }: Seated, rolls = Infinity): Promise<GameView> {
  const isDone = (view: GameView) => hasEnded(view.status) || view.turns.length >= rolls
  for (;;) {
    const view = await game.until((now) => isDone(now) || now.seats[now.state!.seat!]!.mine)
    if (isDone(view)) return view
    const roll = { code: view.code, index: view.turns.length }
    const step = view.state!.decision?.options[0]?.step
    const { version } = await (step === undefined
      ? ws.games.roll.mutate(roll)
      : ws.games.choose.mutate({ ...roll, step }))
    await game.until((now) => now.version >= version)
  }
}
