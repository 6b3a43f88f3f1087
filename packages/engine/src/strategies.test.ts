import { expect, test } from 'vitest'
import {
  createGame,
  defaultRules,
  parseBoard,
  possibleRolls,
  randomBelow,
  scriptedDice,
  seededRandom,
  unwrap,
} from './index.ts'

const players = ['Ana', 'Bo']

function play(board, strategies, rolls) {
  const game = unwrap(
    createGame({
      board: unwrap(parseBoard({ size: 20, ...board })),
      rules: { ...defaultRules, ...strategies },
      players,
      dice: scriptedDice(rolls),
    }),
  )
  return rolls.map(() => unwrap(game.roll()))
}

test('a finish rule of your own: overshooting wraps round', () => {
  const finish = { land: (from, total, { size }) => ((from + total - 1) % size) + 1 }
  const turns = play({ jumps: [{ from: 3, to: 9 }] }, { finish }, [18, 1, 5])
  expect(turns.at(-1)).toMatchObject({ landed: 3, to: 9 })
})

test('a turn rule of your own: any die showing 1 earns a roll, once a turn', () => {
  const turn = {
    judge: ({ faces }, _from, memory) => ({
      next: memory === 0 && faces.includes(1) ? 'again' : 'pass',
      memory: 1,
    }),
  }
  const turns = play({}, { turn }, [
    [1, 3],
    [1, 2],
    [2, 2],
    [1, 1],
  ])
  expect(turns.map(({ seat, extraRoll }) => [seat, extraRoll])).toEqual([
    [0, true],
    [0, false],
    [1, false],
    [0, true],
  ])
})

test('dice of your own: the better of two', () => {
  const dice = {
    roll: (random) => [1 + Math.max(randomBelow(random, 2), randomBelow(random, 2))],
    outcomes: () => [
      { faces: [1], probability: 0.25 },
      { faces: [2], probability: 0.75 },
    ],
  }
  const rules = { ...defaultRules, dice }
  const board = unwrap(parseBoard({ size: 20 }))
  const game = unwrap(createGame({ board, rules, players, random: seededRandom(3) }))
  unwrap(game.playToEnd())
  expect(new Set(game.turns.flatMap((turn) => turn.faces))).toEqual(new Set([1, 2]))
  expect(possibleRolls(rules).map((roll) => [roll.total, roll.probability])).toEqual([
    [1, 0.25],
    [2, 0.75],
  ])
})

test('an effect of your own: back three squares, and miss two turns', () => {
  const swamp = { name: 'swamp', apply: (square) => ({ moveTo: square - 3, missTurns: 2 }) }
  const turns = play({ effects: [{ square: 5, effect: swamp }] }, {}, [5, 1, 1, 1, 1])
  expect(turns[0]).toMatchObject({ landed: 5, to: 2, effect: 'swamp' })
  expect(turns.map((turn) => turn.seat)).toEqual([0, 1, 1, 1, 0])
})

test('a rule that sends a token off the board is an error', () => {
  expect(() => play({}, { finish: { land: () => 21 } }, [1])).toThrow('not from 0 to 20')
})
