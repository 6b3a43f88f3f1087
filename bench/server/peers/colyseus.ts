import { type Contender, Witnesses } from '../contender.ts'
import { requirePeer, startPeer } from './host.ts'

/** Colyseus with immediate patches, which sends a turn only once it is stored. */
export async function startColyseus(
  database: Record<string, string>,
  writes: 'single' | 'batched',
): Promise<Contender> {
  const server = await startPeer('colyseus-server.ts', { ...database, WRITES: writes })
  const client = new (requirePeer('@colyseus/sdk').Client)(server.url)
  return {
    ...server,
    async open(_pair, board, onlookers = 0) {
      const host = await client.create('game', { board, onlookers })
      const rooms = [host, await client.joinById(host.roomId)]
      const looking = Array.from({ length: onlookers }, () => client.joinById(host.roomId))
      rooms.push(...(await Promise.all(looking)))
      const rolls = new Witnesses(rooms.length)
      for (const [player, room] of rooms.entries()) {
        room.reconnection.enabled = false
        room.onStateChange((state: { rolls: number }) => rolls.hear(player, state.rolls))
      }
      let index = 0
      return {
        async roll() {
          rooms[index % 2].send('roll', index++)
          await rolls.until(index)
          return host.state.over
        },
        close() {
          for (const room of rooms) void room.leave()
        },
      }
    },
  }
}
