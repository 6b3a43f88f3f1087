import { expect, test, vi } from 'vitest'
import { builtInBoard } from './built-in-boards.ts'
import { createGame, parseBoard, scriptedDice, seededRandom, unwrap } from './index.ts'

const board = unwrap(parseBoard({ size: 10 }))
const players = ['Ana', 'Bo']
const scripted = (...rolls) => unwrap(createGame({ board, players, dice: scriptedDice(rolls) }))

test.each([[['Ana']], [['Ana', 'Ana']], [['Ana', ' ']], [[...'ABCDEFG']]])(
  'refuses the players %j',
  (names) => {
    const created = createGame({ board, players: names, random: seededRandom(1) })
    expect(created.error.code).toBe('invalid-players')
  },
)

test('a refused roll does not touch the dice', () => {
  const dice = { roll: vi.fn(() => [10]) }
  const game = unwrap(createGame({ board, players, dice }))
  expect(game.roll('Bo').error.code).toBe('not-your-turn')
  expect(game.roll('Nobody').error.code).toBe('not-your-turn')
  expect(game.roll('Ana').ok).toBe(true)
  expect(game.roll('Bo').error.code).toBe('game-over')
  expect(dice.roll).toHaveBeenCalledTimes(1)
})

test('listeners hear turns and the end in order, even when one of them rolls', () => {
  const game = scripted(4, 1, 6)
  const heard = []
  game.on('turn', () => game.roll())
  game.on('turn', (turn) => heard.push(turn.index))
  game.on('end', (order) => heard.push(order))
  game.roll()
  expect(heard).toEqual([0, 1, 2, ['Ana']])
})

test('a listener that throws or writes harms neither the game nor other listeners', () => {
  const game = scripted(4)
  const heard = []
  game.on('turn', (turn) => turn.faces.push(9))
  game.on('turn', () => game.state.squares.fill(9))
  game.on('turn', (turn) => heard.push(turn.faces))
  game.on('listenerError', (error) => {
    heard.push(error.name)
    throw error
  })
  expect(game.roll().ok).toBe(true)
  expect(heard).toEqual([[4], 'TypeError', 'TypeError'])
  expect(game.state.squares).toEqual([4, 0])
})

test('a removed listener hears no more', () => {
  const game = scripted(1, 1)
  const listener = vi.fn()
  const remove = game.on('turn', listener)
  game.roll()
  remove()
  game.roll()
  expect(listener).toHaveBeenCalledTimes(1)
})

test('playing to the end gives up on an endless game', () => {
  const game = unwrap(createGame({ board, players, dice: { roll: () => [3] } }))
  expect(game.playToEnd(500).error.code).toBe('endless-game')
  expect(game.turns).toHaveLength(500)
})

test('undo takes back a roll, even the winning one', () => {
  const game = scripted(4, 1, 6, 2)
  game.playToEnd()
  expect(game.undo()).toMatchObject({ place: 1 })
  expect([game.player, game.finishOrder]).toEqual(['Ana', []])
  expect(unwrap(game.roll())).toMatchObject({ index: 2, from: 4, to: 6 })
  expect(scripted().undo()).toBeUndefined()
})

test('goes on from stored turns, with the state at each', () => {
  const options = { board: builtInBoard('classic'), players, random: seededRandom(5) }
  const game = unwrap(createGame(options))
  unwrap(game.playToEnd())
  const turns = JSON.parse(JSON.stringify(game.turns.slice(0, 9)))
  const resumed = unwrap(createGame({ ...options, turns }))
  expect(resumed.state).toEqual(game.stateAt(9))
  expect(resumed.stateAt(10)).toBeUndefined()
  expect(unwrap(resumed.playToEnd())).toHaveLength(1)
})

test('playing to the end stops at a roll that cannot be played', () => {
  expect(scripted(1, 0).playToEnd().error.code).toBe('invalid-roll')
})
