import { startState, type Turn, unwrap } from '@ladders/engine'
import pg from 'pg'
import type { BoardName } from '../contender.ts'
import { playRoll, requirePeer } from './host.ts'

const { Room, Server } = requirePeer('@colyseus/core')
const { WebSocketTransport } = requirePeer('@colyseus/ws-transport')
const { schema, t } = requirePeer('@colyseus/schema')

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL })
await pool.query(`CREATE TABLE turn (
  game text, index int, seat smallint, face smallint, "to" smallint,
  at timestamptz DEFAULT now(), PRIMARY KEY (game, index))`)

function insertOne(game: string, { index, seat, faces, to }: Turn): Promise<unknown> {
  const text = 'INSERT INTO turn VALUES ($1, $2, $3, $4, $5)'
  return pool.query({ name: 'one', text, values: [game, index, seat, faces[0], to] })
}

const waiting: { row: object; stored(): void }[] = []
let writing = false

/** What arrives while one statement runs goes in the next. */
function insertBatched(game: string, { index, seat, faces, to }: Turn): Promise<void> {
  if (!writing) setImmediate(writeBatches)
  writing = true
  return new Promise((stored) =>
    waiting.push({ row: { game, index, seat, face: faces[0], to }, stored }),
  )
}

async function writeBatches(): Promise<void> {
  const text = `INSERT INTO turn SELECT game, index, seat, face, "to"
    FROM json_populate_recordset(NULL::turn, $1)`
  const batch = waiting.splice(0)
  await pool.query({ name: 'many', text, values: [JSON.stringify(batch.map(({ row }) => row))] })
  for (const { stored } of batch) stored()
  writing = waiting.length > 0
  if (writing) setImmediate(writeBatches)
}

const insert = process.env.WRITES === 'batched' ? insertBatched : insertOne
const Shown = schema(
  { rolls: t.uint16(), face: t.uint8(), squares: t.array('uint16'), over: t.boolean() },
  'Shown',
)

class GameRoom extends Room {
  onCreate({ board, onlookers }: { board: BoardName; onlookers: number }): void {
    let game = unwrap(startState(2))
    this.maxClients = 2 + onlookers
    this.patchRate = null
    this.state = new Shown({ rolls: 0, face: 0, squares: [0, 0], over: false })
    this.onMessage('roll', async (client: unknown, index: number) => {
      if (index !== game.rolls || this.clients.indexOf(client) !== game.seat) return
      const { state, turn } = playRoll(board, game)
      game = state
      await insert(this.roomId, turn)
      this.state.rolls = state.rolls
      this.state.face = turn.faces[0]
      this.state.squares[turn.seat] = turn.to
      this.state.over = state.seat === null
      this.broadcastPatch()
    })
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false })
server.define('game', GameRoom)
await server.listen(Number(process.env.PORT), '127.0.0.1')
process.send?.('ready')
