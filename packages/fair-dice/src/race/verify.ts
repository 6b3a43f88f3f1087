import { type Board, ok, type Result, type Rules, refuse, replay } from '@ladders/engine'
import type { InvalidGameFile } from '../game-file.ts'
import type { Roller } from '../roller.ts'
import { checkFaces, checkInputs, type Mismatch, wrongMove } from '../verify.ts'
import { type InvalidWitness, readWitness, type Witness } from '../witness.ts'
import { type RaceFile, type RaceSeat, readRaceFile } from './file.ts'
import { createRaceDice, NO_PROGRESS, progressAfter, soloState } from './rolls.ts'

/** The first thing in a race's file that is not as it must be. `index` counts the seat's own rolls. */
export interface RaceMismatch extends Mismatch {
  /** Absent if the fault is in the secret or the set-up. */
  readonly seat?: number
}

/** Derives every roll in a race's file again and replays every move. The witness is as for a game. */
export function verifyRace(
  input: unknown,
  witness: Witness = {},
): Result<RaceFile, InvalidGameFile | InvalidWitness | RaceMismatch> {
  const seen = readWitness(witness)
  if (!seen.ok) return seen
  const read = readRaceFile(input)
  if (!read.ok) return read
  const { file, board, rules } = read.value
  const broken = checkInputs({ ...file, contributions: [] }, seen.value)
  if (broken) return broken
  const diceOf = createRaceDice(file)
  for (const own of file.seats) {
    const wrong = checkSeat(own, board, rules, diceOf(own.seat))
    if (wrong && !wrong.ok) return refuse({ ...wrong.error, seat: own.seat })
  }
  return ok(file)
}

function checkSeat(
  { turns, laps, square }: RaceSeat,
  board: Board,
  rules: Rules,
  roll: Roller,
): Result<never, Mismatch> | undefined {
  let progress = NO_PROGRESS
  for (const [index, turn] of turns.entries()) {
    const wrong = checkFaces(turn.faces, roll, index)
    if (wrong) return wrong
    const played = replay(board, rules, soloState(progress), [turn])
    if (!played.ok) return wrongMove(played.error, index)
    progress = progressAfter(progress, played.value.turns[0]!, board)
  }
  if (progress.laps === laps && progress.square === square) return undefined
  const params = { lap: progress.laps + 1, square: progress.square }
  return refuse({
    code: 'mismatch',
    subject: 'result',
    reason: 'wrong-progress',
    message: `The seat is not where its rolls leave it: on square ${params.square} of lap ${params.lap}.`,
    params,
  })
}
