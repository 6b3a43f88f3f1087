import {
  type Board,
  type Faces,
  type GameState,
  ok,
  playTurn,
  type Refusal,
  type Replay,
  type ReplayMismatch,
  type Result,
  type Rules,
  refuse,
  replay,
  showValue,
  startState,
  type Turn,
  unwrap,
} from '@ladders/engine'
import { commitTo } from './commitment.ts'
import {
  type GameFile,
  type InvalidGameFile,
  type RecordedTurn,
  readGameFile,
} from './game-file.ts'
import { createRoller, type Roller } from './roller.ts'
import { hashSetup } from './setup.ts'
import { type InvalidWitness, readWitness, type Witness } from './witness.ts'

/** The most rolls in a row that are recognised as missing. */
const LONGEST_GAP = 200

/** So many rolls in a row are unlikely to show the faces of later ones by chance. */
const TELLING_RUN = 8

/** The first thing in a game file that is not as it must be. */
export interface Mismatch extends Refusal<'mismatch'> {
  readonly subject:
    | 'secret'
    | 'commitment'
    | 'setup'
    | 'contribution'
    | 'roll'
    | 'missing-roll'
    | 'move'
    | 'result'
  /** For a wrong or missing roll or a move, the turn's index from 0. Messages count rolls from 1. */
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
): Result<Verified, InvalidGameFile | InvalidWitness | Mismatch> {
  const seen = readWitness(witness)
  if (!seen.ok) return seen
  const read = readGameFile(input)
  if (!read.ok) return read
  const { file, board, rules } = read.value
  const broken = checkInputs(file, seen.value)
  if (broken) return broken
  const played = checkTurns(file, board, rules)
  if (!played.ok) return played
  return checkResult(file, played.value) ?? ok({ file, ...played.value })
}

/** Checks the secret against the commitment, and both against what a player saw. */
export function checkInputs(
  file: Pick<GameFile, 'secret' | 'commitment' | 'code' | 'contributions'> & {
    readonly setup: Parameters<typeof hashSetup>[0]
  },
  { code, commitment, setupHash, contributions }: Witness,
): Result<never, Mismatch> | undefined {
  if (commitTo(file.secret) !== file.commitment) {
    return mismatch('secret', {
      reason: 'wrong-secret',
      message: "The secret does not hash to the file's commitment.",
    })
  }
  if (commitment !== undefined && commitment !== file.commitment) {
    if (code && file.code && code !== file.code) {
      const params = { seen: showValue(code), given: showValue(file.code) }
      const message = `The witness is of game ${params.seen}, but the file is of game ${params.given}.`
      return mismatch('commitment', { reason: 'other-game', message, params })
    }
    const message = `The file's commitment, ${file.commitment}, is not the one seen.`
    return mismatch('commitment', {
      reason: 'other-commitment',
      message,
      params: { commitment: file.commitment },
    })
  }
  if (setupHash !== undefined && setupHash !== hashSetup(file.setup)) {
    const message = 'The board, rules or seat order are not those seen at the start.'
    return mismatch('setup', { reason: 'other-setup', message })
  }
  const lost = contributions?.find(({ seat, value }) => file.contributions[seat] !== value)
  if (!lost) return undefined
  const params = { seat: lost.seat + 1, replaced: Boolean(file.contributions[lost.seat]) }
  const instead = params.replaced ? 'another value stands' : 'nothing stands'
  const message = `The randomness of seat ${params.seat} was not used: ${instead} in its place.`
  return mismatch('contribution', { reason: 'randomness-unused', message, params })
}

/** Moves are replayed only as far as the first wrong roll, so the earlier of the two is named. */
function checkTurns(file: GameFile, board: Board, rules: Rules): Result<Replay, Mismatch> {
  const roll = createRoller(file)
  const start = unwrap(startState(file.players.length, { solo: true }))
  const replayTo = (end: number) => replay(board, rules, start, file.turns.slice(0, end))
  const wrong = file.turns.findIndex(({ faces }, index) => written(faces) !== written(roll(index)))
  const played = replayTo(wrong < 0 ? file.turns.length : wrong)
  if (played.ok && wrong < 0) return played

  const index = played.ok ? wrong : (played.error as ReplayMismatch).index
  const gap =
    rules.choice || rules.ask
      ? countMissingByFaces(file.turns, index, roll)
      : countMissing(
          file.turns.slice(index, index + 2),
          playOn(board, rules, unwrap(replayTo(index)).states[index]!, roll),
        )
  if (gap > 0) {
    const rolls = gap === 1 ? `Roll ${index + 1} is` : `Rolls ${index + 1} to ${index + gap} are`
    return mismatch(
      'missing-roll',
      {
        reason: 'rolls-missing',
        message: `${rolls} missing.`,
        params: { count: gap, first: index + 1, last: index + gap },
      },
      index,
    )
  }
  if (!played.ok) return wrongMove(played.error, index)
  return checkFaces(file.turns[index]!.faces, roll, index)!
}

/** A move that does not replay, as a mismatch. */
export function wrongMove(
  { code, message, params }: Refusal,
  index: number,
): Result<never, Mismatch> {
  return mismatch('move', { reason: code, message, params }, index)
}

/** A mismatch, unless some faces are those that the dice give. */
export function checkFaces(
  faces: Faces,
  roll: Roller,
  index: number,
): Result<never, Mismatch> | undefined {
  const [shown, given] = [written(faces), written(roll(index))]
  if (shown === given) return undefined
  const message = `Roll ${index + 1} shows ${shown}; the dice give ${given}.`
  return mismatch(
    'roll',
    { reason: 'wrong-roll', message, params: { roll: index + 1, shown, given } },
    index,
  )
}

/** The turns that the dice give from some state, as far as a gap is looked for. */
function playOn(board: Board, rules: Rules, from: GameState, roll: Roller): Turn[] {
  const turns: Turn[] = []
  for (let state = from; state.seat !== null && turns.length <= LONGEST_GAP + 1; ) {
    const played = unwrap(playTurn(board, rules, state, roll(state.rolls)))
    turns.push(played.turn)
    state = played.state
  }
  return turns
}

/** Rolls are missing if the wrong record, and the one after it, are rolls that are due later. */
function countMissing([wrong, next]: readonly RecordedTurn[], due: readonly Turn[]): number {
  const summary = ({ seat, faces, from, landed, to }: RecordedTurn) =>
    `${seat} ${faces} ${from} ${landed} ${to}`
  const summaries = due.map(summary)
  const gap = summaries.indexOf(summary(wrong!))
  // A record that is followed by the very roll that is due next was changed where it stands.
  const goesOn = !next || summaries.indexOf(summary(next), 1) > gap
  return gap > 0 && goesOn ? gap : 0
}

/** Where players decide, the moves in a gap cannot be worked out, and only the dice can show it. */
function countMissingByFaces(turns: readonly RecordedTurn[], index: number, roll: Roller): number {
  const run = turns.slice(index, index + TELLING_RUN)
  if (run.length < TELLING_RUN) return 0
  for (let gap = 0; gap <= LONGEST_GAP; gap++) {
    if (run.every(({ faces }, at) => written(faces) === written(roll(index + gap + at)))) return gap
  }
  return 0
}

function checkResult(file: GameFile, { states }: Replay): Result<never, Mismatch> | undefined {
  const { seat, finishOrder, rolls } = states.at(-1)!
  if (seat !== null && file.status === 'finished') {
    const message = `The game is marked finished, but roll ${rolls + 1} and any after it are missing.`
    return mismatch(
      'result',
      { reason: 'not-finished', message, params: { roll: rolls + 1 } },
      rolls,
    )
  }
  if (seat === null && file.status !== 'finished') {
    const message = `The game is marked ${file.status}, but its rolls finish it.`
    return mismatch('result', {
      reason: 'marked-unfinished',
      message,
      params: { status: file.status },
    })
  }
  if (String(finishOrder) === String(file.finishOrder)) return undefined
  const seats = finishOrder.map((finisher) => finisher + 1)
  const order =
    seats.length === 0 ? 'nobody' : `${seats.length > 1 ? 'seats' : 'seat'} ${seats.join(', ')}`
  const message = `The finish order is not the one that the rolls give: ${order}.`
  return mismatch('result', { reason: 'wrong-finish-order', message, params: { seats } })
}

/** Faces as people write them: `2+5`. */
function written(faces: Faces): string {
  return faces.join('+')
}

function mismatch(
  subject: Mismatch['subject'],
  sentence: Omit<Refusal, 'code'>,
  index?: number,
): Result<never, Mismatch> {
  return refuse({ code: 'mismatch', subject, ...sentence, ...(index !== undefined && { index }) })
}
