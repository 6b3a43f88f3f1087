import { jumpKind, type Turn } from '@ladders/engine'
import { text } from '../../language/text.ts'
import { counted, spanWords, timeWords } from '../words.tsx'
import { type Examination, seatName } from './examine.ts'

const AWAITED = {
  roll: { act: 'roll', acts: 'rolls', done: 'rolled' },
  choice: { act: 'pick a move', acts: 'picks', done: 'picked a move' },
  question: { act: 'answer a question', acts: 'answers', done: 'answered the question' },
}

/** How a game ended or, if it has not, what it is waiting for. A damaged one is told as recorded. */
export function endingOf(exam: Examination): string {
  const { game, seats } = exam
  const { status, waitingSince, clockSeconds } = game
  const state = exam.faults.length === 0 ? exam.state : null
  const name = (seat: number) => seatName(exam, seat)
  const winner = game.winner ?? state?.finishOrder[0]
  const rolls = counted(game.rolls, 'roll')
  const ended = timeWords(game.endedAt ?? 0)
  const playedOn =
    winner === undefined
      ? ''
      : ` ${name(winner)} came first, and the rules play on for the other places.`
  const awaited = AWAITED[state?.decision?.kind ?? 'roll']
  const unchosen = state?.decision
    ? ` ${name(state.seat!)} had rolled, and not yet ${awaited.done}.`
    : ''
  switch (status) {
    case 'lobby':
      return 'It is still in its lobby: the host has not started it.'
    case 'expired':
      return `It was never started, and its lobby closed on ${ended}.`
    case 'starting':
      return 'It is starting: browsers are adding their randomness to the dice.'
    case 'finished':
      return `It ended on ${ended}, after ${rolls} in ${spanWords(game.endedAt! - game.startedAt!)}.${winner === undefined ? '' : ` ${name(winner)} won.`}`
    case 'stopped':
      return `An admin stopped it on ${ended}, after ${rolls}.${unchosen}${playedOn}`
    case 'abandoned':
      return `Nobody was connected from ${timeWords(waitingSince)}, so it paused after ${rolls}. Nobody came back, and it was closed on ${ended}.${unchosen}${playedOn}`
    case 'paused':
      return `Nobody has been connected since ${timeWords(waitingSince)}, so it is paused after ${rolls}. It resumes when a player comes back, and is abandoned after a week.${unchosen}${playedOn}`
    case 'playing': {
      if (!state) return `It is in play, after ${rolls}.`
      const seat = state.seat!
      const { bot, presence } = seats[seat]!
      const { act, acts } = awaited
      const remedy =
        bot || presence !== 'here'
          ? `The server ${acts} for that seat.`
          : clockSeconds === null
            ? 'There is no turn clock, so it waits for as long as they stay connected. The host can turn one on.'
            : `The turn clock ${acts} for them after ${clockSeconds} seconds.`
      return `It is waiting for ${name(seat)} to ${act}, since ${timeWords(waitingSince)}. ${remedy}${playedOn}`
    }
  }
}

/** What has drawn a game out, or `null` if nothing has. */
export function delaysOf(turns: readonly Turn[]): string | null {
  const count = (holds: (turn: Turn) => unknown) => turns.filter(holds).length
  const delays = [
    [count(({ jumps }) => jumps.some((jump) => jumpKind(jump) === 'snake')), 'ended on a snake'],
    [
      count(({ blocked, bounce }) => blocked === 'overshoot' || bounce !== null),
      'overshot the goal',
    ],
    [count(({ blocked }) => blocked === 'entry'), 'could not leave the start'],
    [count(({ step = 0 }) => step < 0), 'went backwards by choice'],
    [count(({ captures }) => captures.length), 'bumped someone back'],
    [count(({ right }) => right === false), 'had a wrong answer'],
    [
      count(({ forfeit, right }) => forfeit && right === undefined),
      'broke the limit on extra rolls',
    ],
  ] as const
  const words = delays
    .filter(([rolls]) => rolls > 0)
    .map(([rolls, what]) => `${counted(rolls, 'roll')} ${what}`)
  return words.length > 0 ? `${text.list(words, 'and')}.` : null
}
