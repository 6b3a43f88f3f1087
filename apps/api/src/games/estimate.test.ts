import { checkPlayable, gameLength, minutesForRolls } from '@ladders/analysis'
import { parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { afterAll, expect, test } from 'vitest'
import { refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0 })
const { east, west } = cluster
afterAll(() => cluster.close())

const classic = builtInBoard('classic')
const houseRules = (rules) => unwrap(parseHouseRules(rules))
const minutesFor = (players, rules = {}) =>
  minutesForRolls(unwrap(gameLength(classic, houseRules(rules), { players })).median)

async function newLobby() {
  const host = await east.guest()
  const seats = [{ name: 'Ana' }]
  const game = await host.http.games.create.mutate({ requestId: crypto.randomUUID(), seats })
  return { games: host.http.games, code: game.code, game }
}

test('anyone is told the median length, for two at least, whichever server seated the last', async () => {
  const { games, code } = await newLobby()
  const visitor = (await west.guest()).http.games
  expect(await visitor.estimate.mutate({ code })).toEqual({ minutes: minutesFor(2) })
  for (const name of ['Bo', 'Cy']) await games.join.mutate({ code, name })
  expect(await visitor.estimate.mutate({ code })).toEqual({ minutes: minutesFor(3) })
})

test('other rules are estimated, and the game is left as it was', async () => {
  const { games, code, game } = await newLobby()
  const rules = { finish: 'pass', dice: { count: 2 } }
  expect(await games.estimate.mutate({ code, rules })).toEqual({ minutes: minutesFor(2, rules) })
  expect((await games.get.query({ code })).version).toBe(game.version)
})

test('a game that may never end gets its cause and remedy', async () => {
  const { games, code } = await newLobby()
  const rules = { finish: 'exact', dice: { count: 2 } }
  const { problem } = await games.estimate.mutate({ code, rules })
  expect(problem).toMatchObject({ code: 'trap', squares: [99] })
  expect(problem).toEqual(checkPlayable(classic, houseRules(rules)).error)
})

test.each([
  [{ board: { size: 100_000, jumps: [] } }, 'board-too-large'],
  [{ rules: { finish: 'never' } }, 'invalid-rules'],
  [{ code: 'BCDF2345' }, 'game-not-found'],
])('%j is refused', async (input, refusal) => {
  const { games, code } = await newLobby()
  expect((await refusalOf(games.estimate.mutate({ code, ...input }))).code).toBe(refusal)
})
