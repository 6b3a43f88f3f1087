import type { PrismaClient } from '../generated/client.ts'
import type { Doorway } from './doorway.ts'
import type { Live } from './live/live.ts'
import type { Playability } from './playability.ts'
import type { ChooseSetup } from './setup-choice.ts'

/** What each group of requests about games is built from. */
export interface Parts {
  readonly prisma: PrismaClient
  readonly live: Live
  readonly doorway: Doorway
  readonly playability: Playability
  readonly chooseSetup: ChooseSetup
}
