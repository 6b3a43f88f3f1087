import type { GameState, Turn } from '@ladders/engine'
import type { AskedQuestion, Marking } from './asking/asked.ts'

/** How long each part of a turn is shown for. Boards animate by these, and bots and clocks wait. */
export const ANIMATION_MS = {
  dice: 520,
  /** The dice lie still before the token sets out. */
  readDice: 200,
  hop: 170,
  /** A walk of many squares hops faster. */
  longestWalk: 1700,
  jump: 850,
  /** Straight to a square: a forfeit, a capture, or the rest of a long chain. */
  flight: 600,
  /** After an answer that leads along no jump: a ladder missed, a snake escaped, a shake or a leap. */
  outcome: 700,
  /** Before each jump, and at the end. */
  rest: 120,
} as const

/** A longer chain of jumps ends in one flight. */
export const MOST_JUMPS_SHOWN = 4

/** For a turn to reach a screen. */
const DELIVERY_MS = 160
const BEFORE_FIRST_ROLL_MS = 1000
/** For the dice to fall, and everyone to see what they offer. */
const BEFORE_CHOICE_MS = ANIMATION_MS.dice + ANIMATION_MS.readDice + DELIVERY_MS + 800

/** A child reads about fifteen characters a second. */
const CHARACTER_MS = 65
const LONGEST_MARKING_MS = 20_000

/** A turn, with how its question was marked if a person was asked one. */
export interface MarkedTurn extends Turn {
  readonly marking?: Marking
}

/** The time to read a question and think, before its turn clock runs. */
export function readingMs({ text, options = [] }: AskedQuestion): number {
  return 5000 + (text + options.join('')).length * CHARACTER_MS
}

/** The time for everyone to see how an answer went, before the token moves. */
export function markingMs({ right, marking }: Pick<MarkedTurn, 'right' | 'marking'>): number {
  if (!marking) return right === undefined ? 0 : 1200
  const reading = (marking.explanation?.length ?? 0) * CHARACTER_MS
  return Math.min((right ? 2000 : 5000) + reading, LONGEST_MARKING_MS)
}

/** How long a turn's animation takes at the usual speed. */
export function animationMs(turn: Turn): number {
  const { dice, readDice, hop, longestWalk, jump, flight, outcome, rest } = ANIMATION_MS
  const turnedAt = turn.bounce ?? turn.landed
  const hops = Math.abs(turnedAt - turn.from) + Math.abs(turn.landed - turnedAt)
  const jumps = turn.jumps.slice(0, MOST_JUMPS_SHOWN)
  const reached = jumps.at(-1)?.to ?? turn.landed
  const lastLeg = reached !== turn.to ? flight : turn.forfeit ? rest : 0
  const capture = turn.captures.length > 0 ? flight : 0
  const moving = Math.min(hops * hop, longestWalk) + jumps.length * (rest + jump) + lastLeg
  const answered = turn.right !== undefined && jumps.length === 0 ? outcome : 0
  return dice + readDice + moving + answered + capture + rest
}

/** The time that is left for watching a turn, before a bot rolls or a clock runs. */
export function watchingMs(turn: MarkedTurn | undefined): number {
  if (!turn) return BEFORE_FIRST_ROLL_MS
  const hasWaited = (turn.step ?? turn.right) !== undefined
  const shownBefore = hasWaited ? ANIMATION_MS.dice + ANIMATION_MS.readDice : 0
  return markingMs(turn) + animationMs(turn) - shownBefore + DELIVERY_MS
}

/** The same for whatever happened last: an open decision, or else the last turn. */
export function pauseMs(state: GameState, lastTurn: MarkedTurn | undefined): number {
  return state.decision ? BEFORE_CHOICE_MS : watchingMs(lastTurn)
}
