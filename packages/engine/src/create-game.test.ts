import { describe, expect, test } from 'vitest'
import { builtInBoard } from './built-in-boards.ts'
import {
  createGame,
  defaultRules,
  makeRules,
  parseBoard,
  parseHouseRules,
  parseRules,
  playTurn,
  possibleRolls,
  randomBelow,
  restoreGame,
  scriptedDice,
  seededRandom,
  startState,
  unwrap,
} from './index.ts'

const board = unwrap(parseBoard({ size: 1000, jumps: [{ from: 9, to: 2 }] }))
const players = ['Ana', 'Bo']
const start = (options) => unwrap(createGame({ board, players, ...options }))
const stored = (value) => JSON.parse(JSON.stringify(value))

function rolled(game, rolls) {
  for (let roll = 0; roll < rolls; roll++) unwrap(game.roll())
  return game
}

/** Half of all words are rejected, so rolls draw different numbers of them. */
const choosyDice = { roll: (random) => [1 + (randomBelow(random, 2 ** 31 + 1) % 6)] }

describe.each([
  ['one die', {}],
  [
    'two dice and extra rolls',
    { rules: unwrap(parseRules({ dice: { count: 2 }, extraRoll: { on: 'doubles' } })) },
  ],
  [
    'loaded dice',
    { rules: unwrap(parseRules({ dice: { faces: [1, 2, 6], weights: [1, 2, 3] } })) },
  ],
  ['dice that reject words', { dice: choosyDice }],
])('with %s, a game that is put away after each roll goes on as the unbroken one', (_, options) => {
  const unbroken = rolled(start({ ...options, random: seededRandom(7) }), 30).turns

  test('from its turns and its seed', () => {
    let turns = []
    while (turns.length < 30) {
      turns = stored(rolled(start({ ...options, turns, random: seededRandom(7) }), 1).turns)
    }
    expect(turns).toEqual(unbroken)
  })

  test('from its turns and the source that rolled them', () => {
    const random = seededRandom(7)
    let turns = []
    while (turns.length < 30) turns = rolled(start({ ...options, turns, random }), 1).turns
    expect(turns).toEqual(unbroken)
  })

  test('from its JSON and its seed', () => {
    let game = start({ ...options, random: seededRandom(7) })
    while (game.turns.length < 30) {
      const again = { dice: options.dice, random: seededRandom(7) }
      game = rolled(unwrap(restoreGame(stored(game), again)), 1)
    }
    expect(game.turns).toEqual(unbroken)
  })
})

test('a save remembers rolls that were undone, and words drawn for something else', () => {
  const random = seededRandom(3)
  randomBelow(random, 2)
  const game = rolled(start({ random }), 5)
  game.undo()
  game.undo()
  const restored = unwrap(restoreGame(stored(game), { random: seededRandom(3) }))
  expect(rolled(restored, 20).turns).toEqual(rolled(game, 20).turns)
})

test('scripted dice, and a source of your own, start with the next roll', () => {
  const turns = [{ faces: [1] }, { faces: [2] }]
  const scripted = start({ turns, dice: scriptedDice([5]), random: seededRandom(1) })
  expect(unwrap(scripted.roll()).faces).toEqual([5])
  const words = [3]
  expect(unwrap(start({ turns, random: () => words.pop() }).roll()).faces).toEqual([4])
})

test('a save holds the turns and the rules, and no seed', () => {
  const rules = { finish: 'bounce' }
  const game = start({ board: { size: 30, jumps: [] }, rules, random: seededRandom('secret') })
  const { faces, to } = unwrap(game.roll())
  expect(stored(game)).toEqual({
    version: 1,
    board: { size: 30, jumps: [] },
    rules: unwrap(parseHouseRules(rules)),
    players,
    turns: [{ seat: 0, faces, from: 0, landed: to, to }],
    drawn: 1,
  })
})

test('strategies of your own must be passed again, and then play on', () => {
  const swamp = { name: 'swamp', apply: (square) => ({ moveTo: square - 3 }) }
  const swampy = unwrap(parseBoard({ size: 30, effects: [{ square: 4, effect: swamp }] }))
  const rules = { ...defaultRules, finish: { land: (from, total) => (from + total) % 31 } }
  const saved = stored(rolled(start({ board: swampy, rules, dice: scriptedDice([4]) }), 1))
  const dice = scriptedDice([])
  expect(restoreGame(saved, { dice, effects: [swamp] }).error.message).toContain('`rules`')
  expect(restoreGame(saved, { dice, rules }).error.message).toContain('"swamp"')
  expect(unwrap(restoreGame(saved, { dice, rules, effects: [swamp] })).state.squares).toEqual([
    1, 0,
  ])
})

test.each([
  [{ version: 2 }, 'invalid-save'],
  [{ turns: undefined }, 'invalid-save'],
  [{ rules: undefined }, 'invalid-save'],
  [{ drawn: 1e15 }, 'invalid-save'],
  [{ board: undefined }, 'invalid-board'],
  [{ rules: { finish: 'wrap' } }, 'invalid-rules'],
  [{ players: 'Ana' }, 'invalid-players'],
  [{ turns: [{ faces: [1], to: 2 }] }, 'replay-mismatch'],
])('a save with %j is refused as %s', (change, code) => {
  const saved = { ...stored(start({ random: seededRandom(1) })), ...change }
  expect(restoreGame(saved, { random: seededRandom(1) }).error.code).toBe(code)
})

test('a board as JSON and parsed house rules play as their built forms do', () => {
  const classic = builtInBoard('classic')
  const house = unwrap(parseHouseRules({ finish: 'bounce', extraRoll: { on: 'six' } }))
  const play = (options) => rolled(start({ ...options, random: seededRandom(2) }), 12).turns
  expect(play({ board: stored(classic), rules: house })).toEqual(
    play({ board: classic, rules: makeRules(house) }),
  )
  expect(possibleRolls(house)).toHaveLength(6)
})

test('the pure core says at once that it takes no JSON', () => {
  const state = unwrap(startState(2))
  expect(() => playTurn(stored(board), defaultRules, state, [1])).toThrow('parseBoard')
  expect(() => playTurn(board, unwrap(parseHouseRules()), state, [1])).toThrow('parseRules')
  expect(() => makeRules({ finish: 'wrap' })).toThrow('"wrap"')
})
