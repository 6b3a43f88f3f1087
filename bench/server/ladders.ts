import { randomBytes, randomUUID } from 'node:crypto'
import { type ServerProcess, signIn, spawnServer } from '@ladders/api/testing'
import type { Board } from '@ladders/engine'
import pg from 'pg'
import { boards, type Contender, type OpenGame, Witnesses } from './contender.ts'
import { WireClient } from './wire-client.ts'

export interface Ladders extends Contender, Pick<ServerProcess, 'output'> {
  /** Closes a pair's sockets. They stay open from one game to the next otherwise. */
  dismiss(pair: number): void
}

/** Signing in ten thousand guests one by one would take longer than the benchmark. */
async function insertGuests(databaseUrl: string, count: number): Promise<string[]> {
  const client = new pg.Client(databaseUrl)
  await client.connect()
  const { rows } = await client.query<{ token: string }>(
    `WITH guests AS (
      INSERT INTO "User" (id, name, email, "isAnonymous", "updatedAt")
      SELECT md5('id' || n), 'Guest', n || '@example.org', true, now() FROM generate_series(1, $1) n
      RETURNING id
    ) INSERT INTO "Session" (id, token, "userId", "expiresAt", "updatedAt")
    SELECT id, md5(id), id, now() + interval '1 year', now() FROM guests RETURNING token`,
    [count],
  )
  await client.end()
  return rows.map(({ token }) => token)
}

/** Each player has an address of their own, named as a proxy would name it. */
function connect(url: string, token: string, player: number): WireClient {
  return new WireClient('games', url, {
    authorization: `Bearer ${token}`,
    'x-forwarded-for': `198.18.${player >> 8}.${player & 255}`,
  })
}

/** The first two play, and any others look on. */
async function openGame(people: WireClient[], board: Board): Promise<OpenGame> {
  await Promise.all(people.map(({ opened }) => opened))
  const [host, friend] = people as [WireClient, WireClient]
  const players = [host, friend]
  const request = { requestId: randomUUID(), seats: [{ name: 'Ana' }], board: board.toJSON() }
  const { code } = await host.mutate('create', request)
  const { version } = await friend.mutate('join', { code, name: 'Bo' })

  const versions = new Witnesses(people.length)
  const stops = people.map((person, at) =>
    person.subscribe(code, (heard) => versions.hear(at, heard)),
  )
  await versions.until(version)
  await host.mutate('start', { code })
  const randomness = () => randomBytes(32).toString('hex')
  await Promise.all(
    players.map((player) => player.mutate('contribute', { code, randomness: randomness() })),
  )

  let index = 0
  return {
    async roll() {
      const turn = await players[index % 2]!.mutate('roll', { code, index: index++ })
      await versions.until(turn.version)
      return turn.secret !== undefined
    },
    close() {
      for (const stop of stops) stop()
    },
  }
}

/** The built server with its default limits, and guests for some pairs of players. */
export async function startLadders(
  database: Record<string, string>,
  pairs: number,
  nodeFlags: string[] = [],
): Promise<Ladders> {
  const server = await spawnServer({ ...database, PROXIES: '1' }, nodeFlags)
  const tokens = database.DATABASE_URL ? await insertGuests(database.DATABASE_URL, 2 * pairs) : []
  while (tokens.length < 2 * pairs) tokens.push((await signIn(server.url)).token)
  const connected = new Map<number, WireClient[]>()

  function dismiss(pair: number): void {
    for (const player of connected.get(pair) ?? []) player.close()
    connected.delete(pair)
  }

  return {
    pid: server.pid,
    output: server.output,
    dismiss,
    open(pair, board, onlookers = 0) {
      const numbers = Array.from({ length: 2 + onlookers }, (_, at) => 2 * pair + at)
      const players =
        connected.get(pair) ?? numbers.map((player) => connect(server.url, tokens[player]!, player))
      connected.set(pair, players)
      return openGame(players, boards[board])
    },
    stop() {
      for (const pair of connected.keys()) dismiss(pair)
      return server.stop('SIGTERM')
    },
  }
}
