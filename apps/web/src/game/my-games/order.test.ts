import { expect, test } from 'vitest'
import { mergeGames } from './order.ts'

/** Named by when it was made. Those below 0 are over. */
const game = (at) => ({
  code: at,
  createdAt: Math.abs(at),
  status: at < 0 ? 'finished' : 'playing',
})

test.each([
  ['all of both', [5, -9], false, [-7, 1, 8], 20, [8, 5, 1, -9, -7], false],
  ['up to the end of the server’s page', [5, -9], true, [-7, 1], 20, [5, 1, -9], true],
  ['up to the end of the device’s page', [5, -9], false, [-7, 1, 8], 1, [8], true],
  ['the device’s alone', [], false, [-7, 1], 20, [1, -7], false],
])('the list holds %s', (_, server, hasMore, device, most, codes, more) => {
  const merged = mergeGames({ games: server.map(game), hasMore }, device.map(game), most)
  expect([merged.games.map(({ code }) => code), merged.hasMore]).toEqual([codes, more])
})
