import { describe, expect, test, vi } from 'vitest'
import { WordStream } from './word-stream.ts'
import { makeWords, SHARED, spell, wordInSharedSlot } from './words.ts'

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
    for (const slot of words.slots) {
      if (slot < SHARED) {
        shares[slot]++
        continue
      }
      // Bisection finds where in a shared slot each word gives way to the next.
      for (let point = 0; point < 1 - 2 ** -40; ) {
        const word = wordInSharedSlot(words, slot, point)
        let [low, high] = [point, 1]
        while (high - low > 2 ** -45) {
          const middle = (low + high) / 2
          if (wordInSharedSlot(words, slot, middle) === word) low = middle
          else high = middle
        }
        shares[word] += high - point
        point = high
      }
    }
    const errors = shares.map((share, word) =>
      Math.abs(share / words.slots.length - chanceOf(words, chances, word)),
    )
    expect(Math.max(...errors)).toBeLessThan(1e-14)
  })

  test('come off the stream as often as they should', () => {
    const stream = new WordStream(words, 'frequencies')
    const seen = new Array(words.count).fill(0)
    for (; stream.passed < 4e6; stream.advance()) for (const word of stream.window) seen[word]++
    const chiSquare = seen.reduce((sum, count, word) => {
      const expected = stream.passed * chanceOf(words, chances, word)
      return expected < 5 ? sum : sum + (count - expected) ** 2 / expected
    }, 0)
    expect(seen).toHaveLength(words.count)
    expect(chiSquare).toBeLessThan(words.count + 5 * Math.sqrt(2 * words.count))
  })
})

test('a stream holds the same words however its window moves', () => {
  const words = makeWords(d6, 4)
  const steady = new WordStream(words, 'one')
  const all = []
  for (; steady.passed < 200_000; steady.advance()) all.push(...steady.window)

  const uneven = new WordStream(words, 'one')
  for (const kept of [1, 7, 500, 4000, 8000, 3, 0]) {
    uneven.advance(uneven.length - kept)
    const { passed, length } = uneven
    expect([...uneven.window.subarray(0, length)]).toEqual(all.slice(passed, passed + length))
  }
  expect(uneven.length).toBe(16_384)
})
