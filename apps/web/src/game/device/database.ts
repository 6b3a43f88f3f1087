import type { BoardJson, HouseRules } from '@ladders/engine'
import type { FullGame, GameQuestions, History, Versions } from '@ladders/protocol/commands'
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb'
import { Refused } from '../../api/errors.ts'
import { asRefused, trouble } from './refusals.ts'

const NAME = 'ladders.games'

/** The version of what is stored. A change to it is a step in `upgrade`, which keeps every game. */
const FORMAT = 1

/** The little that a roll rewrites. It is all that a list needs, but for the board. */
export interface StoredGame {
  /** An account's id, or `GUEST`. */
  readonly owner: string
  /** Begun in Little ones, or a rematch of such a game. */
  readonly forChildren: boolean
  readonly head: History['head']
  readonly body: Pick<FullGame, 'seats' | 'departures' | 'commitment' | 'secret'>
  readonly rolls: number
  readonly winner: number | null
}

/** Each is keyed by the game's code. */
interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { owner: string } }
  setups: { key: string; value: { readonly board: BoardJson; readonly rules: HouseRules } }
  questions: { key: string; value: GameQuestions | null }
  /** Only ever appended to: one row for each write, under the last version that it holds. */
  versions: { key: [code: string, version: number]; value: Versions }
}

const STORES = ['games', 'setups', 'questions', 'versions'] as const

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>

let connection: Promise<IDBPDatabase<Schema>> | undefined

async function connect(): Promise<IDBPDatabase<Schema>> {
  try {
    return await openDB<Schema>(NAME, FORMAT, {
      upgrade(database) {
        database.createObjectStore('games').createIndex('owner', 'owner')
        for (const store of STORES.slice(1)) database.createObjectStore(store)
      },
      // A newer release, in another tab, waits for this one to let go.
      blocking: disconnect,
      terminated: disconnect,
    })
  } catch (error) {
    const isKnown = ['VersionError', 'QuotaExceededError'].includes((error as Error).name)
    throw isKnown ? error : trouble('forbidden')
  }
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined)
  connection = undefined
}

/**
 * Does some work whole or not at all, and gives its result once that is committed. The browser runs
 * the writes of all tabs one at a time. `work` may await nothing but the transaction's own requests.
 */
export function transact<Mode extends 'readonly' | 'readwrite', Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  // Safari drops a connection without a word while a page is in the background, so a new one is tried.
  return attempt(mode, work)
    .catch((error) => {
      if (error instanceof Refused) throw error
      disconnect()
      return attempt(mode, work)
    })
    .catch((error) => Promise.reject(asRefused(error)))
}

async function attempt<Mode extends 'readonly' | 'readwrite', Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  let transaction: Transaction<Mode> | undefined
  try {
    connection ??= connect()
    transaction = (await connection).transaction(STORES, mode)
    const [value] = await Promise.all([work(transaction), transaction.done])
    return value
  } catch (error) {
    if (!transaction) disconnect()
    // Requests that are cut short say only that, and the transaction says why.
    const cause = transaction?.error ?? error
    try {
      transaction?.abort()
    } catch {
      // It had ended already.
    }
    throw cause
  }
}
