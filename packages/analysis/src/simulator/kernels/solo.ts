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

const IDLE = 0x3fffffff

/**
 * Games of one token. A step's low 28 bits are a row: the next state times the number of words. A
 * step that finishes has the start's row, and in its top four bits the rolls that it made.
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
    stateAfter: (step) => (step >>> 28 ? -1 : step / words.count),
    extend: (_, move, made) =>
      move & FINISHES ? ((made + 1) << 28) | rowOf(start) : rowOf(move >>> STATE_SHIFT),
  })
  return { kind: 'solo', steps, firstRow: rowOf(start) }
}

const arrays = {
  pairs: WINDOW_PAIRS,
  /** For each round in which a game ended: the top four bits of each lane's step, lane 0 on top. */
  endings: /* @__PURE__ */ new Int32Array(WINDOW_LENGTH / LANES + 1),
  /** Beside them: the pair of words with which that round began. */
  rounds: /* @__PURE__ */ new Int32Array(WINDOW_LENGTH / LANES + 1),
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
  const { lanes, began, endings, rounds } = arrays
  const runLanes = share(solo.steps) ? runShared : lanesFor(solo.steps)
  const wordLength = words.length | 0
  lanes.fill(solo.firstRow)
  for (let lane = 0; lane < LANES; lane++) began[lane] = lane < games ? lane : IDLE
  counter.stride = LANES
  counter.wins[0]! += games

  for (let unfinished = games | 0; ; stream.advance()) {
    const ended = runLanes()
    for (let item = 0; item < ended; item++) {
      const round = rounds[item]! << 1
      let ending = endings[item]!
      do {
        const lane = Math.clz32(ending) >> 2
        const shift = 28 - (lane << 2)
        const made = ending >>> shift
        ending ^= made << shift
        const first = began[lane]!
        if (first === IDLE) continue
        const at = (round + lane) | 0
        const rolls = (Math.imul((at - first) >> 3, wordLength) + made) | 0
        if (rolls > counter.longest && !counter.noteLongest(rolls, stream.passed + first)) return
        counter.histogram[rolls]!++
        began[lane] = unfinished-- > 8 ? at + 8 : IDLE
      } while (ending !== 0)
    }
    if (unfinished === 0) return

    for (let lane = 0; lane < LANES; lane++) {
      if (began[lane] === IDLE) continue
      began[lane]! -= WINDOW_LENGTH
      const soFar = ((lane - began[lane]!) / LANES) * wordLength
      if (soFar > counter.maxRolls && !counter.noteLongest(soFar, 0)) return
    }
  }
}

/**
 * Makes the loop that runs eight lanes through the window, and gives how many rounds it listed. A
 * look-up must wait for the one before it, so eight keep the processor busy. The end of a game
 * cannot be foreseen, so nothing branches on it: every round is listed, and only a finish
 * moves the list on. Sizes are spelt out, since an imported constant is read from memory.
 */
function lanesFor(table: Int32Array): () => number {
  return () => {
    const steps = table
    const { pairs, endings, rounds, lanes } = arrays
    let a = lanes[0]!
    let b = lanes[1]!
    let c = lanes[2]!
    let d = lanes[3]!
    let e = lanes[4]!
    let f = lanes[5]!
    let g = lanes[6]!
    let h = lanes[7]!
    let count = 0
    for (let at = 0; at < 2048; at += 4) {
      const ab = pairs[at]!
      const cd = pairs[at + 1]!
      const ef = pairs[at + 2]!
      const gh = pairs[at + 3]!
      a = steps[(a & 0xfffffff) + (ab & 0xffff)]!
      b = steps[(b & 0xfffffff) + (ab >>> 16)]!
      c = steps[(c & 0xfffffff) + (cd & 0xffff)]!
      d = steps[(d & 0xfffffff) + (cd >>> 16)]!
      e = steps[(e & 0xfffffff) + (ef & 0xffff)]!
      f = steps[(f & 0xfffffff) + (ef >>> 16)]!
      g = steps[(g & 0xfffffff) + (gh & 0xffff)]!
      h = steps[(h & 0xfffffff) + (gh >>> 16)]!
      const upper = (a & 0xf0000000) | ((b >>> 28) << 24) | ((c >>> 28) << 20) | ((d >>> 28) << 16)
      const ending = upper | ((e >>> 28) << 12) | ((f >>> 28) << 8) | ((g >>> 28) << 4) | (h >>> 28)
      endings[count] = ending
      rounds[count] = at
      count = (count + +(ending !== 0)) | 0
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
