import { pino } from 'pino'
import { expect, onTestFinished, test } from 'vitest'
import { readSettings } from '../operator/settings.ts'
import { createTestDatabase } from '../testing/index.ts'
import { connect, openDatabase } from './database.ts'
import { migrate, requireMigrated } from './migrations.ts'
import { isOutage } from './outage.ts'

async function open(opener) {
  const location = await createTestDatabase()
  const opened = await opener(readSettings(location.env), pino())
  onTestFinished(() => opened.close().then(location.remove))
  return opened
}

test('a refused statement disturbs neither the queries around it nor notifications', async () => {
  const database = await open(openDatabase)
  const heard = []
  await database.listen('news', { onMessage: (payload) => heard.push(payload) })
  const create = (name) => database.prisma.secret.create({ data: { name, value: '' } })
  await create('a')
  const outcomes = await Promise.allSettled(['a', 'b', 'a', 'c'].map(create))
  expect(outcomes.map(({ status }) => status === 'fulfilled')).toEqual([false, true, false, true])
  expect(isOutage(outcomes[0].reason)).toBe(false)

  await database.notify('other', 'unheard')
  await database.notify('news', "it's here")
  await expect.poll(() => heard).toEqual(["it's here"])
})

test('a migration applies once, whole or not at all, and an older release is refused', async () => {
  const first = { name: '1', checksum: 'a', sql: 'CREATE TABLE one ()' }
  const broken = { name: '2', checksum: 'b', sql: 'CREATE TABLE two (); SELECT 1 / 0' }
  const mended = { ...broken, sql: 'CREATE TABLE two ()' }
  await (await open(connect)).withClient(async (client) => {
    await expect(migrate(client, [first, broken])).rejects.toThrow('division by zero')
    await migrate(client, [first, mended])
    expect([...(await requireMigrated(client)).keys()]).toEqual(['1', '2'])
    await expect(migrate(client, [first])).rejects.toThrow('migration 2')
    await expect(migrate(client, [{ ...first, checksum: 'c' }, mended])).rejects.toThrow(
      'migration 1',
    )
  })
})
