import { unwrap } from '@ladders/engine'
import { describe, expect, test } from 'vitest'
import { playing, UNINTERRUPTED, when } from '../test/kit.ts'
import { applyHistory, deadlineOf, infoOf, nextTurn, roll, stop } from './commands/index.ts'
import { applyEvent, viewOf } from './index.ts'

const start = playing({ options: { clockSeconds: 10 } })
const steps = []
for (let game = start; steps.length < 6; { game } = steps.at(-1)) {
  steps.push(unwrap(nextTurn(game, 'player', 0)))
}
const last = steps.at(-1).game
const records = steps.map(({ record }) => record)
const stored = (known, turns) => applyHistory(known, { head: last, body: last, turns, changes: [] })

test('given stored rolls, when they are read whole or in overlapping parts, then the game is as played', () => {
  expect(stored(null, records)).toEqual(last)
  expect(stored(steps[2].game, records.slice(1))).toEqual(last)
  const { states, mismatch } = viewOf({ ...infoOf(last, null), turns: records })
  expect(states).toEqual([start, ...steps.map(({ game }) => game)].map(({ state }) => state))
  expect(mismatch).toBeNull()
})

test('given a view, when a roll comes, then no earlier roll is played again', () => {
  const before = viewOf({ ...infoOf(steps[4].game, null), turns: records.slice(0, 5) })
  const after = applyEvent(before, { type: 'turn', ...records[5] })
  expect(after.states).toHaveLength(7)
  for (const [at, state] of before.states.entries()) expect(after.states[at]).toBe(state)
})

describe.each([
  ['is missing', records.toSpliced(3, 1)],
  ['has no faces', records.with(3, { ...records[3], faces: [] })],
  ['has another index', records.with(3, { ...records[3], index: 1 })],
])('given that the fourth stored roll %s', (_, turns) => {
  const game = stored(null, turns)
  const expected = { state: steps[2].game.state, mismatch: { code: 'replay-mismatch', index: 3 } }

  test('when servers and views fold it, then all stop at the third', () => {
    const view = viewOf({ ...infoOf(game, null), turns })
    const later = { ...records[5], version: last.version + 1, index: 3 }
    expect(game).toMatchObject(expected)
    expect(stored(steps[0].game, turns)).toMatchObject(expected)
    expect(stored(game, [later])).toMatchObject(expected)
    expect(view).toMatchObject(expected)
    expect(applyEvent(view, { type: 'turn', ...later })).toMatchObject(expected)
    expect(view.turns).toHaveLength(3)
  })

  test('when anyone would roll, then it is refused, and the game can still be stopped', () => {
    expect(when(game, roll('bo', 3))).toBe('game-damaged')
    expect(deadlineOf(game, UNINTERRUPTED)).toBeNull()
    expect(when(game, stop)).toBe('stopped')
  })
})
