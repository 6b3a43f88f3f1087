import type { Race } from './race-steps.ts'
import { fewNumbers, SHARED_TABLE, share, WINDOW, WINDOW_LENGTH } from './shared-arrays.ts'

// The hot loops of a race. In a round, each lane takes one word, so a lane's positions are a round
// apart. A time is `clock * 8 + seat`, which orders rolls as the referee would; its 8 marks a finish.

const arrays = {
  window: WINDOW,
  steps: SHARED_TABLE,
  firstSteps: /* @__PURE__ */ fewNumbers(),
  /** By position: the step that a token took before that word, and its clock after that step. */
  trail: /* @__PURE__ */ new Int32Array(WINDOW.length),
  clocks: /* @__PURE__ */ new Int32Array(WINDOW.length),
}
/** The trails of earlier windows, latest first. */
const past: Int32Array[] = []

const least = (a: number, b: number): number => {
  const gap = (a - b) | 0
  return (b + (gap & (gap >> 31))) | 0
}

/** The step that a token took before the word at a position, which may be in an earlier window. */
export const stepAt = (position: number): number =>
  position >= 0 ? arrays.trail[position]! : past[~(position >> 12)]![position & 4095]!

/** Loads a race's tables, and puts the tokens of all lanes on their starts. */
export function setUp({ steps, firstSteps }: Race, lanes: number): void {
  share(steps)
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

/** Moves every lane, a multiple of four, by a word. Gives those whose token has finished, as bits. */
export const playRound = (from: number, lanes: number): number => {
  const { window, steps, trail, clocks } = arrays
  let finished = 0
  for (let at = (from + lanes - 4) | 0; at >= from; at = (at - 4) | 0) {
    const to = (at + lanes) | 0
    const a = steps[(trail[at]! & 0xfffff) + window[at]!]!
    const b = steps[(trail[(at + 1) | 0]! & 0xfffff) + window[(at + 1) | 0]!]!
    const c = steps[(trail[(at + 2) | 0]! & 0xfffff) + window[(at + 2) | 0]!]!
    const d = steps[(trail[(at + 3) | 0]! & 0xfffff) + window[(at + 3) | 0]!]!
    const clockA = (clocks[at]! + (a >>> 27)) | 0
    const clockB = (clocks[(at + 1) | 0]! + (b >>> 27)) | 0
    const clockC = (clocks[(at + 2) | 0]! + (c >>> 27)) | 0
    const clockD = (clocks[(at + 3) | 0]! + (d >>> 27)) | 0
    trail[to] = a
    clocks[to] = clockA
    trail[(to + 1) | 0] = b
    clocks[(to + 1) | 0] = clockB
    trail[(to + 2) | 0] = c
    clocks[(to + 2) | 0] = clockC
    trail[(to + 3) | 0] = d
    clocks[(to + 3) | 0] = clockD
    const four = (clockA & 1) | ((clockB & 1) << 1) | ((clockC & 1) << 2) | ((clockD & 1) << 3)
    finished = (finished << 4) | four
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

/**
 * Winds a token back to the step that holds its last roll by a time, less its seat. Gives 16 times
 * that step's position, plus the turn of that roll within the step. Most tokens go back by two steps
 * or fewer, so two are taken by masks, since a test would often be guessed wrong.
 */
export const windBack = (at: number, time: number, lanes: number): number => {
  let end = at
  /** The clock from the beginning of the step at `end` to the token's last turn. */
  let early = (least(((time >> 3) - 1 - arrays.clocks[at]!) | 0, -1) + (stepAt(at) >>> 27)) | 0
  do {
    end = (end - (lanes & (early >> 31))) | 0
    early = (early + ((stepAt(end) >>> 27) & (early >> 31))) | 0
    end = (end - (lanes & (early >> 31))) | 0
    early = (early + ((stepAt(end) >>> 27) & (early >> 31))) | 0
  } while (early < 0)
  return (end << 4) | (early >> 1)
}

/** Moves the lanes on to the next window, and keeps the trails of so many windows before it. */
export function nextWindow(lanes: number, kept: number): void {
  const { trail, clocks } = arrays
  if (kept > 0) {
    const spare = past.length >= kept ? past.pop() : undefined
    past.unshift(spare ?? new Int32Array(trail.length))
    past[0]!.set(trail)
  }
  if (past.length > kept + 1) past.length = kept + 1
  trail.copyWithin(0, WINDOW_LENGTH, WINDOW_LENGTH + lanes)
  clocks.copyWithin(0, WINDOW_LENGTH, WINDOW_LENGTH + lanes)
}
