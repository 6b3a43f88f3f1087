import { type BoardJson, ok } from '@ladders/engine'
import { bytesOf, isBuiltIn } from '@ladders/protocol/commands'
import { Batcher } from '../database/batcher.ts'
import type { Database } from '../database/database.ts'
import { Queues } from '../requests/concurrency.ts'
import { type Reply, refused, retryLater } from './refusals.ts'
import { type Spending, secondsToRenewal, spendAllowances } from './store/allowances.ts'

/** Below this much free disk no board or question is stored, which leaves it to games. */
const RESERVED_BYTES = 256 * 2 ** 20

/** A stored roll, with its entry in the index. */
const ROLL_BYTES = 110

/** So that the largest set of questions can be corrected a hundred times in a day. */
const MAX_EDIT_BYTES = 16 * 1024

/** An ordinary game costs nothing, nor a statement: the limit on games a day bounds those. */
const FREE_BOARD_BYTES = 2048
const FREE_ROLLS = 160

/** The bytes that each person may add to the database in a day, on all servers together. */
export class Allowance {
  readonly #database: Database
  /** A class that joins at once shares a statement, in which each person can be only once. */
  readonly #spendings = new Batcher((all: Spending[]) =>
    spendAllowances(this.#database.prisma, all),
  )
  readonly #queues = new Queues()

  constructor(database: Database) {
    this.#database = database
  }

  forSavedBoard(userId: string, board: BoardJson, before?: BoardJson): Promise<Reply<null>> {
    return this.#forContent(userId, costOf(bytesOf(board), before ? bytesOf(before) : 0))
  }

  /** For a list of questions, in place of one that frees some bytes. */
  forQuestions(userId: string, bytes: number, freed = 0): Promise<Reply<null>> {
    return this.#forContent(userId, costOf(bytes, freed))
  }

  /** For the copy that a game keeps. */
  async forGameBoard(userId: string, board: BoardJson): Promise<Reply<null>> {
    return isBuiltIn(board) ? ok(null) : this.#forContent(userId, bytesOf(board) - FREE_BOARD_BYTES)
  }

  /** For the rolls that a game is expected to take. They are paid at the start, so none is refused. */
  forRolls(userId: string, rolls: number): Promise<Reply<null>> {
    return this.#spend(userId, (rolls - FREE_ROLLS) * ROLL_BYTES)
  }

  async #forContent(userId: string, bytes: number): Promise<Reply<null>> {
    const free = await this.#database.freeBytes()
    if (free !== null && free < RESERVED_BYTES) return refused('storage-full')
    return this.#spend(userId, bytes)
  }

  async #spend(userId: string, bytes: number): Promise<Reply<null>> {
    if (bytes <= 0) return ok(null)
    const spending = { userId, bytes: Math.ceil(bytes) }
    if (await this.#queues.run(userId, () => this.#spendings.add(spending))) return ok(null)
    return retryLater('allowance-spent', await secondsToRenewal(this.#database.prisma, userId))
  }
}

/** An edit costs what it adds, and a little for the old row, which takes room until it is vacuumed. */
function costOf(bytes: number, freed: number): number {
  return Math.max(bytes - freed, Math.min(bytes / 8, MAX_EDIT_BYTES))
}
