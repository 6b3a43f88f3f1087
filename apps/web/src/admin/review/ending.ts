import type { GameView } from '@ladders/api/games'
import { listOf } from '../../rules/words.ts'
import { isolate } from '../../turns/explain.ts'
import { counted, moment, span } from '../words.ts'

/** How a game ended or, if it has not, what it is waiting for. */
export function endingOf(view: GameView): string {
  const { status, state, turns, waitingSince, options } = view
  const name = (seat: number) => isolate(view.seats[seat]!.name)
  const winner = state?.finishOrder[0]
  const rolls = counted(turns.length, 'roll')
  const ended = moment(view.endedAt ?? 0)
  const playedOn =
    winner === undefined
      ? ''
      : ` ${name(winner)} came first, and the rules play on for the other places.`
  switch (status) {
    case 'lobby':
      return 'It is still in its lobby: the host has not started it.'
    case 'expired':
      return `It was never started, and its lobby closed on ${ended}.`
    case 'starting':
      return 'It is starting: browsers are adding their randomness to the dice.'
    case 'finished':
      return `It ended on ${ended}, after ${rolls} in ${span(view.endedAt! - view.startedAt!)}.${winner === undefined ? '' : ` ${name(winner)} won.`}`
    case 'stopped':
      return `An admin stopped it on ${ended}, after ${rolls}.${playedOn}`
    case 'abandoned':
      return `Nobody was connected from ${moment(waitingSince)}, so it paused after ${rolls}. Nobody came back, and it was closed on ${ended}.${playedOn}`
    case 'paused':
      return `Nobody has been connected since ${moment(waitingSince)}, so it is paused after ${rolls}. It resumes when a player comes back, and is abandoned after a week.${playedOn}`
    case 'playing': {
      const seat = state!.seat!
      const { bot, presence } = view.seats[seat]!
      const remedy =
        bot || presence !== 'here'
          ? 'The server rolls for that seat.'
          : options.clockSeconds === null
            ? 'There is no turn clock, so it waits for as long as they stay connected. The host can turn one on.'
            : `The turn clock rolls for them after ${options.clockSeconds} seconds.`
      return `It is waiting for ${name(seat)} to roll, since ${moment(waitingSince)}. ${remedy}${playedOn}`
    }
  }
}

/** What has drawn a game out, or `null` if nothing has. */
export function delaysOf({ turns }: GameView): string | null {
  const count = (holds: (turn: GameView['turns'][number]) => unknown) => turns.filter(holds).length
  const delays = [
    [count(({ jumps }) => jumps.some(({ from, to }) => to < from)), 'ended on a snake'],
    [
      count(({ blocked, bounce }) => blocked === 'overshoot' || bounce !== null),
      'overshot the goal',
    ],
    [count(({ blocked }) => blocked === 'entry'), 'could not leave the start'],
    [count(({ captures }) => captures.length), 'bumped someone back'],
    [count(({ forfeit }) => forfeit), 'broke the limit on extra rolls'],
  ] as const
  const words = delays
    .filter(([rolls]) => rolls > 0)
    .map(([rolls, what]) => `${counted(rolls, 'roll')} ${what}`)
  return words.length > 0 ? `${listOf(words, 'and')}.` : null
}
