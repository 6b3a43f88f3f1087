import { randomBytes } from 'node:crypto'
import type { Question } from '@ladders/engine/questions'
import { lockOwner, matchesOf, searchable } from '../boards/saved.ts'
import type { Prisma, PrismaClient } from '../generated/client.ts'
import type { NamedFrozen } from '../questions/contract.ts'
import { deleteIfUnused, insertList, type QuestionList, readList } from '../questions/store.ts'
import { type ReviewSetsInput, SET_LIMITS, type SetPage } from './contract.ts'

/** A set's row, with what is known of its questions without reading them. */
export interface StoredSet extends NamedFrozen {
  readonly id: string
  readonly ownerId: string
  readonly revision: number
  readonly shareToken: string | null
  readonly hidden: boolean
  readonly editedAt: number
  readonly bytes: number
}

/** What an edit replaces. */
export interface Content {
  readonly name: string
  readonly list: QuestionList
}

const include = { questions: { select: { count: true, bytes: true } } } as const

/** Saved sets of questions in the database. */
export class SetStore {
  readonly #prisma: PrismaClient

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma
  }

  /** By its id or its share token, whoever asks. */
  async read(id: string): Promise<StoredSet | null> {
    const where = { OR: [{ id }, { shareToken: id }] }
    const row = await this.#prisma.questionSet.findFirst({ where, include })
    return row && storedOf(row)
  }

  /** The same, if the person owns it or the token was given. */
  async readAs(id: string, userId: string | undefined): Promise<StoredSet | null> {
    const set = await this.read(id)
    return set && (set.ownerId === userId || set.shareToken === id) ? set : null
  }

  /** `null` if the set has since been edited or deleted. */
  async questionsOf({ key }: StoredSet): Promise<readonly Question[] | null> {
    return (await readList(this.#prisma, key))?.questions ?? null
  }

  /** Whether its questions would go with it, since no game or other set has them. */
  async isOnlyHolder({ id, key }: StoredSet): Promise<boolean> {
    const where = { key, frozenAt: null, sets: { every: { id } } }
    return (await this.#prisma.frozenQuestions.count({ where })) > 0
  }

  /** Does nothing if the id is taken or the owner has no room. */
  async insert(id: string, ownerId: string, content: Content): Promise<void> {
    await this.#prisma.$transaction(async (transaction) => {
      await lockOwner(transaction, ownerId)
      if ((await transaction.questionSet.count({ where: { ownerId } })) >= SET_LIMITS.sets) return
      await insertList(transaction, content.list)
      const data = { id, ownerId, ...columnsOf(content) }
      await transaction.questionSet.createMany({ data, skipDuplicates: true })
    })
  }

  /** Does nothing unless the set is still at that revision. */
  async edit({ id, key, revision }: StoredSet, content: Content): Promise<void> {
    const data = { ...columnsOf(content), revision: revision + 1, editedAt: new Date() }
    const { count } = await this.#prisma.$transaction(async (transaction) => {
      await insertList(transaction, content.list)
      return transaction.questionSet.updateMany({ where: { id, revision }, data })
    })
    await deleteIfUnused(this.#prisma, count > 0 ? key : content.list.key)
  }

  async remove({ id, key }: StoredSet): Promise<void> {
    await this.#prisma.questionSet.deleteMany({ where: { id } })
    await deleteIfUnused(this.#prisma, key)
  }

  /** A set keeps its token until sharing ends, and has a new one if that begins again. */
  async share(id: string, shared: boolean): Promise<void> {
    await this.#prisma.questionSet.updateMany({
      where: { id, ...(shared && { shareToken: null }) },
      data: { shareToken: shared ? randomBytes(12).toString('hex') : null },
    })
  }

  /** False if there is no such set. */
  async hide(id: string, hidden: boolean): Promise<boolean> {
    const { count } = await this.#prisma.questionSet.updateMany({ where: { id }, data: { hidden } })
    return count > 0
  }

  async handOver(fromId: string, toId: string): Promise<void> {
    await this.#prisma.questionSet.updateMany({
      where: { ownerId: fromId },
      data: { ownerId: toId },
    })
  }

  /** Newest first. */
  async page(filter: ReviewSetsInput & { ownerId?: string }): Promise<SetPage<StoredSet>> {
    const { ownerId, only, search, cursor } = filter
    const rows = await this.#prisma.questionSet.findMany({
      where: {
        ownerId,
        ...(only === 'hidden' && { hidden: true }),
        ...(only === 'shared' && { shareToken: { not: null } }),
        ...(search && { OR: [...matchesOf(search), { shareToken: searchable(search).trim() }] }),
        ...(cursor && { serial: { lt: cursor } }),
      },
      include,
      orderBy: { serial: 'desc' },
      take: SET_LIMITS.page + 1,
    })
    const shown = rows.slice(0, SET_LIMITS.page)
    return {
      sets: shown.map(storedOf),
      cursor: rows.length > shown.length ? shown.at(-1)!.serial : null,
    }
  }
}

function columnsOf({ name, list }: Content) {
  return { name, searchName: searchable(name), questionsKey: list.key }
}

function storedOf(row: Prisma.QuestionSetGetPayload<{ include: typeof include }>): StoredSet {
  const { id, ownerId, name, revision, shareToken, hidden, questionsKey: key, editedAt } = row
  const { count, bytes } = row.questions
  const fields = { id, ownerId, name, revision, shareToken, hidden, key, count, bytes }
  return { ...fields, editedAt: editedAt.getTime() }
}
