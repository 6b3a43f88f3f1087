import {
  type Board,
  type Faces,
  ok,
  type Refusal,
  type Replay,
  type Result,
  type Rules,
  refuse,
  replay,
} from '@ladders/engine'
import { commitTo } from './commitment.ts'
import { type GameFile, type InvalidGameFile, readGameFile } from './game-file.ts'
import { createRoller } from './roller.ts'
import { hashSetup } from './setup.ts'

/** What a player kept from before the first roll. Each part that is given is checked. */
export interface Witness {
  readonly commitment?: string | undefined
  /** From `hashSetup`. */
  readonly setupHash?: string | undefined
  /** The randomness that the player added, and for which seats. */
  readonly contributions?: readonly { readonly seat: number; readonly value: string }[] | undefined
}

/** The first thing in a game file that is not as it must be. */
export interface Mismatch extends Refusal<'mismatch'> {
  readonly subject: 'secret' | 'commitment' | 'setup' | 'contribution' | 'roll' | 'move' | 'result'
  /** For a roll or a move, the turn's index from 0. Messages count rolls from 1. */
  readonly index?: number
}

/** A game whose every roll and move is right. */
export interface Verified extends Replay {
  readonly file: GameFile
}

/**
 * Derives every roll of a game file again and replays every move. With no witness this shows only
 * that the file is consistent: whoever wrote it could have tried secrets until one suited.
 */
export function verifyGame(
  input: unknown,
  witness: Witness = {},
): Result<Verified, InvalidGameFile | Mismatch> {
  const read = readGameFile(input)
  if (!read.ok) return read
  const { file, board, rules } = read.value
  const broken = checkInputs(file, witness)
  if (broken) return broken
  const played = checkTurns(file, board, rules)
  if (!played.ok) return played
  return checkResult(file, played.value) ?? ok({ file, ...played.value })
}

function checkInputs(file: GameFile, witness: Witness): Result<never, Mismatch> | undefined {
  if (commitTo(file.secret) !== file.commitment) {
    return mismatch('secret', "The secret does not hash to the file's commitment.")
  }
  if (witness.commitment !== undefined && witness.commitment.toLowerCase() !== file.commitment) {
    return mismatch('commitment', `The file's commitment, ${file.commitment}, is not the one seen.`)
  }
  if (witness.setupHash !== undefined && witness.setupHash !== hashSetup(file.setup)) {
    return mismatch('setup', 'The board, rules or seat order are not those seen at the start.')
  }
  const lost = witness.contributions?.find(({ seat, value }) => file.contributions[seat] !== value)
  return lost && mismatch('contribution', `The randomness of seat ${lost.seat + 1} was not used.`)
}

/** Moves are replayed only as far as the first wrong roll, so the earlier of the two is named. */
function checkTurns(file: GameFile, board: Board, rules: Rules): Result<Replay, Mismatch> {
  const roll = createRoller(file)
  const wrong = file.turns.findIndex(({ faces }, index) => written(faces) !== written(roll(index)))
  const sound = wrong < 0 ? file.turns : file.turns.slice(0, wrong)
  const played = replay(board, rules, file.players.length, sound)
  if (!played.ok) {
    const { error } = played
    return mismatch('move', error.message, 'index' in error ? error.index : 0)
  }
  if (wrong < 0) return played
  const shown = written(file.turns[wrong]!.faces.slice(0, 10))
  return mismatch(
    'roll',
    `Roll ${wrong + 1} shows ${shown}; the dice give ${written(roll(wrong))}.`,
    wrong,
  )
}

function checkResult(file: GameFile, { states }: Replay): Result<never, Mismatch> | undefined {
  const { seat, finishOrder } = states.at(-1)!
  if ((seat === null) !== (file.status === 'finished')) {
    const truth = seat === null ? 'finish it' : 'do not finish it'
    return mismatch('result', `The game is marked ${file.status}, but its rolls ${truth}.`)
  }
  if (String(finishOrder) === String(file.finishOrder)) return undefined
  return mismatch(
    'result',
    `The finish order is not the one that the rolls give, [${finishOrder}].`,
  )
}

/** Faces as people write them: `2+5`. */
function written(faces: Faces): string {
  return faces.join('+')
}

function mismatch(
  subject: Mismatch['subject'],
  message: string,
  index?: number,
): Result<never, Mismatch> {
  return refuse({ code: 'mismatch', subject, message, ...(index !== undefined && { index }) })
}
