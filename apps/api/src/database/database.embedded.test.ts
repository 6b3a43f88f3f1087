import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { pino } from 'pino'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connectClient, createEmbeddedDatabase, signIn, spawnServer } from '../testing/index.ts'
import { connect, openDatabase } from './database.ts'
import { vacuumAndCheckpoint } from './embedded.ts'

async function newFolder() {
  const database = await createEmbeddedDatabase()
  onTestFinished(database.remove)
  return database.env
}

test('each commit is synced to disk before it returns', async () => {
  const database = await openDatabase({ dataDir: (await newFolder()).DATA_DIR }, pino())
  const fsync = vi.spyOn(fs, 'fsyncSync')
  syncBuiltinESMExports()
  for (const name of ['a', 'b', 'c']) {
    fsync.mockClear()
    await database.prisma.secret.create({ data: { name, value: '' } })
    expect(fsync).toHaveBeenCalled()
  }
  await database.close()
})

test('a second start is refused, and a start after SIGKILL has all that was answered', async () => {
  const env = await newFolder()
  const first = await spawnServer(env)
  await expect(spawnServer(env)).rejects.toThrow(/^Another process is using the database.*\n$/)

  const guests = []
  while (guests.length < 10) guests.push(await signIn(first.url))
  await first.stop('SIGKILL')

  const second = await spawnServer(env)
  for (const { id, token } of guests) {
    expect(await connectClient(second.url, token).http.server.me.query()).toMatchObject({ id })
  }
  expect(await second.stop('SIGTERM')).toBe(0)
})

test('upkeep frees the space of deleted rows, and checkpoints', async () => {
  const { pool, close } = await connect({ dataDir: (await newFolder()).DATA_DIR }, pino())
  await pool.query('CREATE TABLE "Old" AS SELECT generate_series(1, 5000)')
  const [, { rows }] = await pool.query('DELETE FROM "Old"; SELECT pg_current_wal_lsn() AS lsn')
  await vacuumAndCheckpoint(pool)
  const after = await pool.query(
    `SELECT pg_relation_size('"Old"')::int AS bytes, redo_lsn > $1 AS moved FROM pg_control_checkpoint()`,
    [rows[0].lsn],
  )
  expect(after.rows).toEqual([{ bytes: 0, moved: true }])
  await close()
})
