import { unwrap } from '@ladders/engine'
import {
  type InvalidGameFile,
  type InvalidWitness,
  isRaceFile,
  type Mismatch,
  type RaceMismatch,
  readWitnessFile,
  type Verified,
  verifyGame,
  verifyRace,
  type Witness,
} from '@ladders/fair-dice'
import { english as text } from '@ladders/text'
import chalk from 'chalk'
import { nameOf, readInput } from '../input.ts'
import { count } from '../numbers.ts'
import { plain, print } from '../terminal.ts'

const MAX_GAME_BYTES = 32_000_000

/** Changed dice inputs are all but sure to show within this many rolls. */
const EARLY_ROLLS = 5
const EDITED_SETUP =
  "Any edit to the set-up or the contributions, even to the board's name, changes every roll."
const UNPROVED_CHOICES =
  'Each step was on offer. No file can show who picked it, or that they had not foreseen the rolls.'
const UNPROVED_ANSWERS =
  'Each move fits its answer. The file holds no questions, so it cannot show that they were marked fairly.'
const CONSISTENT =
  'The file is consistent: each roll follows from its secret, and each move from the rules.'
const COMMITTED = 'The secret matches the commitment given, so it was fixed when that was shown.'
const UNCOMMITTED = 'That alone does not show that the secret was chosen before the game.'
const LOST_RANDOMNESS =
  'An honest server does that only if it arrived too late, or the same player sent other randomness first, from another device.'

interface Flags {
  readonly json?: boolean
  readonly commitment?: string
  readonly setupHash?: string
  readonly witness?: string
}

export async function verify(path: string, flags: Flags): Promise<void> {
  if (path === '-' && flags.witness === '-') {
    throw new Error('The game and the witness cannot both come from standard input.')
  }
  const witness = await loadWitness(flags)
  const input = await readJson(path, 'An exported game')
  if (isRaceFile(input)) reportRace(input, witness, flags)
  else reportGame(input, witness, flags)
}

function fail(error: RaceMismatch | InvalidGameFile | InvalidWitness, flags: Flags): never {
  if (error.code !== 'mismatch') throw new Error(text.fault(error))
  if (flags.json) print(flags, { consistent: false, mismatch: error }, () => [])
  const seat = error.seat === undefined ? '' : ` for seat ${error.seat + 1}`
  throw new Error(
    [`The game does not verify${seat}. ${text.fault(error)}`, ...hintsFor(error)].join('\n'),
  )
}

function reportRace(input: unknown, witness: Witness, flags: Flags): void {
  const checked = verifyRace(input, witness)
  if (!checked.ok) fail(checked.error, flags)
  const { commitment, status, seats } = checked.value
  const rolls = seats.reduce((sum, { turns }) => sum + turns.length, 0)
  const json = {
    consistent: true,
    commitment,
    commitmentChecked: witness.commitment !== undefined,
    setupChecked: witness.setupHash !== undefined,
    status,
    rolls,
    seats: seats.map(({ seat, laps, square, turns }) => ({
      seat,
      rolls: turns.length,
      laps,
      square,
    })),
  }
  print(flags, json, () => [
    `A class race, ${status}: ${count(rolls, 'roll')} by ${count(seats.length, 'seat')}.`,
    chalk.green(CONSISTENT),
    UNPROVED_ANSWERS,
    json.commitmentChecked
      ? chalk.green(COMMITTED)
      : `${UNCOMMITTED}\nTo check that, add --commitment with the hash that the race had from its start.`,
    ...(json.setupChecked ? [chalk.green('The board and rules match the hash given.')] : []),
  ])
}

function reportGame(input: unknown, witness: Witness, flags: Flags): void {
  const { commitment, setupHash, contributions = [] } = witness
  const checked = verifyGame(input, witness)
  if (!checked.ok) fail(checked.error, flags)

  const { file, turns } = checked.value
  const json = {
    consistent: true,
    commitment: file.commitment,
    commitmentChecked: commitment !== undefined,
    setupChecked: setupHash !== undefined,
    contributionsChecked: contributions.map(({ seat }) => seat),
    status: file.status,
    rolls: turns.length,
    finishOrder: file.finishOrder.map((seat) => file.players[seat]),
  }
  print(flags, json, () => [
    describeGame(checked.value),
    chalk.green(CONSISTENT),
    ...(file.setup.rules.choose ? [UNPROVED_CHOICES] : []),
    ...(file.setup.rules.ask ? [UNPROVED_ANSWERS] : []),
    commitment === undefined
      ? `${UNCOMMITTED}\nTo check that, add --witness with the file that a player saved from the game, or --commitment with the hash that they saw at the start.`
      : chalk.green(COMMITTED),
    ...(setupHash === undefined
      ? []
      : [chalk.green('The board, rules and seats match the hash given.')]),
    ...contributions.map(({ seat }) =>
      chalk.green(`The randomness that ${plain(file.players[seat]!)} added went into every roll.`),
    ),
    ...(commitment !== undefined && contributions.length === 0
      ? ["No player's own randomness was checked, so the server may have chosen all of it."]
      : []),
  ])
}

async function loadWitness({ witness, commitment, setupHash }: Flags): Promise<Witness> {
  if (witness === undefined) return { commitment, setupHash }
  return unwrap(readWitnessFile(await readJson(witness, 'A witness file')))
}

function hintsFor({ subject, index }: Mismatch): string[] {
  if (subject === 'contribution') return [LOST_RANDOMNESS]
  return subject === 'roll' && index! < EARLY_ROLLS ? [EDITED_SETUP] : []
}

async function readJson(path: string, what: string): Promise<unknown> {
  const bytes = await readInput(path, MAX_GAME_BYTES)
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    const cause = plain((error as Error).message)
    throw new Error(`${what} is JSON in UTF-8, and ${nameOf(path)} is not: ${cause}.`)
  }
}

function describeGame({ file, turns }: Verified): string {
  const names = file.players.map(plain)
  const [winner] = file.finishOrder
  const ending = file.status === 'finished' ? `won by ${names[winner!]}` : file.status
  return `A game of ${names.join(', ')}: ${count(turns.length, 'roll')}, ${ending}.`
}
