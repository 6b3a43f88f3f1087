import { MAX_PLAYERS } from '@ladders/engine'
import { GAME_LIMITS, type RefusedRequest } from '@ladders/protocol'
import type { PrismaClient } from '../../generated/client.ts'

export interface GameRefusedRequest extends RefusedRequest {
  readonly gameId: number
}

/**
 * Stores refused requests, and deletes all but the latest of each seat in their games. Where many
 * seats have come and gone, those with the most refusals give up theirs first.
 */
export async function writeRefusals(
  prisma: PrismaClient,
  refusals: GameRefusedRequest[],
): Promise<void> {
  const data = refusals.map((refusal) => ({ ...refusal, at: new Date(refusal.at) }))
  await prisma.gameRefusal.createMany({ data })
  const { storedRefusals } = GAME_LIMITS
  const gameIds = [...new Set(refusals.map(({ gameId }) => gameId))]
  await prisma.$executeRaw`
    DELETE FROM "GameRefusal" WHERE id = ANY (ARRAY(
      SELECT id FROM (
        SELECT id, by_seat, row_number() OVER (PARTITION BY "gameId" ORDER BY by_seat, id DESC) AS by_game
        FROM (
          SELECT id, "gameId",
            row_number() OVER (PARTITION BY "gameId", "seatId" ORDER BY id DESC) AS by_seat
          FROM "GameRefusal" WHERE "gameId" = ANY (${gameIds}::int[])
        ) seats
      ) games
      WHERE by_seat > ${storedRefusals} OR by_game > ${(MAX_PLAYERS + 1) * storedRefusals}))`
}
