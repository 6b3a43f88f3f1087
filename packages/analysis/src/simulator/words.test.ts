import { describe, expect, test, vi } from 'vitest'
import { WINDOW, WINDOW_LENGTH } from './kernels/shared-arrays.ts'
import { WordStream } from './word-stream.ts'
import { makeWords, SHARED, spell } from './words.ts'

vi.setConfig({ testTimeout: 60_000 })

const d6 = new Array(6).fill(1 / 6)
const loaded = [1, 1.3, 2, 0.7, 1e-7, 3.1].map((weight) => weight / 8.1000001)
const chanceOf = (words, chances, word) =>
  spell(words, word).reduce((product, roll) => product * chances[roll], 1)

describe.each([
  ['a fair die', d6, 4],
  ['a loaded die', loaded, 3],
  ['a coin', [0.5, 0.5], 7],
  ['a die of one face', [1], 4],
])('the words of %s', (_, chances, length) => {
  const words = makeWords(chances, length)

  test('each own exactly their share of the slots', () => {
    const shares = new Array(words.count).fill(0)
    const { slots, keeps, aliases } = words
    for (const slot of slots) if (slot !== SHARED) shares[slot]++
    const aColumn = slots.filter((slot) => slot === SHARED).length / keeps.length
    for (const [column, keep] of keeps.entries()) {
      if (keep > 0) shares[column] += aColumn * Math.min(1, keep)
      shares[aliases[column]] += aColumn * Math.max(0, 1 - keep)
    }
    expect(shares).toHaveLength(words.count)
    const errors = shares.map((share, word) =>
      Math.abs(share / words.slots.length - chanceOf(words, chances, word)),
    )
    expect(Math.max(...errors)).toBeLessThan(1e-14)
  })

  test('come off the stream as often as they should', () => {
    const stream = new WordStream(words, 'frequencies')
    const seen = new Array(words.count).fill(0)
    for (; stream.passed < 4e6; stream.advance()) {
      for (const word of WINDOW.subarray(0, WINDOW_LENGTH)) seen[word]++
    }
    const chiSquare = seen.reduce((sum, count, word) => {
      const expected = stream.passed * chanceOf(words, chances, word)
      return expected < 5 ? sum : sum + (count - expected) ** 2 / expected
    }, 0)
    expect(seen).toHaveLength(words.count)
    expect(chiSquare).toBeLessThan(words.count + 5 * Math.sqrt(2 * words.count))
  })
})

test('a shared slot is fair even to a word whose chance is finer than the first bits drawn', () => {
  const keep = 0.25 / 2 ** 15
  const stream = new WordStream(
    {
      ...makeWords([0.5, 0.5], 1),
      slots: Uint16Array.of(SHARED),
      keeps: Float64Array.of(keep, 1),
      aliases: Uint16Array.of(1, 1),
    },
    'ties',
  )
  let seen = 0
  for (; stream.passed < 2e7; stream.advance()) {
    for (let at = 0; at < WINDOW_LENGTH; at++) if (WINDOW[at] === 0) seen++
  }
  const expected = (stream.passed * keep) / 2
  expect(Math.abs(seen - expected)).toBeLessThan(4.5 * Math.sqrt(expected))
})
