import { type GameListing, hasEnded } from '@ladders/protocol'

/** As the server lists them: those that are not over and then the rest, each newest first. */
function inOrder(a: GameListing, b: GameListing): number {
  return Number(hasEnded(a.status)) - Number(hasEnded(b.status)) || b.createdAt - a.createdAt
}

/** Some of a list of games, from its start. */
interface Listed {
  readonly games: readonly GameListing[]
  readonly hasMore: boolean
}

/**
 * The server's games and up to `most` of the device's, as one list. It ends where either is cut
 * short, so that a longer list only ever adds to its end.
 */
export function mergeGames(server: Listed, device: readonly GameListing[], most: number): Listed {
  const sorted = device.toSorted(inOrder)
  const own = { games: sorted.slice(0, most), hasMore: sorted.length > most }
  const all = [...server.games, ...own.games].sort(inOrder)
  const ends = [server, own]
    .filter(({ hasMore }) => hasMore)
    .map(({ games }) => all.indexOf(games.at(-1)!) + 1)
  return { games: all.slice(0, Math.min(all.length, ...ends)), hasMore: ends.length > 0 }
}
