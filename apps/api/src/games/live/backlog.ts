import { GAME_LIMITS } from '@ladders/protocol'
import { applyHistory, type FullGame, UNPLAYED } from '@ladders/protocol/commands'
import type { PrismaClient } from '../../generated/client.ts'
import { readHistories } from '../store/history-reads.ts'
import { type TrackedEvent, trackedAt } from './feed.ts'
import { type GameDescriber, updateFor } from './subscribers.ts'

const PART = GAME_LIMITS.rollsInReply

/** Whether a subscriber who has some version has missed more than one update may hold. */
export function isFarBehind({ version }: FullGame, after: number): boolean {
  return version - after > PART
}

/**
 * What a subscriber who is far behind has missed, in parts, up to a version that is near, which it
 * returns. Each part shows the game as paused at its last roll, so any client can fold it.
 */
export async function* backlogOf(
  { prisma, describer }: { readonly prisma: PrismaClient; readonly describer: GameDescriber },
  game: FullGame,
  userId: string,
  after: number,
): AsyncGenerator<TrackedEvent, number> {
  const { code, version: known, state } = game
  const head = { ...game, status: state ? 'paused' : 'lobby', endedAt: null } as const
  let past: FullGame = { ...head, ...UNPLAYED, version: 0 }
  while (isFarBehind(game, past.version)) {
    const [from, until] = [past.version, past.version + PART]
    const request = { code, after: from, until, known }
    const history = (await readHistories(prisma, [request], async () => game.questions!.list))[0]!
    past = applyHistory(past, { ...history, head: { ...head, version: until } })
    if (until <= after) continue
    const update = updateFor(describer, past, userId, Math.max(from, after), history)
    yield trackedAt(until, { ...update, partial: true })
  }
  return past.version
}
