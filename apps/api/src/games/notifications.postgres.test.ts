import { expect, onTestFinished, test, vi } from 'vitest'
import { createTestDatabase, follow, startTestServer } from '../testing/index.ts'
import { Notifier } from './live/notifier.ts'

/** Neither heartbeats nor polls come within a test, so only notifications can carry news. */
const tuning = { games: { tickMs: 600_000, pollMs: 600_000 } }

test('a lone server notifies nobody, and one that joins it hears of every change', async () => {
  const database = await createTestDatabase()
  onTestFinished(() => database.remove())
  const first = await startTestServer({ database, tuning })
  onTestFinished(first.close)
  const notify = vi.spyOn(first.platform.database, 'notify')
  const ana = await first.guest()
  const request = { requestId: crypto.randomUUID(), seats: [{ name: 'Ana' }] }
  const { code } = await ana.ws.games.create.mutate(request)
  const addBot = () => ana.ws.games.addBot.mutate({ code, requestId: crypto.randomUUID() })
  await addBot()
  expect(notify).not.toHaveBeenCalled()

  const noted = vi.spyOn(Notifier.prototype, 'noteOtherServer')
  const second = await startTestServer({ database, tuning })
  onTestFinished(second.close)
  // Each knows of the other, the first by a notification that may be late.
  await expect.poll(() => new Set(noted.mock.contexts).size).toBe(2)
  const onlooker = await follow(await second.guest(), code)
  await addBot()
  await onlooker.until(({ seats }) => seats.length === 3)
  expect(notify).toHaveBeenCalled()
})
