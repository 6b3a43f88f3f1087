import { type Evidence, gameFileOf, type StoredRoll } from '@ladders/api/admin'
import {
  type Board,
  type BoardJson,
  beginTurn,
  decide,
  type GameState,
  type HouseRules,
  makeRules,
  ok,
  parseBoard,
  parseHouseRules,
  type Refusal,
  type Result,
  refuse,
  replay,
} from '@ladders/engine'
import { createRoller, verifyGame } from '@ladders/fair-dice'
import { hasEnded, type PlayedTurn } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { counted } from '../words.tsx'
import { decisionFaults, decisionName, openRollOf } from './choices.ts'
import { type Fault, numberingFaults, seatsFault } from './numbering.ts'

/** A stored board and rules that the engine accepts. */
export interface ReadableSetup {
  readonly json: BoardJson
  readonly board: Board
  readonly rules: HouseRules
}

/** The rows of a game or a race, and what a check of them found. */
export interface Checked extends Evidence {
  /** Empty if the rows are sound. */
  readonly faults: readonly Fault[]
  readonly readable: ReadableSetup | null
}

/** A game at a table, checked and played again. */
export interface Examination extends Checked {
  /** The rolls before the first that is in doubt, played again. */
  readonly turns: readonly PlayedTurn[]
  /** After those turns, with any choice or question that is open. `null` before the start, and if nothing can be played again. */
  readonly state: GameState | null
}

const UNREADABLE = {
  missing: 'The game’s board, rules and secret are missing.',
  'too-large': 'The stored board and rules are far larger than any that a game can have.',
  'later-format': 'The board and rules are in a format that this release cannot read.',
}

export const WRONG_SECRET: Fault = {
  words: 'The stored secret does not match its hash, so the dice cannot be checked.',
}

/** Derives each roll and move again. A part is not checked while what it rests on is damaged. */
export function examine(
  evidence: Evidence,
  read: Result<ReadableSetup, Refusal> = readableSetup(evidence.setup),
): Examination {
  const { game } = evidence
  const basis = basisFaults(evidence, read)
  const readable = read.ok ? read.value : null
  const numbering = recordFaults(evidence)
  if (!readable || basis.length > 0 || game.startedAt === null) {
    return { ...evidence, readable, faults: [...basis, ...numbering], turns: [], state: null }
  }

  const inOrder = before(evidence.rolls, numbering).slice(0, game.rolls)
  const dice = hasEnded(game.status) ? diceFaults({ ...evidence, rolls: inOrder }) : []
  const { faults: moves, ...played } = playAgain(evidence, readable, before(inOrder, dice))
  const faults = [...numbering, ...dice, ...moves]
  if (played.turns.length < game.rolls || !played.state) {
    return { ...evidence, ...played, readable, faults }
  }
  faults.push(...resultFaults(evidence, played.state))
  const open = faults.length === 0 ? withOpenRoll(evidence, readable, played.state) : null
  return { ...evidence, ...played, readable, faults, ...open }
}

/** What is wrong with the board, the rules or the seats, on which every roll rests. */
export function basisFaults(evidence: Evidence, read: Result<ReadableSetup, Refusal>): Fault[] {
  return [
    !read.ok && { words: read.error.message },
    read.ok &&
      evidence.setup.state === 'altered' && {
        words: 'The stored board or rules are not those that the game was played with.',
      },
    seatsFault(evidence),
  ].filter((fault) => typeof fault === 'object')
}

/** Choices are held to their rolls only where those are in order, or one fault would be told twice. */
function recordFaults(evidence: Evidence): Fault[] {
  const numbering = numberingFaults(evidence)
  const rolls = before(evidence.rolls, numbering).slice(0, evidence.game.rolls)
  return [...decisionFaults({ ...evidence, rolls }), ...numbering]
}

/** The game file leaves out a roll that was never played, so it is held to the dice here. */
function withOpenRoll(
  evidence: Evidence,
  { board, rules }: ReadableSetup,
  state: GameState,
): Partial<Pick<Examination, 'state' | 'faults'>> {
  const open = openRollOf(evidence)
  if (!open) return {}
  const fault = (what: string) => ({
    faults: [{ words: `Roll ${open.index + 1}, whose ${decisionName(open)} is open, ${what}.` }],
  })
  const file = gameFileOf(evidence)
  const fair = file ? createRoller(file)(open.index) : open.faces
  if (`${fair}` !== `${open.faces}`) {
    return fault(`shows ${open.faces.join(' + ')}; the dice give ${fair.join(' + ')}`)
  }
  const played = makeRules(rules)
  let begun = beginTurn(board, played, state, open.faces)
  if (begun.ok && open.step !== undefined)
    begun = decide(board, played, begun.value.state, { step: open.step })
  return begun.ok && begun.value.state.decision?.kind === decisionName(open)
    ? { state: begun.value.state }
    : fault(open.kind === 'ask' ? 'asks none' : 'offers no choice')
}

/** The name on a seat, or its number if the rows hold no such seat. */
export function seatName({ seats }: Pick<Evidence, 'seats'>, seat: number): string {
  return isolate(seats[seat]?.name ?? `Seat ${seat + 1}`)
}

/** A roll as its row has it, with nothing derived. */
export function recordedWords(
  { faces, step, right, from, landed, to }: StoredRoll,
  name: string,
): string {
  const move = landed === to ? `to ${to}` : `to ${landed} and then ${to}`
  const picked = step === undefined ? '' : ` and picked ${step}`
  const answered = right === undefined ? '' : `, answered ${right ? 'right' : 'wrong'}`
  return `${name} rolled ${faces.join(' + ') || 'nothing'}${picked}${answered}, from ${from} ${move}`
}

/** Apart from the examination, so that a live game's board is built and drawn once. */
export function readableSetup(setup: Evidence['setup']): Result<ReadableSetup, Refusal> {
  const unreadable = (message: string) => refuse({ code: 'unreadable', message })
  if (!('board' in setup)) return unreadable(UNREADABLE[setup.state])
  const [board, rules] = [parseBoard(setup.board), parseHouseRules(setup.rules)]
  if (!board.ok) return unreadable(`The stored board is not valid. ${board.error.message}`)
  if (!rules.ok) return unreadable(`The stored rules are not valid. ${rules.error.message}`)
  return ok({ json: board.value.toJSON(), board: board.value, rules: rules.value })
}

/** The rolls that come before every roll that is at fault. */
export function before(rolls: readonly StoredRoll[], faults: readonly Fault[]): StoredRoll[] {
  const first = Math.min(...faults.map(({ roll }) => roll ?? Number.POSITIVE_INFINITY))
  return rolls.filter(({ index }) => index >= 0 && index < first - 1)
}

/** The moves and the result are checked apart, since a game that is not over has those too. */
function diceFaults(evidence: Evidence): Fault[] {
  const file = gameFileOf(evidence)
  const checked = verifyGame(file)
  if (checked.ok) return []
  const { error } = checked
  if (!file || error.code !== 'mismatch') {
    return [{ words: 'The secret, its hash, a player’s randomness or a roll cannot be read.' }]
  }
  if (error.subject === 'secret') {
    return [WRONG_SECRET]
  }
  if (error.subject !== 'roll' && error.subject !== 'missing-roll') return []
  const roll = createRoller(file)
  const first = error.index!
  const wrong = file.turns.filter(({ faces }, index) => `${faces}` !== `${roll(index)}`).length
  const words =
    error.subject === 'roll' && wrong > 3 && wrong > file.turns.length / 3 && first < 5
      ? `${counted(wrong, 'roll')} of ${file.turns.length} are not what the dice give. A changed order of seats, secret or player’s randomness would do that.`
      : error.message
  return [{ words, roll: first + 1 }]
}

function playAgain(
  evidence: Evidence,
  setup: ReadableSetup,
  rolls: readonly StoredRoll[],
): Pick<Examination, 'turns' | 'state' | 'faults'> {
  const played = replay(setup.board, makeRules(setup.rules), evidence.seats.length, rolls)
  if (played.ok) {
    const { turns, states } = played.value
    return {
      turns: turns.map((turn, index) => ({ ...rolls[index]!, ...turn })),
      state: states.at(-1)!,
      faults: [],
    }
  }
  const { error } = played
  if (!('index' in error)) return { turns: [], state: null, faults: [{ words: error.message }] }
  const wrong = rolls[error.index]!
  const recorded = recordedWords(wrong, seatName(evidence, wrong.seat))
  const roll = error.index + 1
  return {
    ...playAgain(evidence, setup, rolls.slice(0, error.index)),
    faults: [{ words: `Roll ${roll} does not follow the rules: ${recorded}.`, roll }],
  }
}

function resultFaults(evidence: Evidence, state: GameState | null): Fault[] {
  const { status, winner } = evidence.game
  if (!state) return []
  if ((state.seat === null) !== (status === 'finished')) {
    const truth = state.seat === null ? 'finish it' : 'do not finish it'
    return [{ words: `The game is recorded as ${status}, but its rolls ${truth}.` }]
  }
  const first = state.finishOrder[0] ?? null
  if (!hasEnded(status) || first === winner) return []
  const name = (seat: number | null) => (seat === null ? 'nobody' : seatName(evidence, seat))
  return [{ words: `The recorded winner is ${name(winner)}, but the rolls give ${name(first)}.` }]
}
