/** Gives a uniform whole number from 0 to 2³² − 1 at each call. */
export type RandomSource = () => number

/** How many words each source from {@link seededRandom} has given. */
const positions = /* @__PURE__ */ new WeakMap<RandomSource, () => number>()

const WORDS = 2 ** 32
const GOLDEN_RATIO = 0x9e3779b9

/**
 * A repeatable source: Blackman and Vigna's xoshiro128++. Not for dice that must be unforeseeable.
 * A number is the same seed as its decimal text.
 */
export function seededRandom(seed: number | string): RandomSource {
  const text = String(seed)
  let a = hash(text, 1)
  let b = hash(text, 2)
  let c = hash(text, 3)
  // The state must not be all zero.
  let d = hash(text, 4) | 1
  let drawn = 0
  const random = () => {
    drawn++
    const word = rotate(a + d, 7) + a
    const shifted = b << 9
    c ^= a
    d ^= b
    b ^= c
    a ^= d
    c ^= shifted
    d = rotate(d, 11)
    return word >>> 0
  }
  positions.set(random, () => drawn)
  return random
}

/** How many words a source has given, if it is one from {@link seededRandom}. */
export function drawnFrom(random: RandomSource): number | undefined {
  return positions.get(random)?.()
}

/** A uniform whole number from 0 to `bound` − 1, for a bound up to 2³². Rejects, so has no bias. */
export function randomBelow(random: RandomSource, bound: number): number {
  const limit = WORDS - (WORDS % bound)
  for (;;) {
    const word = draw(random)
    if (word < limit) return word % bound
  }
}

/** A uniform multiple of 2⁻⁵³ in [0, 1), from the top 27 bits of a word and 26 of the next. */
export function randomFraction(random: RandomSource): number {
  return ((draw(random) >>> 5) * 2 ** 26 + (draw(random) >>> 6)) / 2 ** 53
}

/** Catches `Math.random` passed as a source, which would otherwise load the dice in silence. */
function draw(random: RandomSource): number {
  const word = random()
  if (word >>> 0 === word) return word
  throw new RangeError(`A random source must give whole numbers below 2³², but gave ${word}.`)
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits))
}

/** Folds each character in through MurmurHash3's 32-bit finaliser. */
function hash(text: string, lane: number): number {
  let word = Math.imul(lane, GOLDEN_RATIO)
  for (let index = 0; index < text.length; index++) {
    word = (word + GOLDEN_RATIO) ^ text.charCodeAt(index)
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35)
    word ^= word >>> 16
  }
  return word
}
