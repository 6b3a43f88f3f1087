import { setTimeout as sleep } from 'node:timers/promises'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { GAME_LIMITS, hasEnded, viewOf } from '@ladders/protocol'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { follow, playOn, refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0, clockSecondMs: 30 })
const { east, west } = cluster
const { prisma } = east.platform.database
afterAll(() => cluster.close())

const eitherDie = { dice: { count: 2, sides: 6 }, choose: 'die', finish: 'pass' }
const twoAndMinusTwo = {
  board: { size: 30, jumps: [{ from: 2, to: 10 }] },
  rules: { dice: { faces: [2] }, choose: 'direction' },
}

/** A game in which both are on square 10, and Ana's roll 2 offers 2 and -2. */
async function withOpenChoice() {
  const seated = await cluster.game(twoAndMinusTwo)
  const { code, ana, bo } = seated
  await ana.ws.games.roll.mutate({ code, index: 0 })
  await bo.ws.games.roll.mutate({ code, index: 1 })
  const opened = await ana.ws.games.roll.mutate({ code, index: 2 })
  await Promise.all([ana, bo].map(({ game }) => game.until(({ openRoll }) => openRoll)))
  return { ...seated, opened, roll: { code, index: 2 } }
}

const counting = (length) => Array.from({ length }, (_, at) => at + 1)

test('a game with choices is stored, read, resumed from any version and verified', async () => {
  const { code, ana, bo } = await cluster.game({ board: { size: 40, jumps: [] }, rules: eitherDie })
  const [end] = await Promise.all([playOn(ana), playOn(bo)])
  expect(ana.game.versions).toEqual(counting(end.version))
  for (const { faces, step, chosenBy } of end.turns) {
    const choice = faces[0] === faces[1] ? [undefined, undefined] : [Math.max(...faces), 'player']
    expect([step, chosenBy]).toEqual(choice)
  }
  const where = { game: { code } }
  const rows = await Promise.all(
    ['turn', 'decision', 'gameChange'].map((table) => prisma[table].findMany({ where })),
  )
  expect(
    rows
      .flat()
      .map(({ version }) => version)
      .sort((a, b) => a - b),
  ).toEqual(counting(end.version))
  expect(viewOf(await ana.http.games.get.query({ code }))).toEqual(end)
  expect((await follow(ana, code)).view).toEqual(end)

  const { file } = unwrap(verifyGame(await bo.http.games.export.query({ code })))
  expect(file.version).toBe(2)
  expect(file.turns.map(({ step, chosenBy }) => [step, chosenBy])).toEqual(
    end.turns.map(({ step, chosenBy }) => [step, chosenBy]),
  )
})

test('the roll is stored before the choice, shown to all, and the same when asked again', async () => {
  const { code, ana, bo, opened, roll } = await withOpenChoice()
  expect(opened).toMatchObject({
    type: 'decision',
    kind: 'choose',
    index: 2,
    faces: [2],
    by: 'player',
  })
  expect(await prisma.decision.findMany({ where: { game: { code } } })).toMatchObject([
    { index: 2, seat: 0, version: opened.version },
  ])
  expect(await west.connect(ana).http.games.roll.mutate(roll)).toEqual(opened)
  const onlooker = await west.guest()
  const views = [
    bo.game.view,
    (await follow(onlooker, code)).view,
    viewOf(await onlooker.http.games.get.query({ code })),
  ]
  for (const { state, openRoll, turns } of views) {
    expect(state.decision.options.map(({ to }) => to)).toEqual([12, 8])
    expect({ type: 'decision', ...openRoll }).toEqual(opened)
    expect(turns).toHaveLength(2)
  }
})

test('a subscriber who left during one choice resumes during the next', async () => {
  const { code, ana, bo, opened, roll } = await withOpenChoice()
  const before = bo.game.view
  bo.game.stop()
  await ana.ws.games.choose.mutate({ ...roll, step: -2 })
  await bo.ws.games.roll.mutate({ code, index: 3 })
  const { view, versions } = await follow(bo, code, before)
  expect(versions).toEqual([opened.version + 1, opened.version + 2])
  expect(view).toMatchObject({ state: { squares: [8, 10], seat: 1 }, openRoll: { index: 3 } })
})

test('a backlog that comes in parts may be cut between a roll and its choice', async () => {
  const { rollsInReply } = GAME_LIMITS
  const { code, ana, roll } = await withOpenChoice()
  await ana.ws.games.choose.mutate({ ...roll, step: 2 })
  const { id, version } = await prisma.game.findUnique({ where: { code } })
  // Both go forth and back, in rows as a server would write them, with a roll on the cut.
  const first = version % 2 ? version + 1 : version + 2
  if (first > version + 1) await ana.ws.games.configure.mutate({ code, options: { hints: true } })
  const rows = counting(rollsInReply / 2 + 10).map((n) => ({
    gameId: id,
    index: n + 2,
    seat: n % 2,
    faces: [2],
    by: 'player',
    at: new Date(),
    version: first + 2 * (n - 1),
  }))
  const turns = rows.slice(0, -1).map((row, at) => ({
    ...row,
    version: row.version + 1,
    from: 0,
    landed: 0,
    to: 0,
    step: at & 2 ? 2 : -2,
    chosenBy: 'player',
  }))
  const last = rows.at(-1)
  await prisma.$transaction([
    prisma.decision.createMany({ data: rows.map((row) => ({ ...row, kind: 'choose' })) }),
    prisma.turn.createMany({ data: turns }),
    prisma.game.update({
      where: { id },
      data: { version: last.version, rolls: last.index, choiceLimit: 5000 },
    }),
  ])
  await ana.ws.games.get.query({ code, from: 0 })
  const late = await follow(await east.guest(), code)
  await late.until((view) => view.version === last.version)
  expect(late.events[0]).toMatchObject({
    partial: true,
    game: { openRoll: { version: rollsInReply } },
  })
  expect(late.versions).toEqual(counting(last.version))
  expect(late.view).toMatchObject({ mismatch: null, openRoll: { index: last.index } })
  await east.services.games.stop(code)
})

test('of two tabs that choose differently the first stands, and both are told which', async () => {
  const { code, ana, bo, roll } = await withOpenChoice()
  const tabs = [ana.ws, west.connect(ana).http]
  const replies = await Promise.all(
    counting(20).map((n) => tabs[n % 2].games.choose.mutate({ ...roll, step: n % 2 ? 2 : -2 })),
  )
  for (const reply of replies) expect(reply).toEqual(replies[0])
  expect(
    await prisma.turn.findMany({ where: { game: { code }, index: { gte: 2 } } }),
  ).toMatchObject([{ step: replies[0].step }])
  // Even once the next choice is open, a retry reaches only its own roll.
  await bo.ws.games.roll.mutate({ code, index: 3 })
  await bo.ws.games.choose.mutate({ code, index: 3, step: 2 })
  await ana.ws.games.roll.mutate({ code, index: 4 })
  expect(await ana.ws.games.choose.mutate({ ...roll, step: -replies[0].step })).toEqual(replies[0])
  expect(await ana.ws.games.roll.mutate(roll)).toEqual(replies[0])
  expect((await ana.ws.games.get.query({ code })).openRoll).toMatchObject({ index: 4 })
})

test('a choice that cannot be made is refused, and the open one stays as it is', async () => {
  const { code, ana, bo, opened, roll } = await withOpenChoice()
  const refusal = ({ ws }, input) =>
    refusalOf(ws.games.choose.mutate({ ...roll, step: 2, ...input }))
  expect(await refusal(ana, { step: 4 })).toMatchObject({
    code: 'invalid-step',
    params: { steps: [2, -2] },
  })
  expect((await refusal(bo)).code).toBe('not-your-turn')
  expect((await refusal(ana, { index: 0 })).code).toBe('no-choice')
  expect((await refusal(ana, { index: 3 })).code).toBe('turn-not-reached')
  expect((await ana.ws.games.get.query({ code })).version).toBe(opened.version)
})

test('a choice that races the clock gives one turn, and the reply says whose it was', async () => {
  const makers = await Promise.all(
    [0, 130, 145, 150, 155, 600].map(async (delay) => {
      const { code, ana, bo, roll } = await withOpenChoice()
      const { games } = east.services
      const player = { userId: ana.id, address: '' }
      const clocked = games.configure(player, code, { options: { clockSeconds: 5 } })
      if (delay > 0) await clocked.then(() => sleep(delay))
      if (delay === 600) await bo.game.until(({ turns }) => turns[2])
      const reply = unwrap(await west.services.games.choose(player, code, roll.index, -2))
      const { turns } = await bo.game.until(({ turns }) => turns[2])
      await games.stop(code)
      expect(turns[2]).toMatchObject({ by: 'player', step: reply.step, chosenBy: reply.chosenBy })
      expect(reply.step).toBe(reply.chosenBy === 'clock' ? 2 : -2)
      return reply.chosenBy
    }),
  )
  expect(makers.at(-1)).toBe('clock')
})

test('a choice and a stop that race take one version each, or the choice is refused', async () => {
  for (let round = 0; round < 6; round++) {
    const { code, ana, bo } = await withOpenChoice()
    const calls = [
      () => east.services.games.choose({ userId: ana.id, address: '' }, code, 2, 2),
      () => west.services.games.stop(code),
    ]
    const replies = await Promise.all(
      (round % 2 ? calls.toReversed() : calls).map((call) => call()),
    )
    const chosen = replies[round % 2]
    const end = await bo.game.until(({ status }) => status === 'stopped')
    expect(chosen.error?.code ?? 'game-over').toBe('game-over')
    expect([end.turns.length, end.openRoll?.index]).toEqual(chosen.ok ? [3, undefined] : [2, 2])
    const { file } = unwrap(verifyGame(await bo.ws.games.export.query({ code })))
    expect(file.turns).toHaveLength(end.turns.length)
  }
})

test('a player who leaves with a choice open has it made for them', async () => {
  const { code, ana, bo } = await withOpenChoice()
  await ana.ws.games.leave.mutate({ code })
  const { turns } = await bo.game.until((view) => view.turns[2])
  expect(turns[2]).toMatchObject({ by: 'player', chosenBy: 'clock', step: 2 })
})

test('players who go backwards for ever are told so at the limit, and the game is played out', async () => {
  const { leastChoices } = GAME_LIMITS
  GAME_LIMITS.leastChoices = 3
  onTestFinished(() => void Object.assign(GAME_LIMITS, { leastChoices }))
  const board = { size: 8, jumps: [] }
  const { code, ana, bo } = await cluster.game({ ...twoAndMinusTwo, board })
  async function dragOn({ ws, game }) {
    for (;;) {
      const { status, state, version } = await game.until(
        (view) => hasEnded(view.status) || view.seats[view.state.seat].mine,
      )
      if (hasEnded(status)) return
      const roll = { code, index: state.rolls }
      if (!state.decision) await ws.games.roll.mutate(roll)
      else {
        await ws.games.choose.mutate({ ...roll, step: -2 }).catch((error) => {
          expect(error.data.refusal).toMatchObject({
            code: 'out-of-choices',
            message: expect.stringContaining('20 choices'),
          })
        })
      }
      await game.until((view) => view.version > version)
    }
  }
  await Promise.all([dragOn(ana), dragOn(bo)])
  const { status, choiceLimit, turns } = ana.game.view
  expect([status, choiceLimit]).toEqual(['finished', 20])
  const makers = turns.flatMap(({ seat, chosenBy }) => (seat === 0 && chosenBy) || [])
  expect(makers).toEqual([...Array(20).fill('player'), 'limit', 'limit'])
})

test('hints are off until the host turns them on', async () => {
  const { code, ana, bo } = await cluster.game({ rules: eitherDie })
  expect(bo.game.view.options.hints).toBe(false)
  const turnOn = ({ ws }) => ws.games.configure.mutate({ code, options: { hints: true } })
  expect((await refusalOf(turnOn(bo))).code).toBe('not-host')
  await turnOn(ana)
  await bo.game.until(({ options }) => options.hints)
  expect(await prisma.game.findUnique({ where: { code } })).toMatchObject({ hints: true })
})
