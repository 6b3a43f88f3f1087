import { createHash, createHmac } from 'node:crypto'
import { parseHouseRules, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { commitTo, createRoller, createSecret, HEX_32_BYTES } from './index.ts'

const secret = '01'.repeat(32)
const inputs = (rules = {}) => ({
  secret,
  setup: {
    board: { size: 30, jumps: [{ from: 3, to: 22 }] },
    rules: unwrap(parseHouseRules(rules)),
    seatOrder: [1, 0],
  },
  contributions: ['ab'.repeat(32), null],
})
const firstRolls = (given, count = 12) => {
  const roll = createRoller(given)
  return Array.from({ length: count }, (_, index) => roll(index))
}

const sorted = (value) => {
  if (Array.isArray(value)) return value.map(sorted)
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, sorted(value[key])]),
  )
}

// The scheme as docs/fair-dice.md gives it, on Node's own primitives.
function rollByTheBook({ setup, contributions }, index) {
  const seed = createHash('sha256')
    .update(JSON.stringify(sorted({ contributions, setup })))
    .digest()
  const words = [0, 1].flatMap((k) => {
    const counters = Buffer.alloc(8)
    counters.writeUInt32BE(index, 0)
    counters.writeUInt32BE(k, 4)
    const block = createHmac('sha256', Buffer.from(secret, 'hex'))
      .update(seed)
      .update(counters)
      .digest()
    return Array.from({ length: 8 }, (_, word) => block.readUInt32BE(word * 4))
  })
  const {
    count,
    sides,
    weights,
    faces = Array.from({ length: sides }, (_, i) => i + 1),
  } = setup.rules.dice
  return Array.from({ length: count }, () => {
    if (weights) {
      const fraction = ((words.shift() >>> 5) * 2 ** 26 + (words.shift() >>> 6)) / 2 ** 53
      const point = fraction * weights.reduce((a, b) => a + b)
      let reach = 0
      return faces.find((_, side) => {
        reach += weights[side]
        return reach > point
      })
    }
    let word = words.shift()
    while (word >= 2 ** 32 - (2 ** 32 % faces.length)) word = words.shift()
    return faces[word % faces.length]
  })
}

test.each([
  [{ count: 1, sides: 6 }],
  [{ count: 4, sides: 100 }],
  [{ count: 2, faces: [2, 4, 6] }],
  [{ count: 4, faces: [1, 2, 3, 6], weights: [3, 0.5, 1, 2] }],
])('rolls %j as the documented scheme does', (dice) => {
  const given = inputs({ dice })
  const expected = Array.from({ length: 300 }, (_, index) => rollByTheBook(given, index))
  expect(firstRolls(given, 300)).toEqual(expected)
})

test('gives the same commitment and rolls in every release', () => {
  expect(commitTo(secret)).toMatchInlineSnapshot(
    `"72cd6e8422c407fb6d098690f1130b7ded7ec2f7f5e1d30bd9d521f015363793"`,
  )
  expect(firstRolls(inputs()).join(' ')).toMatchInlineSnapshot(`"5 3 4 5 6 1 3 1 5 1 1 1"`)
  const loaded = { count: 2, faces: [1, 2, 6], weights: [1, 2, 0.5] }
  expect(firstRolls(inputs({ dice: loaded })).join(' ')).toMatchInlineSnapshot(
    `"2,2 1,6 2,2 2,2 2,1 2,2 2,1 1,2 6,1 2,2 2,2 6,1"`,
  )
})

test('every input changes the rolls, but the order of keys does not', () => {
  const base = inputs()
  const changed = [
    { ...base, secret: '02'.repeat(32) },
    { ...base, contributions: [null, 'ab'.repeat(32)] },
    { ...base, setup: { ...base.setup, seatOrder: [0, 1] } },
    { ...base, setup: { ...base.setup, board: { size: 30, jumps: [] } } },
    inputs({ finish: 'bounce' }),
  ]
  for (const other of changed) expect(firstRolls(other)).not.toEqual(firstRolls(base))
  expect(firstRolls(sorted(base))).toEqual(firstRolls(base))
})

test('shows each face about equally often', () => {
  const counts = [0, 0, 0, 0, 0, 0]
  for (const [face] of firstRolls(inputs(), 30_000)) counts[face - 1]++
  const chiSquared = counts.reduce((sum, count) => sum + (count - 5000) ** 2 / 5000, 0)
  expect(chiSquared).toBeLessThan(20.5) // five degrees of freedom, p = 0.001
})

test('makes secrets that differ, and refuses one that is not 32 bytes', () => {
  expect(createSecret()).toMatch(HEX_32_BYTES)
  expect(createSecret()).not.toBe(createSecret())
  expect(() => commitTo('abcd')).toThrow('64 lower-case')
  expect(() => createRoller(inputs())(-1)).toThrow('not the index')
})
