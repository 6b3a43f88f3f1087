import { randomUUID } from 'node:crypto'
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { verifyGame } from '@ladders/fair-dice'
import { viewOf } from '@ladders/protocol'
import { pino } from 'pino'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { connect } from '../database/database.ts'
import { migrate, readMigrations } from '../database/migrations.ts'
import { readSettings } from '../operator/settings.ts'
import {
  begin,
  createEmbeddedDatabase,
  createTestDatabase,
  follow,
  playOn,
  rollAndAnswer,
  runBuilt,
  startRace,
  startTestServer,
} from '../testing/index.ts'
import { backUp } from './back-up.ts'
import { dataTables } from './format.ts'
import { restore } from './restore.ts'

const folder = mkdtempSync(join(tmpdir(), 'ladders-backup-'))
afterAll(() => rmSync(folder, { recursive: true }))
const newFile = () => join(folder, randomUUID())

async function temporary(create) {
  const database = await create()
  onTestFinished(database.remove)
  return database
}

async function withClient({ env }, work) {
  const connections = await connect(readSettings(env), pino())
  return connections.withClient(work).finally(connections.close)
}

const command = ({ env }, ...words) => runBuilt('backup/command.js', env, ...words)

// A restore migrates and loads in one transaction, in which PostgreSQL 15 cannot use an added value.
test('no migration adds a value to an enum, in place of making the type anew', async () => {
  const adding = (await readMigrations()).filter(({ sql }) => /ADD VALUE/i.test(sql))
  expect(adding.map(({ name }) => name)).toEqual([])
})

// Under `pnpm test:postgres` this is the move from the embedded database to a server.
test('a game backed up in mid-play goes on in the restored database, and verifies', async () => {
  const [source, target] = [
    await temporary(createEmbeddedDatabase),
    await temporary(createTestDatabase),
  ]
  const before = await startTestServer({ database: source })
  const guest = await before.guest()
  const seats = [{ name: 'Añá "🐍", \\ (x)' }, { name: 'NULL' }]
  const { code } = await guest.http.games.create.mutate({
    requestId: randomUUID(),
    seats,
    start: true,
  })
  await guest.http.games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  for (let index = 0; index < 5; index++) await guest.http.games.roll.mutate({ code, index })
  const game = await guest.http.games.get.query({ code })
  const quiz = await guest.http.games.create.mutate({
    requestId: randomUUID(),
    seats,
    rules: { ask: 'rolls' },
    start: true,
  })
  const roll = { code: quiz.code, index: 0 }
  await guest.http.games.contribute.mutate({ code: quiz.code, randomness: 'ab'.repeat(32) })
  await guest.http.games.roll.mutate(roll)
  const answered = await guest.http.games.answer.mutate({ ...roll, given: seats[0].name })
  const asked = await guest.http.games.roll.mutate({ ...roll, index: 1 })
  const file = newFile()
  expect((await command(source, 'backup', file)).stdout).toContain(source.env.DATA_DIR)
  await expect(command(source, 'restore', file)).rejects.toThrow('Another process is using')
  await before.close()

  expect(statSync(file).mode & 0o777).toBe(0o600)
  await command(target, 'restore', file)

  const after = await startTestServer({ database: target })
  const { games } = after.connect(guest).ws
  expect(await games.get.query({ code })).toMatchObject({ seats, turns: game.turns })
  for (let index = 5; !(await games.roll.mutate({ code, index })).secret; index++);
  expect(
    verifyGame(await games.export.query({ code }), { commitment: game.commitment }).error,
  ).toBeUndefined()
  expect(await games.roll.mutate(roll)).toEqual(answered)
  expect(await games.roll.mutate({ ...roll, index: 1 })).toEqual(asked)
  await games.create.mutate({ requestId: randomUUID(), seats })
  await after.close()
}, 180_000)

test('a race backed up in mid-play keeps its report and its open questions', async () => {
  const [source, target] = [
    await temporary(createEmbeddedDatabase),
    await temporary(createTestDatabase),
  ]
  const before = await startTestServer({ database: source })
  const { code, teacher, pupils } = await startRace([before])
  await rollAndAnswer(pupils[0], code, 0, 'Añá "🐍", \\ (x)')
  const { me } = await pupils[1].ws.races.roll.mutate({ code, number: 0 })
  const { version: _, ...report } = await teacher.http.races.report.query({ code })
  await before.close()
  const file = newFile()
  await command(source, 'backup', file)
  await command(target, 'restore', file)

  const after = await startTestServer({ database: target })
  expect(await after.connect(teacher).http.races.report.query({ code })).toMatchObject(report)
  const { marked } = await rollAndAnswer(after.connect(pupils[1]), code, 0)
  expect(marked.question).toEqual(me.open.question)
  await after.close()
}, 180_000)

test('a game backed up with a choice open keeps that roll, its past choices and its bots', async () => {
  const [source, target] = [
    await temporary(createEmbeddedDatabase),
    await temporary(createTestDatabase),
  ]
  const tuning = { games: { pace: 0 } }
  const before = await startTestServer({ database: source, tuning })
  const guest = await before.guest()
  const { code } = await guest.http.games.create.mutate({
    requestId: randomUUID(),
    seats: [{ name: 'Ana' }, { bot: true, level: 'perfect' }],
    board: { size: 30, jumps: [] },
    rules: { dice: { faces: [2, 3] }, choose: 'direction', finish: 'pass' },
    options: { hints: true },
    start: true,
  })
  const ana = { ...guest, game: await follow(guest, code) }
  await begin(ana)
  await playOn(ana, 6)
  const opened = await guest.http.games.roll.mutate({ code, index: 6 })
  const left = viewOf(await guest.http.games.get.query({ code }))
  expect(left.turns.slice(4).map(({ chosenBy }) => chosenBy)).toEqual(['player', 'bot'])
  await before.close()
  const file = newFile()
  await withClient(source, (client) => backUp(client, file))
  await withClient(target, async (client) => restore(client, file, await readMigrations()))

  const after = await startTestServer({ database: target, tuning })
  onTestFinished(after.close)
  const again = after.connect(guest)
  const game = await follow(again, code)
  const { turns, state, openRoll, choiceLimit } = left
  expect(game.view).toMatchObject({ turns, state, openRoll, choiceLimit })
  expect(game.view).toMatchObject({ options: { hints: true }, seats: [{}, { level: 'perfect' }] })
  expect(await again.ws.games.roll.mutate({ code, index: 6 })).toEqual(opened)
  const step = -opened.faces[0]
  await again.ws.games.choose.mutate({ code, index: 6, step })
  await playOn({ ...again, game })
  const verified = verifyGame(await again.ws.games.export.query({ code }), {
    commitment: left.commitment,
  })
  expect(verified.value?.file.turns[6]).toMatchObject({ faces: opened.faces, step })
}, 180_000)

test('a backup made during writes and checkpoints is one moment of the database', async () => {
  const [source, target] = [
    await temporary(createTestDatabase),
    await temporary(createTestDatabase),
  ]
  const file = newFile()
  await withClient(source, async (client) => {
    await migrate(client, await readMigrations())
    await client.query(
      `INSERT INTO "Secret" SELECT n, repeat('0', 99) FROM generate_series(1, 3000) n`,
    )
    // Each step rewrites every row, so a mixture of two moments would hold two values.
    const take = (step) => client.query('UPDATE "Secret" SET value = lpad($1, 99)', [step])
    await take(1)
    let done = false
    const backup = command(source, 'backup', file).finally(() => {
      done = true
    })
    for (let step = 2; !done; step++) {
      await take(step)
      if (step % 5 === 0) await client.query('VACUUM "Secret"')
      // Each can spoil one copy, and a backup gives up after five.
      if ([20, 40, 80].includes(step)) await client.query('CHECKPOINT')
      await sleep(20)
    }
    await backup
  })
  await command(target, 'restore', file)
  const { rows } = await withClient(target, (client) =>
    client.query('SELECT value::int AS step, count(*)::int FROM "Secret" GROUP BY 1'),
  )
  expect(rows).toEqual([{ step: expect.toSatisfy((step) => step > 0), count: 3000 }])
  expect(readdirSync(folder).filter((name) => name.includes('partial'))).toEqual([])
}, 180_000)

test('a backup of a folder with no database says so, and makes none', async () => {
  const env = { DATA_DIR: newFile() }
  await expect(command({ env }, 'backup', newFile())).rejects.toThrow(
    `There is no database in ${env.DATA_DIR}`,
  )
  expect(existsSync(env.DATA_DIR)).toBe(false)
})

const older = {
  name: '1',
  checksum: 'a',
  sql: `CREATE TABLE b (id serial PRIMARY KEY, whole json, at timestamptz, bytes bytea, list text[]);
    CREATE TABLE a (b int REFERENCES b, twice int GENERATED ALWAYS AS (b * 2) STORED)`,
}
const newer = { name: '2', checksum: 'b', sql: 'ALTER TABLE b ADD added int DEFAULT 7' }

test('a later release restores every value exactly, and a damaged file changes nothing', async () => {
  const [file, cut, again] = [newFile(), newFile(), newFile()]
  await withClient(await temporary(createTestDatabase), async (client) => {
    await expect(backUp(client, file)).rejects.toThrow('empty')
    await migrate(client, [older])
    await client.query(`INSERT INTO b (whole, at, bytes, list) VALUES
      ('null', '2030-01-02 03:04:05.678901+09', '\\x00ff', ARRAY['', NULL, E'"\\n,']), (NULL, NULL, '', '{}');
      INSERT INTO a SELECT 1 FROM generate_series(1, 2500)`)
    expect(await backUp(client, file)).toBe(2502)
    await expect(backUp(client, file)).rejects.toThrow('already exists')
  })
  writeFileSync(cut, readFileSync(file).subarray(0, -4))

  await withClient(await temporary(createTestDatabase), async (client) => {
    await expect(restore(client, cut, [older])).rejects.toThrow('is damaged')
    await expect(restore(client, newFile(), [older])).rejects.toThrow('ENOENT')
    await expect(restore(client, file, [])).rejects.toThrow('this release lacks')
    await restore(client, file, [older, newer])
    await expect(restore(client, file, await readMigrations())).rejects.toThrow('already in use')

    await backUp(client, again)
    expect(gunzipSync(readFileSync(again))).toEqual(gunzipSync(readFileSync(file)))
    await migrate(client, [older, newer])
    const { rows } = await client.query('INSERT INTO b DEFAULT VALUES RETURNING id, added')
    expect(rows).toEqual([{ id: 3, added: 7 }])
    await expect(client.query('INSERT INTO a VALUES (99)')).rejects.toThrow('foreign key')
  })
})

test("another program's tables are never emptied, and do not keep a backup from restoring", async () => {
  const file = newFile()
  await withClient(await temporary(createTestDatabase), async (client) => {
    await client.query("CREATE TABLE marks AS SELECT 'Ana' AS pupil")
    await migrate(client, [older])
    await client.query('INSERT INTO b DEFAULT VALUES')
    await backUp(client, file)
  })
  await withClient(await temporary(createTestDatabase), async (client) => {
    await client.query("CREATE TABLE b AS SELECT 'Bo' AS pupil")
    await expect(migrate(client, [older])).rejects.toThrow(/^Another program's.*"b".*its own\.$/)
    await client.query('ALTER TABLE b RENAME TO register')
    await expect(restore(client, file, [older])).rejects.toThrow('it has the table register')
    expect((await client.query('TABLE register')).rows).toEqual([{ pupil: 'Bo' }])

    await client.query('DROP TABLE register')
    expect(await restore(client, file, [older])).toEqual({ rows: 1, leftOut: ['marks'] })
  })
})

test('a password reset that finds an empty database leaves it fit to restore into', async () => {
  const database = await temporary(createTestDatabase)
  const reset = runBuilt('admin/reset-password.js', database.env, 'ana@example.org')
  await expect(reset).rejects.toThrow('That database is empty')
  expect((await withClient(database, dataTables)).size).toBe(0)
})
