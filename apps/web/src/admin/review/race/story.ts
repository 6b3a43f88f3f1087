// What happened in a race, in words and as lines of a timeline.
import { counted, spanWords, timeWords } from '../../words.tsx'
import type { TimelineEntry } from '../timeline.ts'
import type { RaceExamination } from './examine.ts'

/** How a race ended or, if it has not, where it stands. */
export function raceEndingOf({ game, race, seats, changes }: RaceExamination): string {
  const { status, startedAt, endedAt, waitingSince } = game
  const ended = timeWords(endedAt ?? 0)
  const played = `${counted(game.rolls, 'roll')} by ${counted(seats.length, 'pupil')}`
  const outages = changes.filter(({ kind }) => kind === 'delayed').length
  const delayed = outages > 0 ? ` It was given back the time of ${counted(outages, 'outage')}.` : ''
  const last = changes.findLast(({ at }) => at === endedAt)?.kind
  if (startedAt === null && endedAt !== null && status !== 'stopped') {
    return `It was never started, and its lobby closed on ${ended}.`
  }
  switch (status) {
    case 'finished': {
      const how = race?.settings?.ending === 'teacher' ? 'Its teacher ended it' : 'Its time ran out'
      return `${how} on ${ended}, after ${played} in ${spanWords(endedAt! - startedAt!)}.${delayed}`
    }
    case 'stopped':
      return `An admin stopped it, or banned its teacher, on ${ended}, after ${played}.${delayed}`
    case 'abandoned': {
      const why = last === 'erased' ? 'Its teacher was erased' : 'Its teacher left it paused'
      return `${why}, so it was closed on ${ended}, after ${played}.${delayed}`
    }
    case 'paused':
      return `Its teacher has paused it, after ${played}. It is abandoned if nothing happens for a week from ${timeWords(waitingSince)}.${delayed}`
    case 'playing':
      return `It has been running since ${timeWords(startedAt!)}, with ${played} so far.${delayed}`
    default:
      return `It is still in its lobby, with ${counted(seats.length, 'pupil')}: the teacher has not started it.`
  }
}

/**
 * The changes and refused requests of the whole race or, given a seat, all that concerns that pupil.
 * A pupil's rolls have the pupil's own numbers.
 */
export function raceTimelineOf(exam: RaceExamination, only: number | null): TimelineEntry[] {
  const { rolls, decisions, changes, refusals, seats, sound } = exam
  const own = rolls.filter(({ seat }) => seat === only)
  const waits = decisions.filter(({ seat }) => seat === only)
  const events = [
    ...changes.filter(({ seatId }) => only === null || seatId === null || seatId === only),
    ...refusals.filter(({ seatId }) => only === null || seatId === only),
  ]
  const numbers = new Map(own.map((roll, number) => [roll, number]))
  let played = 0

  return [...own, ...waits, ...events]
    .sort((a, b) => a.version - b.version)
    .map((item, order): TimelineEntry => {
      while (played < rolls.length && rolls[played]!.version <= item.version) played++
      const common = { key: `${order}`, at: item.at, rolls: played }
      if ('from' in item) {
        const index = numbers.get(item)!
        const checked = sound[item.seat]?.[index]
        const line = { ...common, seat: item.seat, roll: { ...item, index }, rolls: item.index + 1 }
        if (!checked) return { ...line, type: 'record' }
        return { ...line, type: 'race-roll', endsLap: checked.square !== checked.turn.to }
      }
      if ('faces' in item) {
        const isOpen = item === waits.at(-1) && item.index >= own.length
        return {
          ...common,
          seat: item.seat,
          type: 'decision',
          decision: item,
          absence: null,
          isOpen,
        }
      }
      const seat = seats[item.seatId ?? -1] ? item.seatId : null
      return 'request' in item
        ? { ...common, seat, type: 'refusal', refusal: item }
        : { ...common, seat, type: 'change', change: item }
    })
}
