import { type RandomSource, randomFraction, seededRandom } from '@ladders/engine'
import { WINDOW_LENGTH, WINDOW_PAIRS } from './kernels/shared-arrays.ts'
import { MOST_SLOTS, MOST_WORDS, type Words } from './words.ts'

const arrays = {
  slots: /* @__PURE__ */ new Uint16Array(MOST_SLOTS),
  /** By column: the first 15 bits of the chance that it keeps, above its alias. */
  columns: /* @__PURE__ */ new Int32Array(MOST_WORDS),
  pairs: WINDOW_PAIRS,
  /** Its halves, which are filled side by side with one bounds check. */
  lower: /* @__PURE__ */ WINDOW_PAIRS.subarray(0, WINDOW_LENGTH / 4),
  upper: /* @__PURE__ */ WINDOW_PAIRS.subarray(WINDOW_LENGTH / 4, WINDOW_LENGTH / 2),
  /** The places at which either half holds a shared slot. */
  undecided: /* @__PURE__ */ new Int32Array(WINDOW_LENGTH / 4),
}
let loaded: Words | undefined

/**
 * An endless run of random words, fixed by a seed. It is read through the thread's one window, so
 * making or advancing a stream ends the reading of any other.
 */
export class WordStream {
  /** How many words came before the window. */
  passed: number = -WINDOW_LENGTH

  readonly #words: Words
  /** The state of the generator that picks slots. */
  readonly #state: Int32Array
  /** Decides in shared slots. */
  readonly #random: RandomSource

  constructor(words: Words, seed: string) {
    this.#words = words
    this.#random = seededRandom(seed)
    this.#state = Int32Array.from({ length: 4 }, this.#random)
    this.advance()
  }

  /** Fills the window with the next words. */
  advance(): void {
    const words = this.#words
    if (loaded !== words) load(words)
    decideShared(words, drawSlots(this.#state, words.slots.length - 1), this.#random)
    this.passed += WINDOW_LENGTH
  }
}

function load(words: Words): void {
  arrays.slots.set(words.slots)
  for (const [column, keep] of words.keeps.entries()) {
    arrays.columns[column] = (Math.min(0x7fff, keep * 0x8000) << 16) | words.aliases[column]!
  }
  loaded = words
}

/**
 * Finds the shared slots by their bits, and picks a word or its alias by a mask, since a test would
 * often be guessed wrong. Only where 15 random bits tie with a column's do 53 more decide.
 */
function decideShared(words: Words, noted: number, random: RandomSource): void {
  const { columns, pairs, undecided } = arrays
  const lastColumn = (words.keeps.length - 1) & 0x7fff
  for (let item = 0; item < noted; item++) {
    const first = undecided[item]!
    let marks = ((pairs[first]! & 0x80008000) >>> 15) | ((pairs[first + 4096]! & 0x80008000) >>> 14)
    do {
      const bits = random() | 0
      const column = bits & lastColumn
      const entry = columns[column]!
      let margin = (bits >>> 17) - (entry >> 16)
      if (margin === 0 && randomFraction(random) < words.keeps[column]! * 0x8000 - (entry >> 16)) {
        margin = -1
      }
      const word = (entry ^ ((entry ^ column) & (margin >> 31))) & 0x7fff
      const bit = 31 - Math.clz32(marks)
      pairs[first + ((bit & 1) << 12)]! ^= (0x8000 | word) << (bit & 16)
      marks ^= 1 << bit
    } while (marks !== 0)
  }
}

/**
 * Picks two slots with each output of Doty-Humphrey's sfc32. Shared slots, which have their top bit
 * set, are rare, and are only noted here, so that the loop makes no call. Gives how many it noted.
 */
function drawSlots(state: Int32Array, lastSlot: number): number {
  const { slots, lower, upper, undecided } = arrays
  const mask = lastSlot & 0xffff
  let a = state[0]!
  let b = state[1]!
  let c = state[2]!
  let counter = state[3]!
  let noted = 0
  for (let at = 0; at < 4096; at++) {
    const first = (a + b + counter) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + first) | 0
    const second = (a + b + counter + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + second) | 0
    counter = (counter + 2) | 0

    const one = slots[first & mask]! | (slots[(first >>> 16) & mask]! << 16)
    const other = slots[second & mask]! | (slots[(second >>> 16) & mask]! << 16)
    lower[at] = one
    upper[at] = other
    if (((one | other) & 0x80008000) !== 0) undecided[noted++] = at
  }
  state[0] = a
  state[1] = b
  state[2] = c
  state[3] = counter
  return noted
}
