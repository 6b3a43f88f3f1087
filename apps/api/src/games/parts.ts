import type { FullGame } from '@ladders/protocol/commands'
import type { PrismaClient } from '../generated/client.ts'
import type { Allowance } from './allowance.ts'
import type { Doorway } from './doorway.ts'
import type { Live } from './live/live.ts'
import type { Playability } from './playability.ts'
import type { Reply } from './refusals.ts'
import type { ChooseSetup } from './setup-choice.ts'

/** What each group of requests about games is built from. */
export interface Parts {
  readonly prisma: PrismaClient
  readonly live: Live
  readonly doorway: Doorway
  readonly playability: Playability
  readonly allowance: Allowance
  readonly chooseSetup: ChooseSetup
}

/** Checks that a game can be played with its seats, and takes its rolls from a person's allowance. */
export async function clearToStart(
  { playability, allowance }: Parts,
  game: Pick<FullGame, 'setup' | 'seats'>,
  userId: string,
): Promise<Reply<null>> {
  const rolls = await playability.checkGame(game, userId)
  return rolls.ok ? allowance.forRolls(userId, rolls.value) : rolls
}
