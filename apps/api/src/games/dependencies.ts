import type { FullGame } from '@ladders/protocol/commands'
import type { PrismaClient } from '../generated/client.ts'
import type { Questions } from '../questions/questions.ts'
import type { GameAccess } from './access.ts'
import type { Allowance } from './allowance.ts'
import type { LiveGames } from './live/live.ts'
import type { Playability } from './playability.ts'
import type { Reply } from './refusals.ts'
import type { ChooseSetup } from './setups.ts'

/** A question takes a decision's row, and an answer's with its text. Few rolls meet a jump. */
export const ROWS_BY_ASKING_ROLL = { rolls: 3, jumps: 1 } as const

/** What each group of requests about games is built from. */
export interface Dependencies {
  readonly prisma: PrismaClient
  readonly live: LiveGames
  readonly access: GameAccess
  readonly playability: Playability
  readonly allowance: Allowance
  readonly chooseSetup: ChooseSetup
  readonly questions: Questions
}

/**
 * Checks that a game can be played with its seats, and takes its rolls from a person's allowance.
 * Gives about how many those are.
 */
export async function checkAndPayForStart(
  { playability, allowance }: Dependencies,
  game: Pick<FullGame, 'setup' | 'seats'>,
  userId: string,
): Promise<Reply<number>> {
  const rolls = await playability.checkGame(game, userId)
  if (!rolls.ok) return rolls
  const { choose, ask } = game.setup.houseRules
  const rowsByRoll = 1 + (choose ? 1 : 0) + (ask ? ROWS_BY_ASKING_ROLL[ask] : 0)
  const paid = await allowance.forRolls(userId, rolls.value * rowsByRoll)
  return paid.ok ? rolls : paid
}
