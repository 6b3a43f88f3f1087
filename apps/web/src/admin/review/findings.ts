import type { TimelineEntry } from './timeline.ts'

/** Something that a player could take for a skipped turn, and the rolls at which it happened. */
export interface Finding {
  readonly words: string
  readonly rolls: readonly number[]
}

const WAITED = 'Waited while another player rolled again'
const WHEN = {
  slow: 'when the turn clock ran out',
  disconnected: 'while disconnected',
  left: 'after leaving',
  banned: 'after being banned',
}
const REFUSED: Partial<Record<string, string>> = {
  roll: 'Tried to roll and was refused',
  choose: 'Tried to pick a move and was refused',
  answer: 'Tried to answer and was refused',
}

function causeOf(entry: TimelineEntry, seat: number): string[] {
  const isTheirs = entry.seat === seat
  if (entry.type === 'change' || 'roll' in entry) return []
  if (entry.type === 'refusal') {
    const words = REFUSED[entry.refusal.request]
    return isTheirs && words ? [words] : []
  }
  if (entry.type === 'decision') {
    const { absence, decision } = entry
    return [
      isTheirs && absence && `${decision.chosenBy ? 'Picked' : 'Rolled'} for ${WHEN[absence]}`,
    ].filter((cause) => typeof cause === 'string')
  }
  const { turn, absence } = entry
  return [
    isTheirs &&
      absence &&
      `${turn.answeredBy ? 'Answered' : turn.chosenBy ? 'Picked' : 'Rolled'} for ${WHEN[absence]}`,
    isTheirs && turn.chosenBy === 'limit' && 'Picked for after using up their choices',
    isTheirs && turn.answeredBy === 'limit' && 'Answered for after using up their questions',
    turn.missed.includes(seat) && 'Missed a turn because of a square',
    isTheirs && turn.blocked === 'entry' && 'Rolled, but could not leave the start',
    isTheirs && turn.blocked === 'overshoot' && 'Rolled too high, and stayed put',
    isTheirs &&
      turn.forfeit &&
      (turn.right === false
        ? 'Answered wrong, and stayed put'
        : 'Lost a roll to the limit on extra rolls'),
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
