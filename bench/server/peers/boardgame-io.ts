import { type Contender, Witnesses } from '../contender.ts'
import { game, type Shown } from './boardgame-io-game.ts'
import { requirePeer, startPeer } from './host.ts'

/** boardgame.io with bgio-postgres. */
export async function startBoardgameIo(database: Record<string, string>): Promise<Contender> {
  const server = await startPeer('boardgame-io-server.ts', database)
  const { Client, LobbyClient } = requirePeer('boardgame.io/client')
  const { SocketIO } = requirePeer('boardgame.io/multiplayer')
  const lobby = new LobbyClient({ server: server.url })
  const socketOpts = { transports: ['websocket'], forceNew: true }
  return {
    ...server,
    async open(_pair, board) {
      const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2, setupData: board })
      // One more than the rolls, so that 1 means that the first state has arrived.
      const states = new Witnesses()
      const clients: ReturnType<typeof Client>[] = []
      for (const player of [0, 1]) {
        const seat = { playerID: `${player}`, playerName: `Player ${player}` }
        const { playerCredentials: credentials } = await lobby.joinMatch(game.name, matchID, seat)
        const multiplayer = SocketIO({ server: server.url, socketOpts })
        const client = Client({ game, matchID, ...seat, credentials, multiplayer, debug: false })
        client.subscribe((seen: { G: Shown } | null) =>
          states.hear(player, seen ? seen.G.state.rolls + 1 : 0),
        )
        client.start()
        clients.push(client)
      }
      await states.until(1)
      let index = 0
      return {
        async roll() {
          clients[index++ % 2].moves.roll()
          await states.until(index + 1)
          return clients[0].getState().G.state.seat === null
        },
        close() {
          for (const client of clients) client.stop()
        },
      }
    },
  }
}
