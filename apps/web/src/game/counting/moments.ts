// A turn as counting mode shows it: a square at a time, with the words to say.
import { type Beat, type Cue, choreograph, walkOf } from '@ladders/board'
import type { TokenPlace } from '@ladders/board/react'
import { jumpKind, rollOf, type Turn } from '@ladders/engine'
import type { PlayedTurn, Seat } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { childrenText } from '../../language/children-text.ts'
import { text } from '../../language/text.ts'

/** One stretch of a turn. It lasts `ms`, and until its words have been said, or else until a tap. */
export interface Moment {
  readonly ms: number
  readonly tokens: readonly TokenPlace[]
  readonly cue?: Cue | undefined
  readonly words?: string | undefined
  /** Where the token stands once the moment is over. */
  readonly square: number
  /** The squares that the token has stepped on. */
  readonly counted: readonly number[]
  /** Those that it has yet to step on. The first is the one to tap. */
  readonly ahead: readonly number[]
}

/** Snakes and ladders are taken more slowly than in an ordinary game. */
const SPEED = 0.7
const HOP_MS = 260
/** Slow enough for a child to count along. */
const STEP_MS = 700
const READ_MS = 1000
/** For a roll that moves nothing to sink in, where there is no voice to explain it. */
const STAY_MS = 1800

/** The steps that a turn's dice gave, of which the goal may leave some unused. */
export function stepsOf({ step, faces }: Turn): number {
  return Math.abs(step ?? rollOf(faces).total)
}

/**
 * The dice tumble in the first moment, and are read in the second. `before` holds each seat's
 * square. The words of a step are its square's number, since children learn far more from counting
 * on than from counting from 1 (Laski and Siegler, 2014).
 */
export function momentsOf(turn: Turn, before: readonly number[], context: TurnContext): Moment[] {
  const [dice, read, ...rest] = choreograph(turn, before, SPEED, context.board.jumpAt(turn.landed))
  const path = walkOf(turn).slice(1)
  const { outcome } = text.turnParts(turn, context)
  const shown = ({ ms, tokens, cues }: Beat): Moment => ({
    ...{ ms, tokens, cue: cues[0]?.cue },
    ...{ square: endOf(tokens[turn.seat]!), counted: path, ahead: [] },
  })
  const throwing = { ...shown(dice!), counted: [] }
  if (path.length === 0) {
    return [
      throwing,
      { ...shown(read!), ms: STAY_MS, words: outcome.join(' ') },
      ...rest.map(shown),
    ]
  }

  const reading: Moment = {
    ...shown(read!),
    ...{ ms: READ_MS, counted: [], ahead: path },
    words: childrenText.say(
      turn.step !== undefined && turn.step < 0 ? 'count.back' : 'count.steps',
      {
        steps: stepsOf(turn),
      },
    ),
  }
  const steps = path.map((square, done): Moment => {
    const route = {
      by: 'hops',
      squares: [path[done - 1] ?? turn.from, square],
      ms: HOP_MS,
    } as const
    return {
      ...{ ms: STEP_MS, cue: 'hop', square },
      ...{ counted: path.slice(0, done + 1), ahead: path.slice(done + 1) },
      tokens: read!.tokens.with(turn.seat, { square, route }),
      words:
        square === turn.bounce
          ? childrenText.say('count.turnRound', { square })
          : text.number(square),
    }
  })
  const after = rest.slice(1).map((beat): Moment => {
    const { route } = beat.tokens[turn.seat]!
    const jump = route?.by === 'jump' ? route.jump : undefined
    return { ...shown(beat), words: jump && text.say(`turn.${jumpKind(jump)}`, { to: jump.to }) }
  })
  const bare = { ...turn, effect: null, captures: [], extraRoll: false, missed: [], place: null }
  const closing = outcome.slice(text.turnParts(bare, context).outcome.length)
  // The end of the game has a screen and words of its own.
  const words = turn.nextSeat === null ? undefined : closing.join(' ') || undefined
  return [throwing, reading, ...steps, ...after.with(-1, { ...after.at(-1)!, words })]
}

/** Where a token's route, if it has one, leaves it. */
export function endOf({ square, route }: TokenPlace): number {
  return route?.by === 'jump' ? route.jump.to : (route?.squares.at(-1) ?? square)
}

/** Whether someone at this screen rolled a turn, and so counts it. All others count themselves. */
export function isTapped({ seat, by }: PlayedTurn, seats: readonly Seat[]): boolean {
  return by === 'player' && seats[seat]!.mine
}

/** More than a full table's round. Nobody would sit through it. */
const LONGEST_BACKLOG = 12

/**
 * The roll to show when `index` is next. One's own is passed over only if a later one was made
 * elsewhere, as in another tab.
 */
export function resumeAt(
  index: number,
  turns: readonly PlayedTurn[],
  seats: readonly Seat[],
): number {
  const lastOwn = turns.findLastIndex((turn) => isTapped(turn, seats))
  if (lastOwn >= index) return lastOwn
  return index > turns.length || turns.length - index > LONGEST_BACKLOG ? turns.length : index
}
