import { FINISHES, type Moves, STATE_SHIFT } from '../moves.ts'
import { joinSteps } from '../steps.ts'
import type { Tally } from '../tally.ts'
import { TAPE_LENGTH, type Tape } from '../tape.ts'
import type { Words } from '../words.ts'

/** Games played at once. Lane n reads the words whose position leaves n when divided by this. */
export const LANES = 4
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

/**
 * A lane takes a new game only while some are left to begin, and plays each to its end. To keep
 * just the first games to finish would favour short ones.
 */
export function playSolo(solo: Solo, words: Words, tape: Tape, games: number, tally: Tally): void {
  const lanes = new Int32Array(LANES).fill(solo.firstStep)
  const endings = new Int32Array(TAPE_LENGTH + 1)
  /** By lane: where its game began, counted from the window's start; IDLE if it has none. */
  const began = lanes.map((_, lane) => (lane < games ? lane : IDLE))
  tally.wins[0]! += games

  for (let unfinished = games; ; tape.advance()) {
    const count = runLanes(solo.steps, tape.window, lanes, endings)
    for (let item = 0; item < count; item++) {
      const ending = endings[item]!
      const at = ending >> 4
      const lane = at & 3
      const first = began[lane]!
      if (first === IDLE) continue
      const rolls = Math.imul((at - first) >> 2, words.length) + ((ending >> 1) & 7)
      if (rolls > tally.longest && !tally.noteLongest(rolls, tape.passed + first)) return
      tally.histogram[rolls]!++
      began[lane] = unfinished-- > LANES ? at + 4 : IDLE
    }
    if (unfinished === 0) return

    for (let lane = 0; lane < LANES; lane++) {
      if (began[lane] === IDLE) continue
      began[lane]! -= TAPE_LENGTH
      const soFar = ((lane - began[lane]!) / LANES) * words.length
      if (soFar > tally.maxRolls && !tally.noteLongest(soFar, 0)) return
    }
  }
}

const IDLE = 0x3fffffff

/**
 * Runs four lanes through the window, and lists each finish as `position << 4 | its step's low
 * bits`. A look-up must wait for the one before it, so four keep the processor busy. The end of a
 * game cannot be foreseen, so nothing branches on it: every step writes an ending, and only a
 * finish moves the list on.
 */
function runLanes(
  steps: Int32Array,
  window: Uint16Array,
  lanes: Int32Array,
  endings: Int32Array,
): number {
  let a = lanes[0]!
  let b = lanes[1]!
  let c = lanes[2]!
  let d = lanes[3]!
  let count = 0
  for (let at = 0; at < 4096; at += 4) {
    a = steps[(a >> 4) + window[at]!]!
    b = steps[(b >> 4) + window[at + 1]!]!
    c = steps[(c >> 4) + window[at + 2]!]!
    d = steps[(d >> 4) + window[at + 3]!]!
    endings[count] = (at << 4) | (a & 15)
    count = (count + (a & 1)) | 0
    endings[count] = ((at + 1) << 4) | (b & 15)
    count = (count + (b & 1)) | 0
    endings[count] = ((at + 2) << 4) | (c & 15)
    count = (count + (c & 1)) | 0
    endings[count] = ((at + 3) << 4) | (d & 15)
    count = (count + (d & 1)) | 0
  }
  lanes[0] = a
  lanes[1] = b
  lanes[2] = c
  lanes[3] = d
  return count
}
