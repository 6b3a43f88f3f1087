import type { Logger } from 'pino'
import type { Registry } from 'prom-client'
import type { Accounts } from './auth/accounts.ts'
import type { Database } from './database/database.ts'
import type { Settings } from './settings.ts'

/** What every feature is built on. */
export interface Platform {
  readonly settings: Settings
  readonly database: Database
  readonly accounts: Accounts
  readonly log: Logger
  readonly metrics: Registry
  /** Registers work for shutdown. It runs after the last request, with the database still open. */
  onClose(work: () => void | Promise<void>): void
}
