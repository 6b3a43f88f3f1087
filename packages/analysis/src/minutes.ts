import { defaultRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { analyze } from './analyze.ts'

/** An allowance for one roll: picking up the dice, rolling, and watching the token move. */
export const SECONDS_PER_ROLL = 6

/** An allowance for one question: reading it, answering, and seeing how that went. */
export const SECONDS_PER_QUESTION = 12

/** About how long so many rolls and questions, by all players together, take to play. */
export function minutesForRolls(rolls: number, questions: number = 0): number {
  return (rolls * SECONDS_PER_ROLL + questions * SECONDS_PER_QUESTION) / 60
}

/** The inverse of {@link minutesForRolls}, with no questions. */
export function rollsForMinutes(minutes: number): number {
  return (minutes * 60) / SECONDS_PER_ROLL
}

/**
 * The rolls that one token should expect to need, for 1 to 6 players to have a winner in about so
 * many minutes. It takes a whole game's rolls to stand to one token's as they do on the classic board.
 */
export function tokenRollsForMinutes(minutes: number, players: number): number {
  const classic = unwrap(analyze(builtInBoard('classic'), defaultRules, { players }))
  return (rollsForMinutes(minutes) * classic.expectedRolls!) / classic.expectedGameRolls!
}
