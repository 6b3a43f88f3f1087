import { ok, refuse } from '@ladders/engine'
import { getTRPCErrorFromUnknown } from '@trpc/server'
import { expect, test } from 'vitest'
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
