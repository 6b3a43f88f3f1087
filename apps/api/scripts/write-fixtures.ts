// Stores one of everything, and keeps it as the fixtures that every later release must open.
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type GameView, hasEnded } from '@ladders/protocol'
import type { CreateInput } from '../src/games/inputs.ts'
import {
  answerTo,
  begin,
  follow,
  RACE_QUESTIONS,
  rollAndAnswer,
  runBuilt,
  signIn,
  startTestServer,
} from '../src/testing/index.ts'

const release = process.argv[2] ?? ''
if (!/^\d+\.\d+\.\d+$/.test(release)) {
  console.error('Usage: pnpm release:fixtures VERSION, with a version such as 1.2.0')
  process.exit(2)
}
const folder = join(import.meta.dirname, '../fixtures', release)
// This throws if the folder is there, since no release's fixtures are ever rewritten.
mkdirSync(folder)
const write = (name: string, value: unknown) =>
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`)

const server = await startTestServer({ tuning: { games: { pace: 0 } } })
const account = { name: 'Admin', email: 'admin@example.org', password: 'fixture password' }
const owner = server.connect(await signIn(server.url, 'sign-up/email', account))
const { prisma } = server.platform.database
await prisma.user.update({ where: { id: owner.id }, data: { role: 'admin' } })
const { admin, boards, games, races, sets } = owner.http

const jumps = [
  { from: 3, to: 22, label: 'لطف' },
  { from: 27, to: 9 },
]
const { id, board, rules } = await boards.save.mutate({
  requestId: randomUUID(),
  board: { name: 'साँप-सीढ़ी', size: 30, columns: 6, jumps },
  rules: { dice: { count: 2, sides: 6 }, choose: 'die', finish: 'pass', ask: 'rolls' },
})
const list = { name: 'Preguntas', questions: [...RACE_QUESTIONS] }
const set = { id: (await sets.save.mutate({ requestId: randomUUID(), ...list })).id, ...list }
const questions = { set: set.id }

/** Plays until the game ends or `isDone`. Every third answer is wrong. */
async function play(setup: Partial<CreateInput>, isDone = (_: GameView) => false): Promise<string> {
  const seats = [{ name: 'Ana', token: 'cat' as const }, { name: 'ليلى' }]
  const input = { requestId: randomUUID(), seats, start: true, ...setup }
  const { code } = await games.create.mutate(input)
  const game = await follow(owner, code)
  await begin({ ...owner, game })
  while (!hasEnded(game.view.status) && !isDone(game.view)) {
    const { state, openRoll } = game.view
    const roll = { code, index: state!.rolls }
    const right = openRoll?.question && answerTo(openRoll.question.text)
    const { version } = await (right
      ? games.answer.mutate({ ...roll, given: roll.index % 3 === 2 ? 'no sé' : right })
      : openRoll
        ? games.choose.mutate({ ...roll, step: state!.decision!.options[0]!.step })
        : games.roll.mutate(roll))
    await game.until((view) => view.version >= version)
  }
  return code
}

const deciding = { board, rules: rules!, questions }
const codes = [
  await play(deciding),
  await play({}),
  await play({}, ({ turns }) => turns.length === 3),
  await play(deciding, ({ turns, openRoll }) => turns.length === 1 && !!openRoll?.question),
]
await admin.games.stop.mutate({ code: codes[2]! })

const race = await races.create.mutate({ requestId: randomUUID(), questions, minutes: 10 })
const { code } = race
const pupils = [await server.guest(), await server.guest()]
for (const [at, pupil] of pupils.entries()) {
  await pupil.http.races.join.mutate({ code, name: ['Budi', 'आशा'][at]! })
}
await races.start.mutate({ code })
for (const [at, pupil] of pupils.entries()) {
  for (const number of [0, 1, 2]) await rollAndAnswer(pupil, code, number)
  await rollAndAnswer(pupil, code, 3, at === 0 ? undefined : 'tidak tahu')
}
await races.end.mutate({ code })

async function summaryOf(code: string): Promise<object> {
  const { status, commitment, seats, turns, state } = (await follow(owner, code)).view
  const { squares, finishOrder } = state!
  return {
    code,
    ended: hasEnded(status),
    commitment,
    names: seats.map(({ name }) => name),
    tokens: seats.map(({ token }) => token),
    rolls: turns.length,
    squares,
    finishOrder,
  }
}

const marks = (await races.report.query({ code })).pupils.map((pupil) => pupil.marks)
write('contents.json', {
  account,
  board: { id, board, rules },
  set,
  games: await Promise.all(codes.map(summaryOf)),
  race: { code, marks },
})
write('game.json', await games.export.query({ code: codes[0]! }))
write('race.json', await races.export.query({ code }))
// A repository is no place for either, and a server makes them anew.
await Promise.all([prisma.session.deleteMany(), prisma.secret.deleteMany()])
const backup = join(folder, 'database.jsonl.gz')
await runBuilt('backup/command.js', server.database.env, 'backup', backup)
await server.close()
console.log(`Wrote apps/api/fixtures/${release}`)
