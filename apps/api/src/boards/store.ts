import { fillPage } from '../games/board-sizes.ts'
import type { FoundBoard } from '../games/setups.ts'
import type { Prisma, PrismaClient, SavedBoard } from '../generated/client.ts'
import {
  BOARD_LIMITS,
  type BoardPage,
  type Design,
  type ListedBoard,
  type Moderation,
  type ReviewedBoard,
  type ReviewInput,
} from './contract.ts'
import { lockOwner, matchesOf, searchable } from './saved.ts'

/** The version of the JSON in `board` and `rules`. */
const FORMAT = 1

type Filter = ReviewInput & { readonly ownerId?: string }

/** What a new game copies from a saved board. Null if it is missing or hidden. */
export async function findBoard(prisma: PrismaClient, id: string): Promise<FoundBoard | null> {
  const row = await prisma.savedBoard.findUnique({ where: { id, hidden: false } })
  return row && { ...designOf(row), ownerId: row.ownerId }
}

/** Saved boards in the database. Each change is one statement, so racing changes cannot mix. */
export class BoardStore {
  readonly #prisma: PrismaClient

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma
  }

  async read(id: string, viewerId: string | null): Promise<ListedBoard | null> {
    const row = await this.#prisma.savedBoard.findUnique({ where: { id } })
    return row && listed(row, viewerId)
  }

  /** Does nothing if the id is taken or the owner has no room. */
  async insert(id: string, ownerId: string, design: Design): Promise<void> {
    await this.#prisma.$transaction(async (transaction) => {
      await lockOwner(transaction, ownerId)
      const owned = await transaction.savedBoard.count({ where: { ownerId } })
      if (owned >= BOARD_LIMITS.boards) return
      const data = { id, ownerId, ...columnsOf(design) }
      await transaction.savedBoard.createMany({ data, skipDuplicates: true })
    })
  }

  /** Does nothing unless the owner and the revision are as given. */
  async edit(
    where: { id: string; ownerId: string; revision: number },
    design: Design,
  ): Promise<void> {
    const edited = { revision: { increment: 1 }, editedAt: new Date(), featured: false }
    await this.#prisma.savedBoard.updateMany({ where, data: { ...columnsOf(design), ...edited } })
  }

  async remove(id: string, ownerId: string): Promise<void> {
    await this.#prisma.savedBoard.deleteMany({ where: { id, ownerId } })
  }

  /** False if nothing matched. Hiding also takes a board out of the gallery. */
  async flag(id: string, { featured, hidden, revision }: Moderation): Promise<boolean> {
    const mayFeature = { revision, ...(hidden === undefined && { hidden: false }) }
    const { count } = await this.#prisma.savedBoard.updateMany({
      where: { id, ...(featured && mayFeature) },
      data: { id, hidden, featured: hidden ? false : featured },
    })
    return count > 0
  }

  async handOver(fromId: string, toId: string): Promise<void> {
    await this.#prisma.savedBoard.updateMany({
      where: { ownerId: fromId },
      data: { ownerId: toId },
    })
  }

  /** Newest first. */
  page(filter: Filter, viewerId: string | null): Promise<BoardPage> {
    return this.#page(filter, (row) => listed(row, viewerId))
  }

  /** The same with their owners, whom only admins may know. */
  review(filter: Filter): Promise<BoardPage<ReviewedBoard>> {
    return this.#page(filter, (row) => ({ ...listed(row, null), ownerId: row.ownerId }))
  }

  async #page<Board>(
    { ownerId, only, search, cursor }: Filter,
    show: (row: SavedBoard) => Board,
  ): Promise<BoardPage<Board>> {
    const found = await this.#prisma.savedBoard.findMany({
      select: { serial: true },
      where: {
        ownerId,
        ...(only && { [only]: true }),
        ...(search && { OR: matchesOf(search) }),
        ...(cursor && { serial: { lt: cursor } }),
      },
      orderBy: { serial: 'desc' },
      take: BOARD_LIMITS.page + 1,
    })
    const sizes = await this.#prisma.$queryRaw<{ serial: number; bytes: number }[]>`
      SELECT serial, octet_length(board::text) AS bytes FROM "SavedBoard"
      WHERE serial = ANY (${found.map(({ serial }) => serial)}::int[]) ORDER BY serial DESC`
    const shown = fillPage(sizes, BOARD_LIMITS.page).map(({ serial }) => serial)
    const rows = await this.#prisma.savedBoard.findMany({
      where: { serial: { in: shown } },
      orderBy: { serial: 'desc' },
    })
    return {
      boards: rows.map(show),
      cursor: found.length > shown.length ? (shown.at(-1) ?? null) : null,
    }
  }
}

function columnsOf({ board, rules }: Design) {
  return {
    format: FORMAT,
    board: board as unknown as Prisma.InputJsonObject,
    rules: rules as unknown as Prisma.InputJsonObject,
    searchName: searchable(board.name ?? ''),
  }
}

function designOf({ id, format, board, rules }: SavedBoard): Design {
  if (format !== FORMAT) throw new Error(`Board ${id} was saved by a later release.`)
  return { board, rules } as unknown as Design
}

function listed(row: SavedBoard, viewerId: string | null): ListedBoard {
  const { id, revision, featured, hidden } = row
  return {
    id,
    ...designOf(row),
    builtIn: false,
    revision,
    mine: row.ownerId === viewerId,
    featured,
    hidden,
    editedAt: row.editedAt.getTime(),
  }
}
