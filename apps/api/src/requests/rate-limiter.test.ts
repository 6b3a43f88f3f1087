import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { RateLimiter } from './rate-limiter.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function spendAll(limiter, key) {
  for (let spent = 0; ; spent++) {
    try {
      limiter.spend(key)
    } catch {
      return spent
    }
  }
}

test('a key gets its burst, then its rate, and saves up no more than a burst', () => {
  const limiter = new RateLimiter({ burst: 5, perSecond: 2 })
  expect(spendAll(limiter, 'a')).toBe(5)
  vi.advanceTimersByTime(1000)
  expect(spendAll(limiter, 'b')).toBe(5)
  expect(spendAll(limiter, 'a')).toBe(2)
  vi.advanceTimersByTime(60_000)
  expect(spendAll(limiter, 'c')).toBe(5)
  expect(spendAll(limiter, 'a')).toBe(5)
})
