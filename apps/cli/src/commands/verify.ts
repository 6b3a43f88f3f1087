import { type Verified, verifyGame } from '@ladders/fair-dice'
import chalk from 'chalk'
import { nameOf, readInput } from '../input.ts'
import { count } from '../numbers.ts'
import { plain, print } from '../terminal.ts'

const MAX_GAME_BYTES = 32_000_000

/** Changed dice inputs are all but sure to show within this many rolls. */
const EARLY_ROLLS = 5
const EDITED_SETUP =
  "Any edit to the set-up or the contributions, even to the board's name, changes every roll."

interface Flags {
  readonly json?: boolean
  readonly commitment?: string
  readonly setupHash?: string
}

export async function verify(path: string, flags: Flags): Promise<void> {
  const { commitment, setupHash } = flags
  const checked = verifyGame(await readJson(path), { commitment, setupHash })
  if (!checked.ok) {
    const { error } = checked
    if (error.code !== 'mismatch') throw new Error(error.message)
    if (flags.json) print(flags, { consistent: false, mismatch: error }, () => [])
    const hint = error.subject === 'roll' && error.index! < EARLY_ROLLS ? `\n${EDITED_SETUP}` : ''
    throw new Error(`The game does not verify. ${error.message}${hint}`)
  }

  const { file, turns } = checked.value
  const json = {
    consistent: true,
    commitment: file.commitment,
    commitmentChecked: commitment !== undefined,
    setupChecked: setupHash !== undefined,
    status: file.status,
    rolls: turns.length,
    finishOrder: file.finishOrder.map((seat) => file.players[seat]),
  }
  print(flags, json, () => [
    describeGame(checked.value),
    chalk.green(
      'The file is consistent: each roll follows from its secret, and each move from the rules.',
    ),
    commitment === undefined
      ? 'That alone does not show that the secret was chosen before the game.\nTo check that, add --commitment with the hash that a player saw at the start.'
      : chalk.green(
          'The secret matches the commitment given, so it was fixed when that was shown.',
        ),
    ...(setupHash === undefined
      ? []
      : [chalk.green('The board, rules and seats match the hash given.')]),
  ])
}

async function readJson(path: string): Promise<unknown> {
  const bytes = await readInput(path, MAX_GAME_BYTES)
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    const cause = plain((error as Error).message)
    throw new Error(`An exported game is JSON in UTF-8, and ${nameOf(path)} is not: ${cause}.`)
  }
}

function describeGame({ file, turns }: Verified): string {
  const names = file.players.map(plain)
  const [winner] = file.finishOrder
  const ending = file.status === 'finished' ? `won by ${names[winner!]}` : file.status
  return `A game of ${names.join(', ')}: ${count(turns.length, 'roll')}, ${ending}.`
}
