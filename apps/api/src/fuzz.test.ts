import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { z } from 'zod'
import { createAppRouter } from './router.ts'
import { bearer, startTestServer } from './testing/index.ts'

const settings = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 40) }

const server = await startTestServer()
afterAll(() => server.close())

const router = createAppRouter(server.services, () => ({ publicUrl: null }))
const procedures = Object.entries(router._def.procedures)
  .map(([path, { _def }]) => ({ path, type: _def.type, schema: _def.inputs[0] }))
  .filter(({ type, schema }) => schema && type !== 'subscription')

const awkwardText = fc.oneof(
  fc.constantFrom('', ' ', '\0', 'a\ud83d', '%', '\\', "'", '__proto__', '\u202e', 'ǅ'.repeat(20)),
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.string({ minLength: 60, maxLength: 300 }),
)
const awkwardNumber = fc.constantFrom(
  0,
  1,
  2,
  6,
  -1,
  0.5,
  400,
  2 ** 15,
  2 ** 31 - 1,
  2 ** 53,
  1e300,
)
const anything = fc.oneof(awkwardText, awkwardNumber, fc.jsonValue({ maxDepth: 2 }))
const mostly = (arbitrary) => fc.oneof({ weight: 9, arbitrary }, { weight: 1, arbitrary: anything })
const some = (fields) => fc.record(fields, { requiredKeys: [] })

const square = mostly(fc.integer({ min: 1, max: 30 }))
const board = some({
  name: awkwardText,
  size: mostly(fc.constantFrom(2, 30, 400, 401)),
  goal: square,
  columns: awkwardNumber,
  jumps: fc.array(some({ from: square, to: square, label: awkwardText }), { maxLength: 2 }),
})
const rules = some({
  dice: fc.oneof(
    some({ count: awkwardNumber, sides: awkwardNumber }),
    fc.record({ faces: fc.constant([1, 2]), weights: fc.tuple(awkwardNumber, awkwardNumber) }),
  ),
  finish: mostly(fc.constant('pass')),
  capture: fc.boolean(),
})

/** Values that fit a JSON schema or nearly do, so that most get past the check of their shape. */
function near(schema, known, key) {
  if (known[key]) return mostly(known[key])
  const options = schema.anyOf ?? schema.oneOf
  if (options) return fc.oneof(...options.map((option) => near(option, known)))
  if (schema.enum || 'const' in schema)
    return mostly(fc.constantFrom(...(schema.enum ?? [schema.const])))
  if (schema.type === 'array') return fc.array(near(schema.items, known), { maxLength: 3 })
  if (schema.type === 'boolean') return mostly(fc.boolean())
  if (schema.type === 'integer') {
    return mostly(fc.oneof(fc.nat(2), awkwardNumber, fc.constant(schema.maximum)))
  }
  if (schema.type === 'string') {
    const fitting = schema.pattern && !schema.pattern.includes('\\p')
    return mostly(fitting ? fc.stringMatching(new RegExp(schema.pattern)) : awkwardText)
  }
  if (schema.type !== 'object') return anything
  const fields = Object.entries(schema.properties).map(([name, field]) => [
    name,
    near(field, known, name),
  ])
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] })
}

/** An admin with a lobby, a game in play and a board, and someone for them to act on. */
async function prepare() {
  const [user, other] = [await server.admin(), await server.guest()]
  const create = (start) =>
    user.http.games.create.mutate({
      requestId: randomUUID(),
      seats: [{ name: 'Ana' }, { name: 'Bo' }],
      start,
    })
  const [lobby, playing] = [await create(false), await create(true)]
  await user.http.games.contribute.mutate({ code: playing.code, randomness: '0'.repeat(64) })
  const saved = await user.http.boards.save.mutate({
    requestId: randomUUID(),
    board: { size: 20 },
    rules: {},
  })
  const known = {
    board: fc.oneof(board, awkwardText),
    rules,
    requestId: fc.uuid(),
    name: fc.oneof(fc.constant('Cy'), awkwardText),
    code: fc.constantFrom(lobby.code, playing.code),
    id: fc.constantFrom(saved.id, other.id),
  }
  return { user, known }
}

test.each(procedures)(
  '$path gives a result or a clear refusal for any input',
  async ({ path, type, schema }) => {
    const { user, known } = await prepare()
    const inputs = near(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), known)
    const headers = { ...bearer(user), 'content-type': 'application/json' }

    await fc.assert(
      fc.asyncProperty(mostly(inputs), async (input) => {
        const body = JSON.stringify(input)
        const url = `${server.url}/trpc/${path}`
        const response = await (type === 'query'
          ? fetch(`${url}?input=${encodeURIComponent(body)}`, { headers })
          : fetch(url, { method: 'POST', headers, body }))
        const { error } = await response.json()
        expect(response.status, error?.message).toBeLessThan(500)
        if (!response.ok) expect(error.data.refusal.message).toMatch(/\w/)
      }),
      settings,
    )
  },
)
