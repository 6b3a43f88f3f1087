import type { GameCounter } from '../counter.ts'
import { FINISHES, type Moves, STATE_SHIFT } from '../moves.ts'
import type { WordStream } from '../word-stream.ts'
import type { Words } from '../words.ts'
import { fewNumbers, SHARED_TABLE, share, WINDOW_LENGTH, WINDOW_PAIRS } from './shared-arrays.ts'
import { joinSteps } from './steps.ts'

/** Games played at once. Lane n reads the words whose position leaves n when divided by this. */
const LANES = 8
/** The most rolls in a word that a step has room to count. */
export const SOLO_WORD_LIMIT = 7

const ROW = 0xfffffff
const IDLE = 0x3fffffff

/**
 * Games of one token. A step's low 28 bits are a row: the next state times the number of words. A
 * step that finishes is negative, has the start's row, and counts the rolls it made in between.
 */
export interface Solo {
  readonly kind: 'solo'
  readonly steps: Int32Array
  readonly firstRow: number
}

export function makeSolo(moves: Moves, words: Words): Solo {
  const start = moves.starts[0]!
  const rowOf = (state: number) => state * words.count
  const steps = joinSteps(moves, words.length, {
    begin: rowOf,
    stateAfter: (step) => (step < 0 ? -1 : step / words.count),
    lasting: 0,
    added: (move, made) =>
      move & FINISHES ? (1 << 31) | ((made + 1) << 28) | rowOf(start) : rowOf(move >>> STATE_SHIFT),
  })
  return { kind: 'solo', steps, firstRow: rowOf(start) }
}

const arrays = {
  pairs: WINDOW_PAIRS,
  /** Each finishing step in the window, plus its position. */
  endings: /* @__PURE__ */ new Int32Array(WINDOW_LENGTH + 1),
  /** By lane: its last step. */
  lanes: /* @__PURE__ */ fewNumbers(),
  /** By lane: where its game began, counted from the window's start; IDLE if it has none. */
  began: /* @__PURE__ */ fewNumbers(),
}
const runShared = /* @__PURE__ */ lanesFor(SHARED_TABLE)

/**
 * A lane takes a new game only while some are left to begin, and plays each to its end. To keep
 * just the first games to finish would favour short ones.
 */
export function playSolo(
  solo: Solo,
  words: Words,
  stream: WordStream,
  games: number,
  counter: GameCounter,
): void {
  const { lanes, began } = arrays
  const runLanes = share(solo.steps) ? runShared : lanesFor(solo.steps)
  const firstRow = solo.firstRow | 0
  const wordLength = words.length | 0
  lanes.fill(firstRow)
  for (let lane = 0; lane < LANES; lane++) began[lane] = lane < games ? lane : IDLE
  counter.stride = LANES
  counter.wins[0]! += games

  for (let unfinished = games | 0; ; stream.advance()) {
    const ended = runLanes()
    unfinished = countEndings(ended, unfinished, firstRow, wordLength, stream.passed, counter)
    if (unfinished === 0) return

    for (let lane = 0; lane < LANES; lane++) {
      if (began[lane] === IDLE) continue
      began[lane]! -= WINDOW_LENGTH
      const soFar = ((lane - began[lane]!) / LANES) * wordLength
      if (soFar > counter.maxRolls && !counter.noteLongest(soFar, 0)) return
    }
  }
}

/** Gives how many games are still unfinished, or 0 if one was too long. */
function countEndings(
  ended: number,
  games: number,
  firstRow: number,
  wordLength: number,
  passed: number,
  counter: GameCounter,
): number {
  const { began, endings } = arrays
  let unfinished = games | 0
  for (let item = 0; item < ended; item++) {
    const ending = endings[item]!
    const at = (ending - firstRow) & ROW
    const first = began[at & 7]!
    if (first === IDLE) continue
    const rolls = (Math.imul((at - first) >> 3, wordLength) + ((ending >> 28) & 7)) | 0
    if (rolls > counter.longest && !counter.noteLongest(rolls, passed + first)) return 0
    counter.histogram[rolls]!++
    began[at & 7] = unfinished-- > 8 ? at + 8 : IDLE
  }
  return unfinished
}

/**
 * Makes the loop that runs eight lanes through the window, and gives the number of endings. A
 * look-up must wait for the one before it, so eight keep the processor busy. The end of a game
 * cannot be foreseen, so nothing branches on it: every step writes an ending, and only a finish
 * moves the list on. Sizes are spelt out, since an imported constant is read from memory.
 */
function lanesFor(table: Int32Array): () => number {
  return () => {
    const steps = table
    const { pairs, endings, lanes } = arrays
    let a = lanes[0]!
    let b = lanes[1]!
    let c = lanes[2]!
    let d = lanes[3]!
    let e = lanes[4]!
    let f = lanes[5]!
    let g = lanes[6]!
    let h = lanes[7]!
    let count = 0
    for (let at = 0; at < 16384; at += 8) {
      const ab = pairs[at >> 1]!
      const cd = pairs[(at >> 1) + 1]!
      const ef = pairs[(at >> 1) + 2]!
      const gh = pairs[(at >> 1) + 3]!
      a = steps[(a & 0xfffffff) + (ab & 0xffff)]!
      b = steps[(b & 0xfffffff) + (ab >>> 16)]!
      c = steps[(c & 0xfffffff) + (cd & 0xffff)]!
      d = steps[(d & 0xfffffff) + (cd >>> 16)]!
      e = steps[(e & 0xfffffff) + (ef & 0xffff)]!
      f = steps[(f & 0xfffffff) + (ef >>> 16)]!
      g = steps[(g & 0xfffffff) + (gh & 0xffff)]!
      h = steps[(h & 0xfffffff) + (gh >>> 16)]!
      endings[count] = a + at
      count = (count + (a >>> 31)) | 0
      endings[count] = b + (at + 1)
      count = (count + (b >>> 31)) | 0
      endings[count] = c + (at + 2)
      count = (count + (c >>> 31)) | 0
      endings[count] = d + (at + 3)
      count = (count + (d >>> 31)) | 0
      endings[count] = e + (at + 4)
      count = (count + (e >>> 31)) | 0
      endings[count] = f + (at + 5)
      count = (count + (f >>> 31)) | 0
      endings[count] = g + (at + 6)
      count = (count + (g >>> 31)) | 0
      endings[count] = h + (at + 7)
      count = (count + (h >>> 31)) | 0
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
}
