import { FINISHES, type Moves, STATE_SHIFT } from '../moves.ts'
import { fewNumbers } from '../scratch.ts'
import { joinSteps } from '../steps.ts'
import type { Tally } from '../tally.ts'
import { TAPE_LENGTH, type Tape } from '../tape.ts'
import type { Words } from '../words.ts'

/** Games played at once. Lane n reads the words whose position leaves n when divided by this. */
export const LANES = 8
/** The most rolls in a word that a step has room to count. */
export const SOLO_WORD_LIMIT = 7

/**
 * Games of one token. A step is `row << 4`, where the row is the next state times the number of
 * words. One that finishes leads back to the start, and adds `rolls made << 1 | 1`.
 */
export interface Solo {
  readonly kind: 'solo'
  readonly steps: Int32Array
  readonly firstStep: number
}

export function makeSolo(moves: Moves, words: Words, start: number): Solo {
  const begin = (state: number) => (state * words.count) << 4
  const steps = joinSteps(moves, words.length, {
    begin,
    stateAfter: (step) => (step & 1 ? -1 : (step >> 4) / words.count),
    extend: (_, move, made) =>
      move & FINISHES ? begin(start) | ((made + 1) << 1) | 1 : begin(move >> STATE_SHIFT),
  })
  return { kind: 'solo', steps, firstStep: begin(start) }
}

const IDLE = 0x3fffffff

const endings = /* @__PURE__ */ new Int32Array(TAPE_LENGTH + 1)
/** By lane: its last step. */
const lanes = /* @__PURE__ */ fewNumbers()
/** By lane: where its game began, counted from the window's start; IDLE if it has none. */
const began = /* @__PURE__ */ fewNumbers()

/**
 * A lane takes a new game only while some are left to begin, and plays each to its end. To keep
 * just the first games to finish would favour short ones.
 */
export function playSolo(solo: Solo, words: Words, tape: Tape, games: number, tally: Tally): void {
  lanes.fill(solo.firstStep)
  for (let lane = 0; lane < LANES; lane++) began[lane] = lane < games ? lane : IDLE
  tally.wins[0]! += games

  for (let unfinished = games; ; tape.advance()) {
    unfinished = countGames(
      runLanes(solo.steps, tape.window),
      unfinished,
      words.length,
      tape,
      tally,
    )
    if (unfinished === 0) return
    for (let lane = 0; lane < LANES; lane++) {
      if (began[lane] === IDLE) continue
      began[lane]! -= TAPE_LENGTH
      const soFar = ((lane - began[lane]!) / LANES) * words.length
      if (soFar > tally.maxRolls && !tally.noteLongest(soFar, 0)) return
    }
  }
}

/** Counts the games that ended in the window, and gives how many are still to finish. */
function countGames(
  ended: number,
  games: number,
  wordLength: number,
  tape: Tape,
  tally: Tally,
): number {
  let unfinished = games | 0
  for (let item = 0; item < ended; item++) {
    const ending = endings[item]!
    const at = ending >> 4
    const first = began[at & 7]!
    if (first === IDLE) continue
    const rolls = (Math.imul((at - first) >> 3, wordLength) + ((ending >> 1) & 7)) | 0
    if (rolls > tally.longest && !tally.noteLongest(rolls, tape.passed + first)) return 0
    tally.histogram[rolls]!++
    began[at & 7] = unfinished-- > 8 ? at + 8 : IDLE
  }
  return unfinished
}

/**
 * Runs eight lanes through the window, and lists each finish as `position << 4 | its step's low
 * bits`. A look-up must wait for the one before it, so eight keep the processor busy. The end of a
 * game cannot be foreseen, so nothing branches on it: every step writes an ending, and only a
 * finish moves the list on. Sizes are spelt out, since an exported constant is read from memory.
 */
function runLanes(steps: Int32Array, window: Uint16Array): number {
  let a = lanes[0]!
  let b = lanes[1]!
  let c = lanes[2]!
  let d = lanes[3]!
  let e = lanes[4]!
  let f = lanes[5]!
  let g = lanes[6]!
  let h = lanes[7]!
  let count = 0
  for (let at = 0; at < 4096; at += 8) {
    a = steps[(a >>> 4) + window[at]!]!
    b = steps[(b >>> 4) + window[at + 1]!]!
    c = steps[(c >>> 4) + window[at + 2]!]!
    d = steps[(d >>> 4) + window[at + 3]!]!
    e = steps[(e >>> 4) + window[at + 4]!]!
    f = steps[(f >>> 4) + window[at + 5]!]!
    g = steps[(g >>> 4) + window[at + 6]!]!
    h = steps[(h >>> 4) + window[at + 7]!]!
    const position = at << 4
    count = note(count, position, a)
    count = note(count, position + 16, b)
    count = note(count, position + 32, c)
    count = note(count, position + 48, d)
    count = note(count, position + 64, e)
    count = note(count, position + 80, f)
    count = note(count, position + 96, g)
    count = note(count, position + 112, h)
  }
  lanes[0] = a
  lanes[1] = b
  lanes[2] = c
  lanes[3] = d
  lanes[4] = e
  lanes[5] = f
  lanes[6] = g
  lanes[7] = h
  return count
}

const note = (count: number, position: number, step: number): number => {
  endings[count] = position | (step & 15)
  return (count + (step & 1)) | 0
}
