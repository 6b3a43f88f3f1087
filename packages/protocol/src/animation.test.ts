import { expect, test } from 'vitest'
import { animationMs, watchingMs } from './animation.ts'

const chain = (length) => Array.from({ length }, (_, n) => ({ from: 13 + n, to: 14 + n }))

test.each([
  ['a token that stays', { landed: 10, to: 10 }, 840],
  ['three hops', {}, 840 + 510],
  ['two on and one back', { bounce: 12, landed: 11, to: 11 }, 840 + 510],
  ['a long walk', { landed: 40, to: 40 }, 840 + 1700],
  ['a ladder', { jumps: chain(1), to: 14 }, 840 + 510 + 970],
  ['a chain of nine', { jumps: chain(9), to: 22 }, 840 + 510 + 4 * 970 + 600],
  ['a capture', { captures: [1] }, 840 + 510 + 600],
  ['a forfeit back to the start', { forfeit: true, landed: 10, to: 0 }, 840 + 600],
])('%s takes its time, and is watched for longer', (_, fields, ms) => {
  const turn = { from: 10, landed: 13, to: 13, bounce: null, jumps: [], captures: [], ...fields }
  expect(animationMs(turn)).toBe(ms)
  expect(watchingMs(turn)).toBeGreaterThan(ms)
})
