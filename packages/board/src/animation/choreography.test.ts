import { createGame, parseBoard, parseRules, replay, seededRandom, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { animationMs } from '@ladders/protocol'
import { expect, test } from 'vitest'
import { anchorOf, gridOf } from '../geometry.ts'
import { choreograph, squaresAfter } from './choreography.ts'
import { posesAlong } from './poses.ts'

const json = { size: 20, jumps: [{ from: 17, to: 4 }] }

function lastTurn(rules, rolls) {
  const stored = rolls.map((face) => ({ faces: [face] }))
  const { turns, states } = unwrap(
    replay(unwrap(parseBoard(json)), unwrap(parseRules(rules)), 2, stored),
  )
  expect(squaresAfter(turns, 2)).toEqual(states.at(-1).squares)
  const beats = choreograph(turns.at(-1), states.at(-2).squares)
  expect(beats.at(-1).tokens).toEqual(states.at(-1).squares.map((square) => ({ square })))
  return {
    cues: beats.flatMap((beat) => beat.cues.map(({ cue }) => cue)),
    routes: beats.flatMap((beat) => beat.tokens.flatMap(({ route }) => route ?? [])),
  }
}

test('a token hops, bounces, slides and then captures', () => {
  const { cues, routes } = lastTurn({ finish: 'bounce', capture: true }, [18, 4, 5])
  expect(cues).toEqual(['dice', 'hop', 'hop', 'bounce', 'hop', 'hop', 'snake', 'capture'])
  expect(routes).toMatchObject([
    { by: 'hops', squares: [18, 19, 20, 19, 18, 17] },
    { by: 'jump', jump: json.jumps[0] },
    { by: 'flight', squares: [4, 0] },
  ])
})

test('a blocked token stays, and a forfeited one flies home', () => {
  expect(lastTurn({}, [18, 1, 5])).toEqual({ cues: ['dice', 'blocked'], routes: [] })
  const { routes } = lastTurn({ extraRoll: { on: 'six', limit: 2, atLimit: 'restart' } }, [6, 6])
  expect(routes).toMatchObject([{ by: 'flight', squares: [6, 0] }])
})

test.each([[{ from: 17, to: 4 }], [{ from: 2, to: 3 }], [{ from: 9, to: 1, look: 'portal' }]])(
  'the ride along %j begins and ends on its squares',
  (jump) => {
    const grid = gridOf(json)
    const poses = posesAlong(grid, 0, { by: 'jump', jump, ms: 1 })
    for (const [pose, square] of [
      [poses[0], jump.from],
      [poses.at(-1), jump.to],
    ]) {
      expect(pose.x).toBeCloseTo(anchorOf(grid, square).x)
      expect(pose.y).toBeCloseTo(anchorOf(grid, square).y)
      expect(pose.scale).toBeCloseTo(1)
    }
  },
)

test.each([
  ['jumps', 17, true, ['hops', 'balk']],
  ['jumps', 17, false, ['hops', 'jump']],
  ['rolls', 5, true, ['hops', 'leap']],
  ['rolls', 5, false, ['shake']],
])('asked on %s, a roll of %i answered %s goes by %j', (ask, face, right, ways) => {
  const board = unwrap(parseBoard(json))
  const [turn] = unwrap(
    replay(board, unwrap(parseRules({ ask })), 2, [{ faces: [face], right }]),
  ).turns
  const beats = choreograph(turn, [0, 0], 1, board.jumpAt(turn.landed))
  const routes = beats.flatMap(({ tokens }) => tokens[0].route ?? [])
  expect(routes.map(({ by }) => by)).toEqual(ways)
  expect(beats.at(-1).tokens[0]).toEqual({ square: turn.to })
  expect(beats.reduce((sum, { ms }) => sum + ms, 0)).toBe(animationMs(turn))
  if (turn.jumps.length > 0) return
  const poses = posesAlong(gridOf(json), 0, routes.at(-1))
  expect(poses.at(-1)).toEqual(poses[0])
  expect(new Set(poses.map(({ x, y }) => `${x} ${y}`)).size).toBeGreaterThan(4)
})

test('a turn takes just as long as the protocol allows for it', () => {
  const chain = [3, 5, 7, 9, 11, 13].map((from) => ({ from, to: from + 2 }))
  const chained = unwrap(parseBoard({ size: 40, chains: 'follow', jumps: chain }))
  const extraRoll = { on: 'six', limit: 2, atLimit: 'undo' }
  const rules = unwrap(
    parseRules({ finish: 'bounce', capture: true, extraRoll, dice: { sides: 14 } }),
  )
  for (const board of [builtInBoard('classic'), chained]) {
    for (let seed = 0; seed < 10; seed++) {
      const game = unwrap(
        createGame({ board, rules, players: ['a', 'b', 'c'], random: seededRandom(seed) }),
      )
      unwrap(game.playToEnd())
      for (const turn of game.turns) {
        const beats = choreograph(turn, game.stateAt(turn.index).squares)
        expect(beats.reduce((sum, { ms }) => sum + ms, 0)).toBe(animationMs(turn))
      }
    }
  }
})
