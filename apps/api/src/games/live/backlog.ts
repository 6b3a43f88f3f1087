import { tracked } from '@trpc/server'
import type { PrismaClient } from '../../generated/client.ts'
import { GAME_LIMITS } from '../contract/game.ts'
import { readHistories } from '../store/history-reads.ts'
import type { Table } from '../table.ts'
import { advance } from './advance.ts'
import { type Teller, updateEvent } from './audience.ts'
import type { TrackedEvent } from './feed.ts'

const PART = GAME_LIMITS.rollsInReply

/** Whether a subscriber who has some version has missed more than one update may hold. */
export function isFarBehind({ version }: Table, after: number): boolean {
  return version - after > PART
}

/**
 * What a subscriber who is far behind has missed, in parts, up to a version that is near, which it
 * returns. Each part shows the game as paused at its last roll, so any client can fold it.
 */
export async function* backlogOf(
  { prisma, teller }: { readonly prisma: PrismaClient; readonly teller: Teller },
  table: Table,
  userId: string,
  after: number,
): AsyncGenerator<TrackedEvent, number> {
  const { code, version: known, state } = table
  const head = { ...table, status: state ? 'paused' : 'lobby', endedAt: null } as const
  let past: Table = { ...head, version: 0, state: null }
  while (isFarBehind(table, past.version)) {
    const [from, until] = [past.version, past.version + PART]
    const history = (await readHistories(prisma, [{ code, after: from, until, known }]))[0]!
    past = advance(past, { ...history, head: { ...head, version: until } })
    if (until <= after) continue
    const update = updateEvent(teller, past, userId, Math.max(from, after), history)
    yield tracked(String(until), { ...update, partial: true })
  }
  return past.version
}
