import { type RandomSource, randomFraction, seededRandom } from '@ladders/engine'
import { type Words, wordInSharedSlot } from './words.ts'

/** How many words are drawn at a time: few enough to stay in the processor's first cache. */
export const TAPE_LENGTH = 4096

const undecided = /* @__PURE__ */ new Int32Array(TAPE_LENGTH / 4)

/** An endless run of random words, fixed by a seed, and read through a window that moves on. */
export class Tape {
  window: Uint16Array
  /** How much of the window is in use. */
  length: number = TAPE_LENGTH
  /** How many words came before the window. */
  passed = 0

  readonly #words: Words
  readonly #random: RandomSource
  readonly #state: Int32Array

  constructor(words: Words, seed: string, window: Uint16Array = new Uint16Array(TAPE_LENGTH)) {
    this.window = window
    this.#words = words
    this.#random = seededRandom(seed)
    this.#state = Int32Array.from({ length: 4 }, this.#random)
    this.#draw(0)
  }

  /**
   * Moves the window on to start at one of its words, rounded down to a multiple of 4, and gives
   * where that word now is. The window doubles when it would keep over an eighth of itself.
   */
  advance(to: number = this.length): number {
    const dropped = to & ~3
    const kept = this.length - dropped
    if (kept > 0) this.window.copyWithin(0, dropped, this.length)
    if (kept > this.length / 8) this.length *= 2
    if (this.length > this.window.length) {
      const larger = new Uint16Array(this.length)
      larger.set(this.window)
      this.window = larger
    }
    this.passed += dropped
    this.#draw(kept)
    return to - dropped
  }

  #draw(from: number): void {
    const { window, length } = this
    const words = this.#words
    for (let start = from; start < length; start += TAPE_LENGTH) {
      const end = Math.min(start + TAPE_LENGTH, length)
      const noted = drawSlots(this.#state, words.slots, window, start, end)
      for (let item = 0; item < noted; item++) {
        const first = undecided[item]! >> 4
        for (let marks = undecided[item]! & 15; marks !== 0; marks &= marks - 1) {
          const at = first + 31 - Math.clz32(marks & -marks)
          window[at] = wordInSharedSlot(words, window[at]!, randomFraction(this.#random))
        }
      }
    }
  }
}

/**
 * Fills a stretch of the window with random slots, two from each output of Doty-Humphrey's sfc32.
 * Each four that hold a shared slot are noted for later, as `position << 4 | a bit for each`.
 * Gives how many it noted.
 */
function drawSlots(
  state: Int32Array,
  slots: Uint16Array,
  window: Uint16Array,
  start: number,
  end: number,
): number {
  const mask = (slots.length - 1) & 0xffff
  let a = state[0]!
  let b = state[1]!
  let c = state[2]!
  let counter = state[3]!
  let noted = 0
  for (let at = start & 0xfffffff; at < end; at = (at + 4) & 0xfffffff) {
    const first = (a + b + counter) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + first) | 0
    const second = (a + b + counter + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + second) | 0
    counter = (counter + 2) | 0

    const w = slots[first & mask]!
    const x = slots[(first >>> 16) & mask]!
    const y = slots[second & mask]!
    const z = slots[(second >>> 16) & mask]!
    window[at] = w
    window[at + 1] = x
    window[at + 2] = y
    window[at + 3] = z
    if (((w | x | y | z) & 0x8000) !== 0) {
      undecided[noted++] =
        (at << 4) | (w >> 15) | ((x >> 15) << 1) | ((y >> 15) << 2) | ((z >> 15) << 3)
    }
  }
  state[0] = a
  state[1] = b
  state[2] = c
  state[3] = counter
  return noted
}
