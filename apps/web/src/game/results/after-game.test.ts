import {
  defaultRules,
  parseHouseRules,
  parseRules,
  playTurn,
  startState,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { commitTo, createRoller, hashSetup } from '@ladders/fair-dice'
import { describe, expect, test } from 'vitest'
import { checkDice } from './check-dice.ts'
import { luckOf, luckWords, ranksOf, turningPoint } from './statistics.ts'

describe('the dice check', () => {
  const [SECRET, MINE, OTHER] = ['a', 'b', 'c'].map((digit) => digit.repeat(64))
  const board = builtInBoard('classic')
  const setup = { board: board.toJSON(), rules: unwrap(parseHouseRules()), seatOrder: [0, 1] }
  const own = { seat: 0, value: MINE, accepted: true }
  const kept = { commitment: commitTo(SECRET), setupHash: hashSetup(setup), own }

  /** A game that is consistent in itself, as a cheating server's would be too. */
  function played({ secret = SECRET, contributions = [MINE, null], seatOrder = [0, 1] } = {}) {
    const roll = createRoller({ secret, contributions, setup: { ...setup, seatOrder } })
    const turns = []
    let state = unwrap(startState(2))
    while (state.seat !== null) {
      const next = unwrap(playTurn(board, defaultRules, state, roll(state.rolls)))
      turns.push(next.turn)
      state = next.state
    }
    const seats = seatOrder.map((id) => ({ id, name: `Player ${id}` }))
    return {
      ...setup,
      code: 'BCDFGHJK',
      status: 'finished',
      commitment: commitTo(secret),
      secret,
      contributions,
      seats,
      turns,
      state,
    }
  }

  test('verifies an honest game', () => {
    expect(checkDice(played(), kept).verdict).toBe('verified')
  })

  test('verifies a game on this device, which needs no witness', () => {
    expect(checkDice({ ...played(), code: 'DEVICE01' }, null).verdict).toBe('verified')
  })

  test.each([
    ['swapped the secret', { secret: OTHER }],
    ['reordered the seats', { seatOrder: [1, 0] }],
    ['dropped randomness that it had accepted', { contributions: [null, null] }],
  ])('fails a server that %s', (_, cheat) => {
    expect(checkDice(played(cheat), kept).verdict).toBe('failed')
  })

  test('fails a roll that the dice did not give', () => {
    const view = played()
    view.turns[4] = { ...view.turns[4], faces: [(view.turns[4].faces[0] % 6) + 1] }
    expect(checkDice(view, kept)).toEqual({
      verdict: 'failed',
      explanation: expect.stringContaining('Roll 5'),
    })
  })

  test('claims less when its randomness came too late, or it was not there', () => {
    const late = { ...kept, own: { ...own, accepted: false } }
    expect(checkDice(played({ contributions: [null, OTHER] }), late).verdict).toBe('consistent')
    expect(checkDice(played(), null).verdict).toBe('consistent')
  })

  test('verifies randomness that was used though the reply was lost', () => {
    expect(checkDice(played(), { ...kept, own: { ...own, accepted: false } }).verdict).toBe(
      'verified',
    )
  })
})

describe('luck', () => {
  const diceOf = (dice) => unwrap(parseRules({ dice })).dice
  const turnsOf = (...rolls) => rolls.map((roll) => ({ faces: [roll].flat() }))

  test('counts each total against its share', () => {
    const luck = luckOf(turnsOf(6, 6, 6, 6, 5, 1), defaultRules.dice)
    expect(luck.bins.map(({ thrown }) => thrown)).toEqual([1, 0, 0, 0, 1, 4])
    for (const { expected } of luck.bins) expect(expected).toBeCloseTo(1)
    expect(luck.score).toBeCloseTo(1.5 / Math.sqrt(35 / 12 / 6))
    expect(luckWords(luck)).toBe('Unusually high')
  })

  test('groups the totals of large dice without losing any', () => {
    const { bins, expectedMean } = luckOf(
      turnsOf([1, 1], [100, 100]),
      diceOf({ count: 2, sides: 100 }),
    )
    expect(bins.length).toBeLessThanOrEqual(12)
    expect([bins[0].thrown, bins.at(-1).thrown]).toEqual([1, 1])
    expect(bins.reduce((sum, { expected }) => sum + expected, 0)).toBeCloseTo(2)
    expect(expectedMean).toBeCloseTo(101)
  })

  test('dice with one face are always average', () => {
    expect(luckOf(turnsOf(3), diceOf({ faces: [3] })).score).toBe(0)
  })
})

test('ranks put finishers first, then the nearest to the goal, with ties shared', () => {
  const ranks = ranksOf({ finishOrder: [2], squares: [10, 70, 68, 66, 0] }, 68)
  expect(ranks.map(({ seat, place }) => [seat, place])).toEqual([
    [2, 1],
    [1, 2],
    [3, 2],
    [0, 4],
    [4, 5],
  ])
})

test('the turning point is the winner’s largest gain before the winning roll', () => {
  const chances = [0.5, 0.1, 0.4, 0.45, 1].map((chance) => [1 - chance, chance])
  expect(turningPoint(chances, 1)).toEqual({ index: 1, before: 0.1, after: 0.4 })
  expect(turningPoint([chances[0], chances[4]], 1).index).toBe(0)
})
