import { type BoardJson, ok } from '@ladders/engine'
import { isBuiltIn } from '@ladders/protocol/commands'
import type { Database } from '../database/database.ts'
import { bytesOf } from './board-sizes.ts'
import { type Reply, refused, retryLater } from './refusals.ts'
import { spendAllowance } from './store/allowances.ts'

/** Below this much free disk no board is stored, which leaves it to games. */
const RESERVED_BYTES = 256 * 2 ** 20

/** A stored roll, with its entry in the index. */
const ROLL_BYTES = 110

/** An ordinary game costs nothing, nor a statement: the limit on games a day bounds those. */
const FREE_BOARD_BYTES = 2048
const FREE_ROLLS = 160

/** The bytes that each person may add to the database in a day, on all servers together. */
export class Allowance {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** An edit costs what it adds, and a little for the old row, which takes room until it is vacuumed. */
  forSavedBoard(userId: string, board: BoardJson, before?: BoardJson): Promise<Reply<null>> {
    const bytes = bytesOf(board)
    return this.#forBoard(userId, before ? Math.max(bytes - bytesOf(before), bytes / 8) : bytes)
  }

  /** For the copy that a game keeps. */
  async forGameBoard(userId: string, board: BoardJson): Promise<Reply<null>> {
    return isBuiltIn(board) ? ok(null) : this.#forBoard(userId, bytesOf(board) - FREE_BOARD_BYTES)
  }

  /** For the rolls that a game is expected to take. They are paid at the start, so none is refused. */
  forRolls(userId: string, rolls: number): Promise<Reply<null>> {
    return this.#spend(userId, (rolls - FREE_ROLLS) * ROLL_BYTES)
  }

  async #forBoard(userId: string, bytes: number): Promise<Reply<null>> {
    const free = await this.#database.freeBytes()
    if (free !== null && free < RESERVED_BYTES) return refused('storage-full')
    return this.#spend(userId, bytes)
  }

  async #spend(userId: string, bytes: number): Promise<Reply<null>> {
    if (bytes <= 0) return ok(null)
    const seconds = await spendAllowance(this.#database.prisma, userId, Math.ceil(bytes))
    return seconds > 0 ? retryLater('allowance-spent', seconds) : ok(null)
  }
}
