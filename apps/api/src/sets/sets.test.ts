import { randomUUID } from 'node:crypto'
import { unwrap } from '@ladders/engine'
import { afterAll, expect, test } from 'vitest'
import { postAuth, refusalOf, startTestServer } from '../testing/index.ts'
import { SET_LIMITS } from './contract.ts'

const server = await startTestServer()
afterAll(() => server.close())
const { prisma } = server.platform.database
const { questions: service } = server.services

const fresh = () => [{ text: `Is <b>${randomUUID()}</b> 🐍?`, answers: ['ya'] }]
const many = (count, length) =>
  Array.from({ length: count }, () => ({ text: randomUUID().padEnd(length, 'x'), answers: ['1'] }))
const save = (user, input = {}) =>
  user.http.sets.save.mutate({
    requestId: randomUUID(),
    name: 'Quiz',
    questions: fresh(),
    ...input,
  })
const update = (user, { id, revision, name }, questions = fresh()) =>
  user.http.sets.update.mutate({ id, revision, name, questions })
const get = (user, id) => user.http.sets.get.query({ id })
const copy = (user, id) => user.http.sets.copy.mutate({ requestId: randomUUID(), id })
const share = (user, id, shared = true) => user.http.sets.share.mutate({ id, shared })
const codeOf = async (call) => (await refusalOf(call)).code
const isStored = async ([{ text }]) =>
  (await prisma.frozenQuestions.count({ where: { json: { contains: text } } })) > 0

test('a set is its owner’s alone, even to someone who has its id', async () => {
  const [ana, bo, questions] = [await server.guest(), await server.guest(), fresh()]
  const set = await save(ana, { questions })
  expect(await get(ana, set.id)).toEqual({ ...set, questions })
  expect(set).toMatchObject({ count: 1, mine: true, shareToken: null })
  const calls = [get(bo, set.id), get(server.visitor(), set.id), copy(bo, set.id)]
  for (const code of await Promise.all([...calls, update(bo, set), share(bo, set.id)].map(codeOf)))
    expect(code).toBe('set-not-found')
  await bo.http.sets.delete.mutate({ id: set.id })
  expect((await service.freeze({ set: set.id }, bo.id)).error.code).toBe('set-not-found')
  expect((await ana.http.sets.mine.query()).sets).toEqual([set])
  expect((await bo.http.sets.mine.query()).sets).toEqual([])
})

test('a shared link reads, copies and plays a set, until it is withdrawn', async () => {
  const [ana, bo, questions] = [await server.guest(), await server.guest(), fresh()]
  const set = await save(ana, { questions })
  const token = await share(ana, set.id)
  expect(await share(ana, set.id)).toBe(token)
  const seen = await get(server.visitor(), token)
  expect(seen).toEqual({ ...set, id: token, mine: false, questions })
  expect(await codeOf(update(bo, seen))).toBe('not-owner')
  expect(await codeOf(bo.http.sets.delete.mutate({ id: token }))).toBe('not-owner')
  expect(unwrap(await service.freeze({ set: token }, bo.id)).name).toBe('Quiz')
  const copied = await copy(bo, token)

  expect(await share(ana, set.id, false)).toBeNull()
  expect(await codeOf(get(bo, token))).toBe('set-not-found')
  expect(await share(ana, set.id)).not.toBe(token)
  await ana.http.sets.delete.mutate({ id: set.id })
  expect(await get(bo, copied.id)).toMatchObject({ questions, shareToken: null })
})

test('a retry does nothing more, and of two edits of one revision the second is refused', async () => {
  const [ana, requestId, questions] = [await server.guest(), randomUUID(), fresh()]
  const [set, again] = await Promise.all([save(ana, { requestId }), save(ana, { requestId })])
  expect(again).toEqual(set)
  const edited = await update(ana, set, questions)
  expect(await update(ana, set, questions)).toEqual(edited)
  expect(await codeOf(update(ana, set))).toBe('set-changed')
  const racing = await Promise.allSettled([update(ana, edited), update(ana, edited)])
  expect(racing.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
})

test('faults are listed by question, and a name is kept or refused', async () => {
  const ana = await server.guest()
  const questions = [...fresh(), { text: 'Pick', options: ['a', 'b'], answers: ['c'] }]
  const { code, faults } = await refusalOf(save(ana, { questions }))
  expect([code, faults.map(({ index }) => index)]).toEqual(['invalid-questions', [1]])
  for (const name of [' ', 'a\0', 'x'.repeat(SET_LIMITS.nameLength + 1)])
    expect(await codeOf(save(ana, { name }))).toBe('invalid-input')
  expect((await save(ana, { name: " أسئلة  '; --% " })).name).toBe("أسئلة '; --%")
})

test('frozen questions outlast an edit and a deletion, and others go at once', async () => {
  const [ana, played, unplayed, last] = [await server.guest(), fresh(), fresh(), fresh()]
  const set = await save(ana, { questions: played })
  const { key } = unwrap(await service.freeze({ set: set.id }, ana.id))
  await update(ana, await update(ana, set, unplayed), last)
  await ana.http.sets.delete.mutate({ id: set.id })
  expect(await service.frozen(key)).toEqual(played)
  expect([await isStored(unplayed), await isStored(last)]).toEqual([false, false])
})

test('arithmetic is stored once, and has a name', async () => {
  const ana = await server.guest()
  const freeze = async (arithmetic) => unwrap(await service.freeze({ arithmetic }, ana.id))
  const times = await freeze({ kind: 'times', tables: [2, 5] })
  expect(times).toMatchObject({ name: 'Times tables: 2, 5', count: 24 })
  expect(await freeze({ kind: 'times', tables: [2, 5] })).toEqual(times)
  expect((await freeze({ kind: 'sums', within: 10 })).name).toBe('Sums within 10')
  expect((await freeze({ kind: 'division', tables: [3, 4] })).name).toBe('Dividing by 3 and 4')
})

test('the largest set is saved and corrected many times, within a day’s allowance', async () => {
  const [ana, questions] = [await server.guest(), many(2000, 950)]
  let set = await save(ana, { questions })
  for (let edits = 0; edits < 4; edits++)
    set = await update(ana, set, questions.with(0, fresh()[0]))
  expect((await get(ana, set.id)).questions).toHaveLength(2000)
  await copy(ana, set.id)
  expect(await codeOf(copy(ana, set.id))).toBe('allowance-spent')
  expect(await codeOf(save(ana, { questions: many(2001, 40) }))).toBe('invalid-questions')
  expect(await codeOf(save(ana, { questions: many(2000, 2000) }))).toBe('too-large')
})

test('one address can upload only so fast', async () => {
  const limited = await startTestServer({
    limits: { uploadBytesPerAddress: { burst: 100_000, perSecond: 1 } },
  })
  const ana = await limited.guest()
  await save(ana, { questions: many(200, 900) })
  expect(await codeOf(save(ana))).toBe('rate-limited')
  await limited.close()
})

test('a hidden set is seen by its owner and admins, played by nobody, and logged', async () => {
  const [ana, bo, admin] = [await server.guest(), await server.guest(), await server.admin()]
  const set = await save(ana, { name: '100% Rude' })
  const token = await share(ana, set.id)
  for (const search of [token, set.id, '0% rUDE']) {
    const { sets } = await admin.http.admin.sets.list.query({ search, only: 'shared' })
    expect(sets).toMatchObject([{ id: set.id, owner: { id: ana.id }, shareToken: null }])
  }
  await admin.http.admin.sets.hide.mutate({ id: set.id, hidden: true })
  expect(await codeOf(get(bo, token))).toBe('set-not-found')
  expect(await codeOf(copy(ana, set.id))).toBe('set-hidden')
  expect((await service.freeze({ set: set.id }, ana.id)).error.code).toBe('set-hidden')
  expect(await update(ana, set)).toMatchObject({ hidden: true })
  expect(await get(admin, set.id)).toMatchObject({ hidden: true, mine: false })
  const { entries } = await admin.http.admin.audit.query({})
  expect(entries[0]).toMatchObject({ action: 'hide-set', set: { name: '100% Rude' } })
  await admin.http.admin.sets.hide.mutate({ id: set.id, hidden: false })
  expect((await get(bo, token)).name).toBe('100% Rude')
})

test('a guest’s sets pass to their account, and go with it', async () => {
  const guest = await server.guest()
  const set = await save(guest)
  const account = await server.account(guest)
  expect((await account.http.sets.mine.query()).sets).toEqual([set])
  await postAuth(server.url, 'delete-account', { password: account.password }, account.token)
  expect(await prisma.questionSet.count({ where: { id: set.id } })).toBe(0)
})

test('one person keeps only so many sets, listed by the page', async () => {
  const ana = await server.guest()
  const { id } = await save(ana)
  const { serial: _, ...row } = await prisma.questionSet.findUnique({ where: { id } })
  const data = Array.from({ length: SET_LIMITS.sets - 1 }, (_, at) => ({ ...row, id: id + at }))
  await prisma.questionSet.createMany({ data })
  expect(await codeOf(save(ana))).toBe('too-many-sets')
  const ids = new Set()
  for (let cursor: number | null | undefined; cursor !== null; ) {
    const page = await ana.http.sets.mine.query({ cursor })
    for (const set of page.sets) ids.add(set.id)
    cursor = page.cursor
  }
  expect(ids.size).toBe(SET_LIMITS.sets)
})
