import type { Evidence } from '@ladders/api/admin'
import { MAX_PLAYERS } from '@ladders/engine'
import { RACE_LIMITS } from '@ladders/protocol/race'
import { counted } from '../words.tsx'

/** One thing that is wrong with a game's rows. */
export interface Fault {
  readonly words: string
  /** The first roll that it puts in doubt, counted from 1. */
  readonly roll?: number
}

/** Whether seats are missing, added or misnumbered. */
export function seatsFault({ game, race, seats }: Evidence): Fault | undefined {
  if (seats.length !== game.seatCount || seats.length > (race ? RACE_LIMITS.seats : MAX_PLAYERS)) {
    return {
      words: `The game is recorded with ${counted(game.seatCount, 'seat')}, but the database holds ${seats.length}.`,
    }
  }
  const inPlace = seats.every(
    ({ id, position }, seat) => position === seat && (!race || id === seat),
  )
  return inPlace ? undefined : { words: 'The seats are not numbered in order.' }
}

/** Rows that are missing, added or out of order, by their numbers alone. */
export function numberingFaults(evidence: Evidence): Fault[] {
  const faults = [missingRolls(evidence), extraRolls(evidence)].filter((fault) => !!fault)
  const order = faults.length === 0 && orderFault(evidence)
  return order ? [order] : faults
}

function missingRolls({ game, rolls }: Evidence): Fault | undefined {
  const within = rolls.filter(({ index }) => index >= 0 && index < game.rolls)
  const others = game.rolls - within.length - 1
  if (others < 0) return undefined
  const gap = within.findIndex(({ index }, expected) => index !== expected)
  const roll = (gap < 0 ? within.length : gap) + 1
  const more = others > 0 ? `, with ${counted(others, 'later roll')}` : ''
  return { words: `Roll ${roll} of ${game.rolls} is missing${more}.`, roll }
}

function extraRolls({ game, rolls }: Evidence): Fault | undefined {
  const extra = rolls.find(({ index }) => index < 0 || index >= game.rolls)
  return (
    extra && {
      words: `A roll numbered ${extra.index + 1} is stored, but the game is recorded with ${counted(game.rolls, 'roll')}.`,
    }
  )
}

/** Rolls, decisions and changes share one run of versions, so a gap shows even if rolls were renumbered. */
function orderFault({ game, rolls, decisions, changes }: Evidence): Fault | undefined {
  const taken = new Set([...decisions, ...changes].map(({ version }) => version))
  const stray = rolls.findIndex(
    ({ version }, at) =>
      version > game.version || taken.has(version) || version <= (rolls[at - 1]?.version ?? 0),
  )
  if (stray >= 0) {
    // Of two rolls that changed places, the first is the one before that which steps back.
    const roll = rolls[stray]!.version < (rolls[stray - 1]?.version ?? 0) ? stray : stray + 1
    return { words: `Roll ${roll} is out of order, or was added afterwards.`, roll }
  }
  for (const { version } of rolls) taken.add(version)
  let gap = 1
  while (taken.has(gap)) gap++
  if (gap > game.version) return undefined
  const roll = rolls.filter(({ version }) => version < gap).length + 1
  const place = roll > 1 ? `after roll ${roll - 1}` : 'before the first roll'
  return { words: `A roll or another event is missing ${place}.`, roll }
}
