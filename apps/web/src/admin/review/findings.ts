import type { Moment } from './moments.ts'

/** Something that a player could take for a skipped turn, and the rolls at which it happened. */
export interface Finding {
  readonly words: string
  readonly rolls: readonly number[]
}

const WAITED = 'Waited while another player rolled again'
const ROLLED_FOR = {
  slow: 'Rolled for when the turn clock ran out',
  disconnected: 'Rolled for while disconnected',
  left: 'Rolled for after leaving',
  banned: 'Rolled for after being banned',
}

function causeOf(moment: Moment, seat: number): string[] {
  const isTheirs = moment.seat === seat
  if (moment.type === 'change' || moment.type === 'record') return []
  if (moment.type === 'refusal') {
    return isTheirs && moment.refusal.request === 'roll' ? ['Tried to roll and was refused'] : []
  }
  const { turn, absence } = moment
  return [
    isTheirs && absence && ROLLED_FOR[absence],
    turn.missed.includes(seat) && 'Missed a turn because of a square',
    isTheirs && turn.blocked === 'entry' && 'Rolled, but could not leave the start',
    isTheirs && turn.blocked === 'overshoot' && 'Rolled too high, and stayed put',
    isTheirs && turn.forfeit && 'Lost a roll to the limit on extra rolls',
    !isTheirs && turn.extraRoll && WAITED,
  ].filter((cause) => typeof cause === 'string')
}

export function findingsOf(moments: readonly Moment[], seat: number): Finding[] {
  const found = new Map<string, Set<number>>()
  for (const moment of moments) {
    for (const cause of causeOf(moment, seat)) {
      found.set(cause, (found.get(cause) ?? new Set<number>()).add(moment.rolls))
    }
  }
  // Another player's extra rolls are the least surprising, so they come last.
  return Array.from(found, ([words, rolls]) => ({ words, rolls: [...rolls] })).sort(
    (a, b) => Number(a.words === WAITED) - Number(b.words === WAITED),
  )
}
