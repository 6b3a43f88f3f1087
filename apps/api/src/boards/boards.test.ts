import { randomUUID } from 'node:crypto'
import { unwrap } from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { postAuth, refusalOf, startTestServer } from '../testing/index.ts'
import { BOARD_LIMITS } from './contract.ts'

let server: Awaited<ReturnType<typeof startTestServer>>
beforeAll(async () => {
  server = await startTestServer()
})
afterAll(() => server.close())

const small = { name: 'Small', size: 30, jumps: [{ from: 3, to: 22, label: '<b>=1+1</b>' }] }
const edited = { ...small, name: 'Edited' }
const save = (user, input = {}) =>
  user.http.boards.save.mutate({ requestId: randomUUID(), board: small, ...input })
const update = (user, { id, revision }, board = edited) =>
  user.http.boards.update.mutate({ id, revision, board })
const idsOf = async (list) => (await list.query()).boards.map(({ id }) => id)
const codeOf = async (call) => (await refusalOf(call)).code

test('a saved board keeps its rules, and anyone with the link can read it', async () => {
  const saved = await save(await server.guest(), { rules: { finish: 'bounce' } })
  const visitor = server.visitor().http.boards
  expect(saved).toMatchObject({ board: small, rules: { finish: 'bounce' }, mine: true })
  expect(await visitor.get.query({ id: saved.id })).toEqual({ ...saved, mine: false })
  expect(await idsOf(visitor.gallery)).toEqual(builtInBoardNames)
  expect(await idsOf(visitor.mine)).toEqual([])
})

test.each(['蛇と梯子 🐍', "'; --%"])('the name %j is kept', async (name) => {
  const saved = await save(await server.guest(), { board: { ...small, name } })
  expect(saved.board.name).toBe(name)
})

test('a board is checked again, with its rules', async () => {
  const ana = await server.guest()
  const jumps = [
    { from: 3, to: 3 },
    { from: 4, to: 31 },
  ]
  const invalid = await refusalOf(save(ana, { board: { size: 30, jumps } }))
  expect(invalid.faults.map(({ code }) => code)).toEqual(['jump-goes-nowhere', 'off-board'])
  expect(await codeOf(save(ana, { board: 'classic' }))).toBe('invalid-board')
  expect(await codeOf(save(ana, { board: undefined }))).toMatch(/^invalid-/)
  expect(await codeOf(save(ana, { board: { size: 401, jumps: [] } }))).toBe('board-too-large')
  expect(await codeOf(save(ana, { rules: { finnish: 'pass' } }))).toBe('invalid-rules')
  const trapped = { board: builtInBoard('classic').toJSON(), rules: { dice: { count: 2 } } }
  expect((await refusalOf(save(ana, trapped))).message).toContain('99')
  expect(await idsOf(ana.http.boards.mine)).toEqual([])
})

test('saving, editing, copying and deleting are safe to retry', async () => {
  const ana = await server.guest()
  const twice = async (call) => {
    const [first, second] = await Promise.all([call(), call()])
    expect([second, await call()]).toEqual([first, first])
    return first
  }
  const saved = await twice(() => save(ana, { requestId: 'first-save', rules: { capture: true } }))
  expect(await twice(() => update(ana, saved))).toMatchObject({ revision: 2, rules: saved.rules })
  const copyIt = () => ana.http.boards.copy.mutate({ requestId: 'first-copy', id: saved.id })
  const copy = await twice(copyIt)
  await twice(() => ana.http.boards.delete.mutate({ id: saved.id }))
  expect(await copyIt()).toEqual(copy)
  expect(await idsOf(ana.http.boards.mine)).toEqual([copy.id])
})

test('of two edits from one revision, one is kept and the other is told', async () => {
  const ana = await server.guest()
  const saved = await save(ana)
  const names = ['Phone', 'Laptop']
  const edits = await Promise.allSettled(
    names.map((name) => update(ana, saved, { ...small, name })),
  )
  const kept = await ana.http.boards.get.query({ id: saved.id })
  expect(edits[names.indexOf(kept.board.name)].status).toBe('fulfilled')
  expect(edits.flatMap(({ reason }) => reason?.data.refusal.code ?? [])).toEqual(['board-changed'])
})

test('others can copy a board but not change or delete it', async () => {
  const saved = await save(await server.guest(), { requestId: 'same-request' })
  const bo = await server.guest()
  for (const id of [saved.id, 'classic']) {
    expect(await codeOf(update(bo, { id, revision: 1 }))).toBe('not-owner')
    expect(await codeOf(bo.http.boards.delete.mutate({ id }))).toBe('not-owner')
  }
  const copy = await bo.http.boards.copy.mutate({ requestId: 'same-request', id: saved.id })
  await update(bo, copy)
  expect((await bo.http.boards.get.query({ id: saved.id })).board).toEqual(small)
})

test('editing or deleting a board never changes a game made from it', async () => {
  const [ana, bo] = [await server.guest(), await server.guest()]
  const saved = await save(ana, { rules: { finish: 'bounce' } })
  const { code } = await bo.http.games.create.mutate({
    requestId: randomUUID(),
    seats: [{ name: 'Bo' }],
    board: { id: saved.id },
  })
  await update(ana, saved)
  await ana.http.boards.delete.mutate({ id: saved.id })
  expect(await bo.http.games.get.query({ code })).toMatchObject({
    board: small,
    rules: saved.rules,
  })
})

test('the gallery shows only the revision that an admin featured', async () => {
  const { boards } = server.services
  const ana = await server.guest()
  const saved = await save(ana)
  unwrap(await boards.moderate(saved.id, { featured: true, revision: 1 }))
  await update(ana, saved, small)
  expect(await idsOf(ana.http.boards.gallery)).toContain(saved.id)

  await update(ana, saved)
  expect(await idsOf(ana.http.boards.gallery)).not.toContain(saved.id)
  const late = await boards.moderate(saved.id, { featured: true, revision: 1 })
  expect(late.error.code).toBe('board-changed')
})

test('a hidden board stays with its owner, and cannot be seen, played or copied', async () => {
  const { boards } = server.services
  const [ana, bo] = [await server.guest(), await server.guest()]
  const saved = await save(ana)
  const { id } = saved
  await boards.moderate(id, { featured: true })
  expect(unwrap(await boards.moderate(id, { hidden: true })).featured).toBe(false)
  expect((await boards.moderate(id, { featured: true })).error.code).toBe('board-hidden')
  expect((await update(ana, saved)).hidden).toBe(true)

  const requestId = randomUUID()
  const play = ana.http.games.create.mutate({ requestId, seats: [{ name: 'Ana' }], board: { id } })
  expect(await codeOf(play)).toBe('board-not-found')
  expect(await codeOf(bo.http.boards.get.query({ id }))).toBe('board-not-found')
  expect(await codeOf(ana.http.boards.copy.mutate({ requestId, id }))).toBe('board-hidden')
  expect((await boards.review({ only: 'hidden' })).boards.map((board) => board.id)).toEqual([id])
})

test('admins find a board by its id or by part of its name', async () => {
  const { id } = await save(await server.guest(), { board: { ...small, name: '100% Élan' } })
  for (const search of [id, 'élan', '0% É']) {
    expect((await server.services.boards.review({ search })).boards).toMatchObject([{ id }])
  }
  expect((await server.services.boards.review({ search: '1%n' })).boards).toEqual([])
})

test('a full shelf refuses one more, yet takes over all of a guest’s boards', async () => {
  const [ana, guest] = [await server.account(), await server.guest()]
  const row = { ownerId: ana.id, format: 1, board: small, rules: {}, searchName: '' }
  await server.platform.database.prisma.savedBoard.createMany({
    data: Array.from({ length: BOARD_LIMITS.boards - 1 }, (_, n) => ({ id: `old-${n}`, ...row })),
  })
  const last = await Promise.allSettled([save(ana), save(ana), save(ana)])
  const refusals = last.flatMap(({ reason }) => reason?.data.refusal.code ?? [])
  expect(refusals).toEqual(['too-many-boards', 'too-many-boards'])

  const brought = await save(guest)
  await postAuth(
    server.url,
    'sign-in/email',
    { email: ana.email, password: ana.password },
    guest.token,
  )
  const ids = new Set()
  for (let cursor: number | null | undefined; cursor !== null; ) {
    const page = await ana.http.boards.mine.query({ cursor })
    for (const { id } of page.boards) ids.add(id)
    cursor = page.cursor
  }
  expect(ids.size).toBe(BOARD_LIMITS.boards + 1)
  expect((await update(ana, brought)).mine).toBe(true)
})
