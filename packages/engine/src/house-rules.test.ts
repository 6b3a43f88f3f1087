import { expect, test } from 'vitest'
import { parseHouseRules, unwrap } from './index.ts'

test('fills in the defaults', () => {
  expect(
    unwrap(parseHouseRules({ extraRoll: { on: 'six', limit: 3 }, enterOn: [6, 1, 6] })),
  ).toEqual({
    dice: { count: 1, sides: 6 },
    finish: 'exact',
    extraRoll: { on: 'six', limit: 3, atLimit: 'move' },
    enterOn: [1, 6],
    capture: false,
    playOn: false,
  })
})

test.each([
  [{ finnish: 'bounce' }, 'finnish'],
  [{ dice: { side: 8 } }, 'dice.side'],
  [{ extraRoll: { on: 'six', limits: 3 } }, 'extraRoll.limits'],
  [{ finish: 'Bounce' }, 'finish'],
  [{ dice: 2 }, 'dice'],
  [{ dice: { count: 5 } }, 'dice.count'],
  [{ dice: { sides: 1 } }, 'dice.sides'],
  [{ dice: { sides: 6, faces: [1, 2] } }, 'dice'],
  [{ dice: { faces: [] } }, 'dice.faces'],
  [{ dice: { faces: [0, 1] } }, 'dice.faces'],
  [{ dice: { faces: Array(101).fill(1) } }, 'dice.faces'],
  [{ dice: { weights: [1, 1, 1, 1, 1, 1] } }, 'dice.weights'],
  [{ dice: { faces: [1, 2], weights: [1] } }, 'dice.weights'],
  [{ dice: { faces: [1, 2], weights: [1, 0] } }, 'dice.weights'],
  [{ dice: { faces: [1, 2], weights: [1e308, 1e308] } }, 'dice.weights'],
  [{ extraRoll: {} }, 'extraRoll.on'],
  [{ extraRoll: { on: 'six', limit: 6 } }, 'extraRoll.limit'],
  [{ extraRoll: { on: 'six', atLimit: 'undo' } }, 'extraRoll.atLimit'],
  [{ enterOn: [] }, 'enterOn'],
  [{ enterOn: [7] }, 'enterOn'],
  [{ enterOn: [1], dice: { count: 2 } }, 'enterOn'],
  [{ capture: 'yes' }, 'capture'],
])('refuses %j and names %s', (input, field) => {
  expect(parseHouseRules(input).error).toMatchObject({
    code: 'invalid-rules',
    message: expect.stringContaining(`"${field}"`),
    faults: [{ field }],
  })
})

test('lists every fault', () => {
  const { faults } = parseHouseRules({ finish: 1, capture: 1, extra: 1 }).error
  expect(faults.map((fault) => fault.field)).toEqual(['extra', 'finish', 'capture'])
})

test.each([[null], [[]], ['bounce']])('refuses %j as rules', (input) => {
  expect(parseHouseRules(input).error.message).toMatch(/^The rules must be an object/)
})

test('very many unknown fields, or a very long one, get a small refusal', () => {
  const keys = ['x'.repeat(1e6), ...Array.from({ length: 120_000 }, (_, index) => `rule${index}`)]
  const { error } = parseHouseRules(Object.fromEntries(keys.map((key) => [key, 0])))
  expect([error.faults.length, error.truncated]).toEqual([500, true])
  expect(JSON.stringify(error).length).toBeLessThan(120_000)
})
