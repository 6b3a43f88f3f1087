import { searchNameOf } from '@ladders/protocol'
import { ERASED_NAME } from '@ladders/protocol/commands'
import type { PrismaClient } from '../../generated/client.ts'

/**
 * Erases a person from a game that cannot be loaded, or gives their seats to `successorId`. No
 * server holds such a game in memory, so its rows can be changed without a version.
 */
export async function replaceInRows(
  prisma: PrismaClient,
  code: string,
  userId: string,
  successorId: string | null,
): Promise<void> {
  const where = { userId, game: { code } }
  const named = await prisma.departure.findMany({ where: { ...where, named: true } })
  const theirs = {
    game: { code },
    OR: [{ userId }, { id: { in: named.map((one) => one.seatId) } }],
  }
  const erased = { name: ERASED_NAME, searchName: searchNameOf(ERASED_NAME) }
  await prisma.$transaction([
    ...(successorId === null ? [prisma.seat.updateMany({ where: theirs, data: erased })] : []),
    prisma.seat.updateMany({ where, data: { userId: successorId } }),
    prisma.departure.updateMany({ where, data: { userId: successorId } }),
    prisma.game.updateMany({ where: { code, hostId: userId }, data: { hostId: successorId } }),
    prisma.game.updateMany({
      where: { code, boardAuthorId: userId },
      data: { boardAuthorId: successorId },
    }),
  ])
}
