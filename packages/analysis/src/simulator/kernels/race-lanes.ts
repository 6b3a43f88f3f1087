import type { Race } from './race-steps.ts'
import { fewNumbers, SHARED_TABLE, share, WINDOW, WINDOW_LENGTH } from './shared-arrays.ts'

// The hot loops of a race. In a round, each lane takes one word, so a lane's positions are a round
// apart. A time is `clock * 8 + seat`, which orders rolls as the referee would; its 8 marks a finish.

const NEVER = 0x3fffffff

/** A game that is over. */
export interface Ended {
  readonly players: number
  readonly playOn: boolean
  readonly lanes: number
  readonly wordLength: number
  /** The positions of its first seat's first word, and of the next that it would take. */
  began: number
  now: number
  /** The time of its last roll. */
  over: number
}

const arrays = {
  window: WINDOW,
  steps: SHARED_TABLE,
  firstSteps: /* @__PURE__ */ fewNumbers(),
  rollsBy: /* @__PURE__ */ new Uint8Array(2 ** 11),
  /** By lane: the position of its finishing step, if that was noted. */
  finishes: /* @__PURE__ */ fewNumbers(),
  /** By position: the step that a token took before that word, and its clock after that step. */
  trail: /* @__PURE__ */ new Int32Array(WINDOW.length),
  clocks: /* @__PURE__ */ new Int32Array(WINDOW.length),
}
/** The trails of earlier windows, latest first. One more than games need may be read, to no effect. */
const past: Int32Array[] = [/* @__PURE__ */ new Int32Array(WINDOW.length)]

const least = (a: number, b: number): number => {
  const gap = (a - b) | 0
  return (b + (gap & (gap >> 31))) | 0
}

/** The step that a token took before the word at a position, which may be in an earlier window. */
const stepAt = (position: number): number =>
  position >= 0 ? arrays.trail[position]! : past[~(position >> 14)]![position & 16383]!

/** Loads a race's tables, and puts the tokens of all lanes on their starts. */
export function setUp({ steps, firstSteps, rollsBy }: Race, lanes: number): void {
  share(steps)
  arrays.rollsBy.set(rollsBy)
  arrays.finishes.fill(NEVER)
  for (let lane = 0; lane < lanes; lane++) {
    arrays.firstSteps[lane] = firstSteps[lane % firstSteps.length]!
  }
  lineUp(0, lanes)
}

/** Puts tokens on their starts, before the words from `now` on. */
export const lineUp = (now: number, tokens: number): void => {
  const { trail, clocks, firstSteps } = arrays
  for (let seat = 0; seat < tokens; seat++) {
    trail[(now + seat) | 0] = firstSteps[seat]!
    clocks[(now + seat) | 0] = 0
  }
}

/**
 * Moves every lane by two rounds, and sets clocks only after the second. Gives the lanes whose token
 * has finished, as bits.
 */
export const playRounds = (from: number, lanes: number): number => {
  const { window, steps, trail, clocks } = arrays
  let finished = 0
  for (let left = (from + lanes - 2) | 0; left >= from; left = (left - 2) | 0) {
    const right = (left + 1) | 0
    const a = steps[(trail[left]! & 0xfffff) + window[left]!]!
    const b = steps[(trail[right]! & 0xfffff) + window[right]!]!
    const nextA = steps[(a & 0xfffff) + window[(left + lanes) | 0]!]!
    const nextB = steps[(b & 0xfffff) + window[(right + lanes) | 0]!]!
    const clockA = (clocks[left]! + (a >>> 27) + (nextA >>> 27)) | 0
    const clockB = (clocks[right]! + (b >>> 27) + (nextB >>> 27)) | 0
    trail[(left + lanes) | 0] = a
    trail[(right + lanes) | 0] = b
    const to = (left + (lanes << 1)) | 0
    trail[to] = nextA
    clocks[to] = clockA
    trail[(to + 1) | 0] = nextB
    clocks[(to + 1) | 0] = clockB
    finished = (finished << 2) | (clockA & 1) | ((clockB & 1) << 1)
  }
  return finished
}

/** The first of the times of a game's tokens. */
export const earliest = (now: number, players: number): number => {
  const { clocks } = arrays
  let time = clocks[now]! << 3
  for (let seat = 1; seat < players; seat++) {
    time = least(time, (clocks[(now + seat) | 0]! << 3) | seat)
  }
  return time
}

/** The last time but one; or 0, unless that and all before it are finishes. */
export const lastButOne = (now: number, players: number): number => {
  const { clocks } = arrays
  let last = clocks[now]! << 3
  let before = 0
  let allFinished = 8
  for (let seat = 1; seat < players; seat++) {
    const time = (clocks[(now + seat) | 0]! << 3) | seat
    const earlier = least(last, time)
    last = (last + time - earlier) | 0
    before = (before + earlier - least(before, earlier)) | 0
    allFinished &= earlier
  }
  return allFinished === 0 ? 0 : before
}

/** Spares a token that finished early from being wound back through all the rounds since. */
export const noteFinish = (lane: number, round: number): void => {
  arrays.finishes[lane] = round + lane
}

/**
 * The rolls of a game that is over, whose questions it adds to `asked` if that is given. Each token
 * is wound back to the step that holds its last roll. Most go back by three steps or fewer, so three are
 * taken by masks, since a test would often be guessed wrong.
 */
export const countRolls = (game: Ended, asked: { questions: number } | null): number => {
  const { clocks, rollsBy, finishes } = arrays
  const { players, lanes, began, now, over, playOn } = game
  let span = 0
  let rolls = 0
  for (let seat = 0; seat < players; seat++) {
    let end = (now + seat) | 0
    const excess = ((((over - seat) | 0) >> 3) - clocks[end]!) | 0
    if (playOn) {
      const lane = end & (lanes - 1)
      end = least(end, finishes[lane]!)
      finishes[lane] = NEVER
    }
    /** The clock from the beginning of the step at `end` to the token's last turn. */
    let early = ((excess & (excess >> 31)) - 1 + (stepAt(end) >>> 27)) | 0
    do {
      const once = early >> 31
      early = (early + ((stepAt((end - lanes) | 0) >>> 27) & once)) | 0
      const twice = early >> 31
      early = (early + ((stepAt((end - 2 * lanes) | 0) >>> 27) & twice)) | 0
      const thrice = early >> 31
      early = (early + ((stepAt((end - 3 * lanes) | 0) >>> 27) & thrice)) | 0
      end = (end + Math.imul(once + twice + thrice, lanes)) | 0
    } while (early < 0)
    const made = rollsBy[((stepAt(end) >> 16) & 0x7f0) | (early >> 1)]!
    span = (span + end - seat) | 0
    rolls = (rolls + made) | 0
    if (asked) asked.questions += countQuestions(began + seat + lanes, end, lanes, made)
  }
  const words = ((span - Math.imul(began, players)) | 0) >> (31 - Math.clz32(lanes))
  return (rolls + Math.imul(words - players, game.wordLength)) | 0
}

/** Those in a token's steps from one position to another, of the last of which it made so many rolls. */
const countQuestions = (from: number, to: number, lanes: number, made: number): number => {
  let questions = countBits((stepAt(to) >> 24) & 7 & ((1 << made) - 1))
  for (let at = from; at < to; at += lanes) questions += countBits((stepAt(at) >> 24) & 7)
  return questions
}

/** How many of three bits are set. */
const countBits = (bits: number): number => (0xe994 >> (bits << 1)) & 3

/** Moves the lanes on to the next window, and keeps so many words' worth of their trail. */
export function nextWindow(lanes: number, kept: number): void {
  const { trail, clocks, finishes } = arrays
  if (kept > 0) {
    const windows = Math.ceil(kept / WINDOW_LENGTH) + 1
    past.unshift(past.length >= windows ? past.pop()! : new Int32Array(trail.length))
    if (past.length > windows) past.length = windows
    const from = Math.max(0, WINDOW_LENGTH - kept)
    past[0]!.set(trail.subarray(from), from)
  }
  for (let lane = 0; lane < lanes; lane++) {
    if (finishes[lane] !== NEVER) finishes[lane]! -= WINDOW_LENGTH
  }
  trail.copyWithin(0, WINDOW_LENGTH, WINDOW_LENGTH + lanes)
  clocks.copyWithin(0, WINDOW_LENGTH, WINDOW_LENGTH + lanes)
}
