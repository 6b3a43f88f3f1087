import { game } from './boardgame-io-game.ts'
import { requirePeer } from './host.ts'

const { Server, Origins } = requirePeer('boardgame.io/server')
const { PostgresStore } = requirePeer('bgio-postgres')

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false })
const server = Server({ games: [game], db, origins: [Origins.LOCALHOST] })
// Its `run` takes no host, and would listen on every interface.
const listen = server.app.listen.bind(server.app)
server.app.listen = (port: number, ready: () => void) => listen(port, '127.0.0.1', ready)
await server.run(Number(process.env.PORT))
process.send?.('ready')
