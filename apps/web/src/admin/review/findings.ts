import type { TimelineEntry } from './timeline.ts'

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

function causeOf(entry: TimelineEntry, seat: number): string[] {
  const isTheirs = entry.seat === seat
  if (entry.type === 'change' || entry.type === 'record') return []
  if (entry.type === 'refusal') {
    return isTheirs && entry.refusal.request === 'roll' ? ['Tried to roll and was refused'] : []
  }
  const { turn, absence } = entry
  return [
    isTheirs && absence && ROLLED_FOR[absence],
    turn.missed.includes(seat) && 'Missed a turn because of a square',
    isTheirs && turn.blocked === 'entry' && 'Rolled, but could not leave the start',
    isTheirs && turn.blocked === 'overshoot' && 'Rolled too high, and stayed put',
    isTheirs && turn.forfeit && 'Lost a roll to the limit on extra rolls',
    !isTheirs && turn.extraRoll && WAITED,
  ].filter((cause) => typeof cause === 'string')
}

export function findingsOf(timeline: readonly TimelineEntry[], seat: number): Finding[] {
  const found = new Map<string, Set<number>>()
  for (const entry of timeline) {
    for (const cause of causeOf(entry, seat)) {
      found.set(cause, (found.get(cause) ?? new Set<number>()).add(entry.rolls))
    }
  }
  // Another player's extra rolls are the least surprising, so they come last.
  return Array.from(found, ([words, rolls]) => ({ words, rolls: [...rolls] })).sort(
    (a, b) => Number(a.words === WAITED) - Number(b.words === WAITED),
  )
}
