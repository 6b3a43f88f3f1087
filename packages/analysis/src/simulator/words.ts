/** Slots from this value up hold no word, but the number of a shared slot above it. */
export const SHARED = 0x8000
/** There are fewer shared slots than words, so both fit below {@link SHARED}. */
export const MOST_WORDS: number = SHARED

/** A slot is picked with 16 random bits. */
export const MOST_SLOTS: number = 2 ** 16

const SLOTS_A_WORD = 256

/**
 * A word is a run of `length` rolls, written as a number in base `rolls`, first roll first. To draw
 * one, pick a slot at random. Each word has as many slots as fit whole into its chance. The
 * fractions left over lie end to end across the few shared slots, where 53 more bits decide. So a
 * word comes up with just the product of its rolls' chances, loaded dice included.
 */
export interface Words {
  readonly length: number
  readonly rolls: number
  readonly count: number
  /** A power of two of them. */
  readonly slots: Uint16Array
  /** By word: where its fraction ends, counted in shared slots. */
  readonly fractionEnds: Float64Array
  /** By shared slot: the first word whose fraction reaches into it. */
  readonly firstSharers: Uint16Array
}

export function makeWords(rollChances: readonly number[], length: number): Words {
  const sum = rollChances.reduce((a, b) => a + b)
  let chances = [1]
  for (let roll = 0; roll < length; roll++) {
    chances = chances.flatMap((before) => rollChances.map((chance) => (before * chance) / sum))
  }
  const count = chances.length
  const slots = new Uint16Array(
    Math.min(MOST_SLOTS, SLOTS_A_WORD * 2 ** Math.ceil(Math.log2(count))),
  )
  const fractionEnds = new Float64Array(count)

  let filled = 0
  let end = 0
  for (let word = 0; word < count; word++) {
    const share = chances[word]! * slots.length
    const whole = Math.floor(share)
    slots.fill(word, filled, filled + whole)
    filled += whole
    end += share - whole
    fractionEnds[word] = end
  }
  // Rounding may leave the sum of the fractions a hair short of the last slot's end.
  fractionEnds[count - 1] = Number.POSITIVE_INFINITY

  const firstSharers = new Uint16Array(slots.length - filled)
  for (let shared = 0, word = 0; shared < firstSharers.length; shared++) {
    while (fractionEnds[word]! <= shared) word++
    firstSharers[shared] = word
    slots[filled + shared] = SHARED + shared
  }
  return { length, rolls: rollChances.length, count, slots, fractionEnds, firstSharers }
}

/** The word at a point, from 0 up to 1, in a shared slot. */
export function wordInSharedSlot(words: Words, slot: number, point: number): number {
  const shared = slot - SHARED
  let word = words.firstSharers[shared]!
  while (words.fractionEnds[word]! - shared <= point) word++
  return word
}

/** The rolls of a word, in order. */
export function spell({ length, rolls }: Words, word: number): number[] {
  return Array.from({ length }, (_, at) => Math.floor(word / rolls ** (length - 1 - at)) % rolls)
}
