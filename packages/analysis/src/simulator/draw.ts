import { type RandomSource, randomFraction } from '@ladders/engine'
import { MOST_SLOTS, type Words, wordInSharedSlot } from './words.ts'

/** The most words drawn at a time: few enough to stay in the processor's first cache. */
export const DRAW_LENGTH = 4096

const arrays = {
  slots: /* @__PURE__ */ new Uint16Array(MOST_SLOTS),
  /** Two words each. */
  pairs: /* @__PURE__ */ new Int32Array(DRAW_LENGTH / 2),
  /** Where two pairs begin that hold a shared slot. */
  undecided: /* @__PURE__ */ new Int32Array(DRAW_LENGTH / 4),
}
let loaded: Words | undefined

/**
 * A multiple of 4 of random words, good until the next call. `state` is that of the generator which
 * picks slots; `random` decides within shared ones.
 */
export function drawWords(
  words: Words,
  count: number,
  state: Int32Array,
  random: RandomSource,
): Uint16Array {
  const { slots, pairs } = arrays
  if (loaded !== words) slots.set(words.slots)
  loaded = words
  const noted = drawSlots(state, words.slots.length - 1, count / 2)
  decideShared(words, noted, random)
  return new Uint16Array(pairs.buffer, 0, count)
}

/** Finds the shared slots by their bits, since a test of each word would often be guessed wrong. */
function decideShared(words: Words, noted: number, random: RandomSource): void {
  const { pairs, undecided } = arrays
  for (let item = 0; item < noted; item++) {
    const first = undecided[item]!
    let marks = ((pairs[first]! & 0x80008000) >>> 15) | ((pairs[first + 1]! & 0x80008000) >>> 14)
    do {
      const bit = 31 - Math.clz32(marks)
      const at = first + (bit & 1)
      const slot = (pairs[at]! >>> (bit & 16)) & 0xffff
      pairs[at]! ^= (slot ^ wordInSharedSlot(words, slot, randomFraction(random))) << (bit & 16)
      marks ^= 1 << bit
    } while (marks !== 0)
  }
}

/**
 * Picks two slots with each output of Doty-Humphrey's sfc32. Shared slots, which have their top bit
 * set, are rare, and are only noted here so that the loop makes no call. Gives how many it noted.
 */
function drawSlots(state: Int32Array, lastSlot: number, pairCount: number): number {
  const { slots, pairs, undecided } = arrays
  const mask = lastSlot & 0xffff
  const end = pairCount & 0xffff
  let a = state[0]!
  let b = state[1]!
  let c = state[2]!
  let counter = state[3]!
  let noted = 0
  for (let at = 0; at < end; at += 2) {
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
    pairs[at] = one
    pairs[at + 1] = other
    if (((one | other) & 0x80008000) !== 0) undecided[noted++] = at
  }
  state[0] = a
  state[1] = b
  state[2] = c
  state[3] = counter
  return noted
}
