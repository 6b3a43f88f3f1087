import { type RandomSource, seededRandom } from '@ladders/engine'
import { DRAW_LENGTH, drawWords } from './draw.ts'
import type { Words } from './words.ts'

/** An endless run of random words, fixed by a seed, and read through a window that moves on. */
export class WordStream {
  window: Uint16Array
  /** How much of the window is in use. */
  length: number = DRAW_LENGTH
  /** How many words came before the window. */
  passed = 0

  readonly #words: Words
  readonly #random: RandomSource
  readonly #state: Int32Array

  constructor(words: Words, seed: string, window: Uint16Array = new Uint16Array(DRAW_LENGTH)) {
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
    for (let at = from; at < this.length; at += DRAW_LENGTH) {
      const count = Math.min(DRAW_LENGTH, this.length - at)
      this.window.set(drawWords(this.#words, count, this.#state, this.#random), at)
    }
  }
}
