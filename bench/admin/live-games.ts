import { randomBytes, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { connectClient, signIn } from '@ladders/api/testing'
import { type Spread, spreadOf } from './timing.ts'

const TABLES = 20
const BETWEEN_ROLLS_MS = 400

/** Long enough that no game ends while it is being timed. */
const BOARD = { name: 'Long walk', size: 400, jumps: [] }

/** How long rolls take to be answered, in games that are played while some work goes on. */
export async function rollsDuring(url: string, work: () => Promise<unknown>): Promise<Spread> {
  const tables = await Promise.all(Array.from({ length: TABLES }, () => sitDown(url)))
  const times: number[] = []
  let working = true
  const playing = tables.map(async ({ client, code }, table) => {
    await sleep((table * BETWEEN_ROLLS_MS) / TABLES)
    for (let index = 0; working; index++) {
      const start = performance.now()
      await client.ws.games.roll.mutate({ code, index })
      times.push(performance.now() - start)
      await sleep(BETWEEN_ROLLS_MS * (0.5 + Math.random()))
    }
    await client.close()
  })
  await work()
  working = false
  await Promise.all(playing)
  return spreadOf(times)
}

async function sitDown(url: string) {
  const client = connectClient(url, (await signIn(url)).token)
  const { code } = await client.ws.games.create.mutate({
    requestId: randomUUID(),
    seats: [{ name: 'Left' }, { name: 'Right' }],
    board: BOARD,
    start: true,
  })
  await client.ws.games.contribute.mutate({ code, randomness: randomBytes(32).toString('hex') })
  return { client, code }
}
