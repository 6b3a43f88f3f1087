import { ok, refuse } from '@ladders/engine'
import { getTRPCErrorFromUnknown, TRPCError } from '@trpc/server'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { answer, errorShape } from './errors.ts'

function shapeOf(work) {
  try {
    return work()
  } catch (error) {
    return errorShape(getTRPCErrorFromUnknown(error))
  }
}

test('a refusal keeps its code and details, under the status listed for it', () => {
  const refusal = { code: 'gone', message: 'It is gone.', squares: [4] }
  expect(answer(ok(1))).toBe(1)
  expect(shapeOf(() => answer(refuse(refusal), { gone: 'NOT_FOUND' })).data).toEqual({
    code: 'NOT_FOUND',
    httpStatus: 404,
    refusal,
    retryable: false,
  })
})

test('a bug tells the client nothing about itself', () => {
  const shape = shapeOf(() => JSON.parse('a secret'))
  expect(shape.data).toMatchObject({ refusal: { code: 'internal-error' }, retryable: false })
  expect(JSON.stringify(shape)).not.toContain('secret')
})

test.each([
  [z.int().min(0), -1, 'Must be at least 0.'],
  [z.int(), 1.5, 'Must be a whole number.'],
  [z.string().min(1), '', 'Cannot be empty.'],
  [z.string().max(2), 'abc', 'Must have at most 2 characters.'],
  [z.email(), 'ana', 'That is not an email address.'],
  [z.string(), undefined, 'Must be given.'],
  [z.enum(['a', 'b']), 'c', 'Must be one of: a, b.'],
  [z.strictObject({}), { ['x'.repeat(9999)]: 1 }, `There is no field called "${'x'.repeat(40)}".`],
  [z.int().min(5, 'Its own words.'), 1, 'Its own words.'],
])('invalid input %# is told in plain words', (schema, field, words) => {
  const cause = z.object({ field: schema }).safeParse({ field }).error
  expect(errorShape(new TRPCError({ code: 'BAD_REQUEST', cause })).message).toBe(`field: ${words}`)
})
