import type { PrismaClient } from '../../generated/client.ts'
import type { ChangeKind } from '../contract/events.ts'
import { GAME_LIMITS, type GameRefusalCode } from '../contract/game.ts'
import type { RefusedRequest, Timeline } from '../contract/timeline.ts'

export interface GameRefusedRequest extends RefusedRequest {
  readonly gameId: number
}

/** Stores refused requests, and deletes all but the latest of each of their games. */
export async function writeRefusals(
  prisma: PrismaClient,
  refusals: GameRefusedRequest[],
): Promise<void> {
  const data = refusals.map((refusal) => ({ ...refusal, at: new Date(refusal.at) }))
  await prisma.gameRefusal.createMany({ data })
  const gameIds = [...new Set(refusals.map(({ gameId }) => gameId))]
  await prisma.$executeRaw`
    DELETE FROM "GameRefusal" WHERE id = ANY (ARRAY(
      SELECT old.id FROM unnest(${gameIds}::int[]) game, LATERAL (
        SELECT id FROM "GameRefusal" WHERE "gameId" = game
        ORDER BY id DESC OFFSET ${GAME_LIMITS.storedRefusals}
      ) old))`
}

export async function readTimeline(prisma: PrismaClient, code: string): Promise<Timeline | null> {
  const game = await prisma.game.findUnique({
    where: { code },
    select: {
      changes: { omit: { gameId: true }, orderBy: { version: 'asc' } },
      refusals: { omit: { gameId: true, id: true }, orderBy: { id: 'asc' } },
    },
  })
  return (
    game && {
      changes: game.changes.map((row) => ({
        ...row,
        kind: row.kind as ChangeKind,
        at: row.at.getTime(),
      })),
      refusals: game.refusals.map((row) => ({
        ...row,
        code: row.code as GameRefusalCode,
        at: row.at.getTime(),
      })),
    }
  )
}
