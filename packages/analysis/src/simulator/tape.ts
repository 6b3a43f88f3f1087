import { type RandomSource, randomFraction, seededRandom } from '@ladders/engine'
import { SHARED, type Words, wordInSharedSlot } from './words.ts'

/** How many words are drawn at a time: few enough to stay in the processor's first cache. */
export const TAPE_LENGTH = 4096

/** An endless run of random words, fixed by a seed, and read through a window that moves on. */
export class Tape {
  window: Uint16Array = new Uint16Array(TAPE_LENGTH)
  /** How many words came before the window. */
  passed = 0

  readonly #words: Words
  readonly #random: RandomSource
  readonly #state: Int32Array
  readonly #undecided = new Int32Array(TAPE_LENGTH / 4)

  constructor(words: Words, seed: string) {
    this.#words = words
    this.#random = seededRandom(seed)
    this.#state = Int32Array.from({ length: 4 }, this.#random)
    this.#draw(0)
  }

  /**
   * Moves the window on to start at one of its words, rounded down to a multiple of 4, and gives
   * where that word now is. The window doubles when it would keep over a quarter of itself.
   */
  advance(to: number = this.window.length): number {
    const dropped = to & ~3
    const kept = this.window.subarray(dropped)
    if (kept.length > this.window.length / 4) this.window = new Uint16Array(2 * this.window.length)
    this.window.set(kept)
    this.passed += dropped
    this.#draw(kept.length)
    return to - dropped
  }

  #draw(from: number): void {
    const { window } = this
    const words = this.#words
    for (let start = from; start < window.length; start += TAPE_LENGTH) {
      const end = Math.min(start + TAPE_LENGTH, window.length)
      const undecided = drawSlots(this.#state, words.slots, window, start, end, this.#undecided)
      for (let item = 0; item < undecided; item++) {
        const first = this.#undecided[item]!
        for (let at = first; at < first + 4; at++) {
          if (window[at]! < SHARED) continue
          window[at] = wordInSharedSlot(words, window[at]!, randomFraction(this.#random))
        }
      }
    }
  }
}

/**
 * Fills a stretch of the window with random slots, two from each output of Doty-Humphrey's sfc32.
 * Each four that hold a shared slot are noted for later, since a call in this loop would make the
 * compiler check every array again on every pass. Gives how many it noted.
 */
function drawSlots(
  state: Int32Array,
  slots: Uint16Array,
  window: Uint16Array,
  start: number,
  end: number,
  undecided: Int32Array,
): number {
  const mask = (slots.length - 1) & 0xffff
  let a = state[0]!
  let b = state[1]!
  let c = state[2]!
  let counter = state[3]!
  let noted = 0
  for (let at = start | 0; at < end; at = (at + 4) | 0) {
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
    window[(at + 1) | 0] = x
    window[(at + 2) | 0] = y
    window[(at + 3) | 0] = z
    if (((w | x | y | z) & 0x8000) !== 0) undecided[noted++] = at
  }
  state[0] = a
  state[1] = b
  state[2] = c
  state[3] = counter
  return noted
}
