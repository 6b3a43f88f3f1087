import type { PrismaClient } from '../../generated/client.ts'
import type { Dossier } from '../contract/games.ts'
import { readPeople } from './people.ts'

export async function readHolders(prisma: PrismaClient, code: string): Promise<Dossier['holders']> {
  const seats = await prisma.seat.findMany({
    where: { game: { code } },
    select: { id: true, userId: true },
  })
  const people = await readPeople(
    prisma,
    seats.map(({ userId }) => userId),
  )
  return seats.flatMap(({ id, userId }) => {
    const person = people.get(userId ?? '')
    return person ? [{ seatId: id, person }] : []
  })
}

/** What a game's own row says of it. */
export function readHead(prisma: PrismaClient, code: string) {
  return prisma.game.findUnique({
    where: { code },
    select: { id: true, status: true, rolls: true, winner: true, startedAt: true },
  })
}
