import { ok, type Refusal, type Result, refuse } from '@ladders/engine'
import { arithmeticQuestions, type Question } from '@ladders/engine/questions'
import type { GameRefusalCode } from '@ladders/protocol'
import { englishAsking } from '@ladders/text/asking'
import { withMessage } from '@ladders/text/refusals'
import { LRUCache } from 'lru-cache'
import type { PrismaClient } from '../generated/client.ts'
import type { Frozen, NamedFrozen, QuestionSource } from './contract.ts'
import { insertList, listOf, markFrozen, readList } from './store.ts'

const CACHED_BYTES = 32 * 2 ** 20

type Reply<Value> = Result<Value, Refusal<GameRefusalCode>>

export interface QuestionsDependencies {
  readonly prisma: PrismaClient
  /** The set that a person may use by some id or token. */
  findSet(id: string, userId: string): Promise<(NamedFrozen & { hidden: boolean }) | null>
  /** Takes bytes from what a person may store in a day. */
  pay(userId: string, bytes: number): Promise<Reply<null>>
}

/** The questions that games ask. Games with the same ones share a row, and a copy in memory. */
export class Questions {
  readonly #deps: QuestionsDependencies
  readonly #cache = new LRUCache<string, NonNullable<Awaited<ReturnType<typeof readList>>>>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
    ignoreFetchAbort: true,
    fetchMethod: async (key) => (await readList(this.#deps.prisma, key)) ?? undefined,
  })

  constructor(deps: QuestionsDependencies) {
    this.#deps = deps
  }

  /** The questions as they are now. A game that is stored within the hour can refer to them. */
  async freeze(source: QuestionSource, userId: string): Promise<Reply<NamedFrozen>> {
    if ('arithmetic' in source) {
      const frozen = await this.freezeList(arithmeticQuestions(source.arithmetic), userId)
      return frozen.ok
        ? ok({ ...frozen.value, name: englishAsking.arithmeticName(source.arithmetic) })
        : frozen
    }
    for (;;) {
      const set = await this.#usableSet(source.set, userId)
      // An edit may have replaced the list meanwhile.
      if (!set.ok || (await markFrozen(this.#deps.prisma, set.value.key))) return set
    }
  }

  /** The same for valid questions of no set. */
  async freezeList(questions: readonly Question[], userId: string): Promise<Reply<Frozen>> {
    const { prisma, pay } = this.#deps
    const list = listOf(questions)
    const { key, count, bytes } = list
    if (await markFrozen(prisma, key)) return ok({ key, count })
    const paid = await pay(userId, bytes)
    if (!paid.ok) return paid
    await prisma.$transaction(async (transaction) => {
      await insertList(transaction, list)
      await markFrozen(transaction, key)
    })
    return ok({ key, count })
  }

  /** How many `freeze` would give. It stores nothing. */
  async count(source: QuestionSource, userId: string): Promise<Reply<number>> {
    if ('arithmetic' in source) return ok(arithmeticQuestions(source.arithmetic).length)
    const set = await this.#usableSet(source.set, userId)
    return set.ok ? ok(set.value.count) : set
  }

  /** Throws if there are none by that key, which a game's foreign key rules out. */
  async frozen(key: string): Promise<readonly Question[]> {
    return (await this.#cache.forceFetch(key)).questions
  }

  async #usableSet(id: string, userId: string): Promise<Reply<NamedFrozen>> {
    const set = await this.#deps.findSet(id, userId)
    if (!set) return refuse(withMessage({ code: 'set-not-found' }))
    const { key, name, count, hidden } = set
    return hidden ? refuse(withMessage({ code: 'set-hidden' })) : ok({ key, name, count })
  }
}
