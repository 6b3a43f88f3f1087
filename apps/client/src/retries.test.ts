import { GAME_LIMITS } from '@ladders/protocol'
import { TRPCClientError } from '@trpc/client'
import { afterAll, expect, test, vi } from 'vitest'
import { readAllPages, withRetries } from './retries.ts'

vi.useFakeTimers()
afterAll(() => vi.useRealTimers())

const refusal = (retryable, retryAfterSeconds) =>
  new TRPCClientError('No', {
    result: { error: { data: { retryable, refusal: { retryAfterSeconds } } } },
  })

async function outcomeOf(promise) {
  const settled = promise.catch((error) => error)
  await vi.runAllTimersAsync()
  return settled
}

test.each([
  ['no answer', new TRPCClientError('No answer'), 2],
  ['a retryable refusal', refusal(true, 5), 2],
  ['a wait past the deadline', refusal(true, 3600), 1],
  ['a refusal that stands', refusal(false), 1],
  ["the caller's own bug", new TypeError(), 1],
])('after %s', async (_, error, tries) => {
  const call = vi.fn().mockRejectedValueOnce(error).mockResolvedValue('done')
  expect(await outcomeOf(withRetries(call))).toBe(tries === 2 ? 'done' : error)
  expect(call).toHaveBeenCalledTimes(tries)
})

test('retries end at the deadline, with the last error', async () => {
  const error = new TRPCClientError('No answer')
  const started = Date.now()
  expect(await outcomeOf(withRetries(() => Promise.reject(error), { withinMs: 5000 }))).toBe(error)
  expect(Date.now() - started).toBeGreaterThan(3700)
  expect(Date.now() - started).toBeLessThan(5300)
})

test('pages are joined, with a wait where the server asks for one', async () => {
  const { rollsInReply } = GAME_LIMITS
  const turns = Array.from({ length: 2 * rollsInReply }, (_, index) => index)
  const read = vi.fn(async (from) => ({ code: 'A', turns: turns.slice(from, from + rollsInReply) }))
  read.mockRejectedValueOnce(refusal(true, 2))
  expect(await outcomeOf(readAllPages(read))).toEqual({ code: 'A', turns })
  await expect(readAllPages(() => Promise.reject(refusal(false)))).rejects.toThrow('No')
})
