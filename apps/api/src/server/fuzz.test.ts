import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { z } from 'zod'
import { bearer, rollAndAnswer, startTestServer } from '../testing/index.ts'
import { createAppRouter } from './features.ts'

const settings = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 40) }

const server = await startTestServer()
afterAll(() => server.close())

const router = createAppRouter(server.services, () => ({ publicUrl: null }))
const procedures = Object.entries(router._def.procedures)
  .map(([path, { _def }]) => ({ path, type: _def.type, schema: _def.inputs[0] }))
  .filter(({ schema }) => schema)

const awkwardText = fc.oneof(
  fc.constantFrom('', ' ', '\0', 'a\ud83d', '%', '\\', "'", '__proto__', '\u202e', 'ǅ'.repeat(20)),
  fc.constantFrom('٤٢', '४२', '\u200f', '٫', 'ـ'.repeat(9), '\u200d'),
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
const unprintable = fc.constant({ valueOf: 1, toString: 1 })
const anything = fc.oneof(awkwardText, awkwardNumber, unprintable, fc.jsonValue({ maxDepth: 2 }))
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
const texts = mostly(fc.array(mostly(awkwardText), { maxLength: 3 }))
const question = fc.record(
  { text: mostly(awkwardText), answers: texts, options: texts, tolerance: awkwardNumber },
  { requiredKeys: ['text', 'answers'] },
)
const rules = some({
  dice: fc.oneof(
    some({ count: awkwardNumber, sides: awkwardNumber }),
    fc.record({ faces: fc.constant([1, 2]), weights: fc.tuple(awkwardNumber, awkwardNumber) }),
  ),
  finish: mostly(fc.constant('pass')),
  capture: fc.boolean(),
  choose: mostly(fc.constantFrom('die', 'sumOrDifference', 'direction')),
  ask: fc.oneof(
    { weight: 9, arbitrary: fc.constant(undefined) },
    fc.constantFrom('jumps', 'rolls'),
  ),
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
  if (schema.type === 'number')
    return mostly(fc.oneof(awkwardNumber, fc.double({ min: 0, max: 1 })))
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

/** An input that the procedure should accept: its required fields, each with a plain value. */
function plain(schema, known, key) {
  if (known[key]) return known[key]
  const options = schema.anyOf ?? schema.oneOf
  if (options) return plain(options[0], known)
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]))
  if (schema.type === 'boolean') return fc.boolean()
  if (schema.type === 'integer')
    return fc.constantFrom(...[0, 1].map((n) => Math.max(schema.minimum, 0) + n))
  if (schema.type === 'string')
    return schema.pattern ? fc.stringMatching(new RegExp(schema.pattern)) : fc.constant('Cy')
  const fields = (schema.required ?? []).map((name) => [
    name,
    plain(schema.properties[name], known, name),
  ])
  return fc.record(Object.fromEntries(fields))
}

/** These need a secret or a moment that is not set up here, so get only as far as this refusal. */
const FURTHEST = {
  'games.claimSeat': 'invalid-token',
  'games.contribute': 'too-late',
  'races.claimSeat': 'invalid-token',
  'games.skipToEnd': 'others-racing',
  'admin.overview.lengths': 'setup-not-found',
  'invitations.check': 'invalid-invitation',
  'invitations.accept': 'invalid-invitation',
}

/** After a roll or two of its one face, a token can go either way. */
const CHOOSING = {
  board: { size: 9, jumps: [{ from: 1, to: 5 }] },
  rules: { dice: { faces: [1] }, choose: 'direction' },
}

/** An admin with a lobby, games in play, a finished one, a board, and someone to act on. */
async function prepare(path) {
  if (path.startsWith('races.')) return prepareRaces()
  const [user, other] = [await server.admin(), await server.guest()]
  const seats = [{ name: 'Ana' }, { name: 'Bo' }]
  async function create(start, setup) {
    const { games } = user.http
    const { code } = await games.create.mutate({ requestId: randomUUID(), seats, start, ...setup })
    if (start) await games.contribute.mutate({ code, randomness: '0'.repeat(64) })
    return code
  }
  const oneRoll = { board: { size: 2 }, rules: { finish: 'pass', dice: { faces: [2] } } }
  const withBot = { seats: [seats[0], { bot: true }] }
  const codes = [
    await create(false, withBot),
    await create(true),
    await create(true, oneRoll),
    await create(true, CHOOSING),
    await create(true, { rules: { ask: 'rolls' } }),
  ]
  await user.http.games.roll.mutate({ code: codes[4], index: 0 })
  // The last of these rolls leaves a choice open.
  for (const index of [0, 1, 2]) await user.http.games.roll.mutate({ code: codes[3], index })
  await user.http.games.roll.mutate({ code: codes[2], index: 0 })
  const saved = await user.http.boards.save.mutate({
    requestId: randomUUID(),
    board: { size: 20 },
    rules: {},
  })
  const questions = [{ text: '6 × 7 = ?', answers: ['42'] }]
  const set = await user.http.sets.save.mutate({ requestId: randomUUID(), name: 'Cy', questions })
  const named = {
    requestId: fc.uuid(),
    code: fc.constantFrom(...codes),
    id: fc.constantFrom(saved.id, other.id, set.id),
  }
  const awkward = {
    ...named,
    board: fc.oneof(board, awkwardText),
    rules,
    name: fc.oneof(fc.constant('Cy'), awkwardText),
    ...(path.startsWith('sets.') && { questions: fc.array(question, { maxLength: 2 }) }),
  }
  const sound = {
    ...named,
    board: fc.constant({ size: 30 }),
    rules: fc.constant({}),
    name: fc.constant('Cy'),
    ...(path.startsWith('sets.') && { questions: fc.constant(questions) }),
    seats: fc.constant(seats),
    order: fc.constant([1, 0]),
    index: fc.constantFrom(0, 2),
    step: fc.constant(-1),
    starts: fc.constant([0, 86_400_000]),
  }
  return { user, awkward, sound }
}

/** Someone who teaches a race in play and a finished one, and is a pupil with a question open in a third and a choice in a fourth. */
async function prepareRaces() {
  const [user, other] = [await server.guest(), await server.guest()]
  const questions = { arithmetic: { kind: 'sums', within: 10 } }
  async function create({ http: { races } }, pupil, setup?) {
    const { code } = await races.create.mutate({
      requestId: randomUUID(),
      questions,
      minutes: 5,
      ...setup,
    })
    await pupil.http.races.join.mutate({ code, name: 'Ana' })
    await races.start.mutate({ code })
    return code
  }
  const codes = [await create(user, other), await create(user, other), await create(other, user)]
  await rollAndAnswer(other, codes[1], 0, 'wrong')
  await user.http.races.end.mutate({ code: codes[1] })
  await user.http.races.roll.mutate({ code: codes[2], number: 0 })
  codes.push(await create(other, user, CHOOSING))
  const first = { code: codes[3], number: 0 }
  const { question } = (await user.http.races.roll.mutate(first)).me.open
  const [one, another] = question.text.match(/\d+/g).map(Number)
  await user.http.races.answer.mutate({ ...first, given: String(one + another) })
  await user.http.races.roll.mutate({ code: codes[3], number: 1 })
  const code = fc.constantFrom(...codes)
  const named = { requestId: fc.uuid(), code, missedIn: code }
  const awkward = { ...named, board: fc.oneof(board, awkwardText), rules }
  return {
    user,
    awkward,
    sound: { ...named, questions: fc.constant(questions), step: fc.constant(-1) },
  }
}

/** How a subscription starts: with something to show, or with a refusal. */
async function firstEvent({ ws }, path, input) {
  const procedure = path.split('.').reduce((parent, name) => parent[name], ws)
  const leaving = new AbortController()
  const error = await new Promise((resolve) => {
    procedure.subscribe(input, {
      signal: leaving.signal,
      onData: () => resolve(null),
      onError: resolve,
    })
  })
  leaving.abort()
  if (!error) return 'accepted'
  expect(error.data.httpStatus, error.message).toBeLessThan(500)
  return error.data.refusal.code
}

test.each(procedures)(
  '$path accepts a sound input, and gives a result or a clear refusal for any other',
  async ({ path, type, schema }) => {
    const { user, awkward, sound } = await prepare(path)
    const shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
    const headers = { ...bearer(user), 'content-type': 'application/json' }

    async function outcomeOf(input) {
      if (type === 'subscription') return firstEvent(user, path, input)
      const body = JSON.stringify(input)
      const url = `${server.url}/trpc/${path}`
      const response = await (type === 'query'
        ? fetch(`${url}?input=${encodeURIComponent(body)}`, { headers })
        : fetch(url, { method: 'POST', headers, body }))
      const { error } = await response.json()
      expect(response.status, error?.message).toBeLessThan(500)
      if (response.ok) return 'accepted'
      expect(error.data.refusal.message).toMatch(/\w/)
      return error.data.refusal.code
    }

    const wanted = FURTHEST[path] ?? 'accepted'
    const outcomes = new Set()
    for (const input of fc.sample(plain(shape, sound), { seed: settings.seed, numRuns: 30 })) {
      if (!outcomes.has(wanted)) outcomes.add(await outcomeOf(input))
    }
    expect([...outcomes]).toContain(wanted)

    // With only one field awkward, the others cannot have the call refused before that one is used.
    const oneAwkward = Object.entries(shape.properties).map(([name, field]) =>
      fc
        .tuple(plain(shape, sound), near(field, awkward, name))
        .map(([input, value]) => ({ ...input, [name]: value })),
    )
    const inputs = fc.oneof(mostly(near(shape, awkward)), fc.oneof(...oneAwkward))
    await fc.assert(
      fc.asyncProperty(inputs, async (input) => void (await outcomeOf(input))),
      settings,
    )
  },
)
