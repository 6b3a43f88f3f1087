import type { Evidence, StoredDecision, StoredRoll } from '@ladders/api/admin'
import { makeRules, type Refusal, type Result, replay, type Turn } from '@ladders/engine'
import {
  commitTo,
  createRaceDice,
  HEX_32_BYTES,
  NO_PROGRESS,
  type Progress,
  progressAfter,
  type RaceDiceInputs,
  type Roller,
  soloState,
} from '@ladders/fair-dice'
import { hasEnded } from '@ladders/protocol'
import { counted } from '../../words.tsx'
import { decisionName, recordFault, type Waits } from '../choices.ts'
import {
  basisFaults,
  before,
  type Checked,
  type ReadableSetup,
  readableSetup,
  recordedWords,
  seatName,
  WRONG_SECRET,
} from '../examine.ts'
import { type Fault, numberingFaults } from '../numbering.ts'

/** Of the seats with a fault, this many are named. */
const MOST_NAMED = 5
const STRAY = 'has the record of a choice or a question that is not its own'

/** A roll that has been played again, and where it left its seat. */
export interface SoundRoll extends Progress {
  /** Its place among the rolls of all seats. */
  readonly index: number
  readonly turn: Turn
}

/** A class race, checked and played again. */
export interface RaceExamination extends Checked {
  /** By seat: its rolls before the first that is in doubt. No seat's rolls depend on another's. */
  readonly sound: readonly (readonly SoundRoll[])[]
}

interface SeatRows {
  readonly name: string
  readonly rolls: readonly StoredRoll[]
  readonly decisions: readonly StoredDecision[]
  /** Only once the secret is revealed. */
  readonly dice: Roller | undefined
}

/** Derives each seat's rolls and moves again. A part is not checked while what it rests on is damaged. */
export function examineRace(
  evidence: Evidence,
  read: Result<ReadableSetup, Refusal> = readableSetup(evidence.setup),
): RaceExamination {
  const { game, race, seats } = evidence
  const basis = basisFaults(evidence, read)
  const numbering = numberingFaults(evidence)
  const faults = [...basis, ...numbering]
  if (!race?.settings) faults.push({ words: 'The race’s settings are missing, or cannot be read.' })
  if (!read.ok || basis.length > 0) {
    return { ...evidence, readable: read.ok ? read.value : null, faults, sound: [] }
  }

  const diceOf = revealedDice(evidence)
  if (hasEnded(game.status) && !diceOf) faults.push(WRONG_SECRET)
  const rolls = before(evidence.rolls, numbering).slice(0, game.rolls)
  // With rolls left out, the decisions that led to them would seem to be open.
  const until = rolls.length < game.rolls ? (rolls.at(-1)?.version ?? 0) : game.version
  const decisions = evidence.decisions.filter(({ version }) => version <= until)
  const seatless = [...rolls, ...decisions].find(({ seat }) => !seats[seat])
  if (seatless) {
    faults.push({ words: `A roll is stored for seat ${seatless.seat + 1}, which does not exist.` })
  }

  const [rollsBySeat, decisionsBySeat] = [bySeat(rolls, seats), bySeat(decisions, seats)]
  const checked = seats.map((_, seat) =>
    checkSeat(read.value, {
      name: seatName(evidence, seat),
      rolls: rollsBySeat[seat]!,
      decisions: decisionsBySeat[seat]!,
      dice: diceOf?.(seat),
    }),
  )
  faults.push(...firstOf(checked.flatMap(({ fault }) => fault ?? [])))
  return { ...evidence, readable: read.value, faults, sound: checked.map(({ sound }) => sound) }
}

function revealedDice({ game, setup }: Evidence): ((seat: number) => Roller) | undefined {
  const { secret, commitment } = game
  if (!secret || !HEX_32_BYTES.test(secret) || commitTo(secret) !== commitment) return undefined
  if (!('board' in setup)) return undefined
  const inputs = { secret, setup: { board: setup.board, rules: setup.rules } }
  return createRaceDice(inputs as RaceDiceInputs)
}

function bySeat<Row extends { seat: number }>(
  rows: readonly Row[],
  seats: Evidence['seats'],
): Row[][] {
  const grouped = seats.map((): Row[] => [])
  for (const row of rows) grouped[row.seat]?.push(row)
  return grouped
}

function firstOf(faults: Fault[]): Fault[] {
  const others = faults.length - MOST_NAMED
  if (others <= 0) return faults
  const more = { words: `There are faults in the rolls of ${counted(others, 'more pupil')}.` }
  return [...faults.slice(0, MOST_NAMED), more]
}

function checkSeat(
  { board, rules: house }: ReadableSetup,
  { name, rolls, decisions, dice }: SeatRows,
): { sound: SoundRoll[]; fault?: Fault } {
  const rules = makeRules(house)
  const sound: SoundRoll[] = []
  let progress = NO_PROGRESS
  let next = 0
  const faultOf = (what: string) => `Roll ${progress.rolls + 1} of ${name} ${what}.`

  for (const [number, stored] of rolls.entries()) {
    const first = next
    while (next < decisions.length && decisions[next]!.version < stored.version) next++
    const waits = waitsOf(decisions.slice(first, next), number)
    const played = replay(board, rules, soloState(progress), [
      { ...stored, index: number, seat: 0 },
    ])
    const fault =
      diceFault(stored, dice, number) ??
      (waits ? recordFault(stored, waits, rolls[number - 1]?.version ?? 0) : STRAY)
    if (fault || !played.ok) {
      const what = fault ?? `does not follow the rules: ${recordedWords(stored, name)}`
      return { sound, fault: { words: faultOf(what), roll: stored.index + 1 } }
    }
    const turn = played.value.turns[0]!
    progress = progressAfter(progress, turn, board)
    sound.push({ ...progress, index: stored.index, turn })
  }

  const open = decisions.slice(next)
  const fault = waitsOf(open, progress.rolls)
    ? open.map((decision) => diceFault(decision, dice, progress.rolls)).find(Boolean)
    : STRAY
  return { sound, ...(fault && { fault: { words: faultOf(fault) } }) }
}

/** `null` unless all the decisions are of one roll, and each is of another kind. */
function waitsOf(decisions: readonly StoredDecision[], number: number): Waits | null {
  const waits = Object.fromEntries(decisions.map((one) => [decisionName(one), one]))
  const areItsOwn = decisions.every(({ index }) => index === number)
  return areItsOwn && Object.keys(waits).length === decisions.length ? waits : null
}

function diceFault(
  { faces }: Pick<StoredRoll, 'faces'>,
  dice: Roller | undefined,
  number: number,
): string | null {
  const fair = dice?.(number) ?? faces
  return `${fair}` === `${faces}`
    ? null
    : `shows ${faces.join(' + ')}; the dice give ${fair.join(' + ')}`
}
