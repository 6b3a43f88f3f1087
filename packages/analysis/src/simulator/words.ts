/** In place of a word: the slot is shared among all of them. */
export const SHARED = 0x8000
export const MOST_WORDS: number = SHARED

/** A slot is picked with 16 random bits. */
export const MOST_SLOTS: number = 2 ** 16

const FEWEST_SLOTS = 2 ** 11
/** Slots are doubled until this share of them, or less, is shared. */
const FEW_SHARED = 1 / 80

/**
 * A word is a run of `length` rolls, written as a number in base `rolls`, first roll first. To draw
 * one, pick a slot at random. Each word has as many slots as fit whole into its chance. The few
 * slots left over are shared, and there a second draw, by Walker's alias method, picks a word by the
 * fraction that it is still owed. So a word comes up with just the product of its rolls' chances,
 * loaded dice included.
 */
export interface Words {
  readonly length: number
  readonly rolls: number
  readonly count: number
  /** A power of two of them. */
  readonly slots: Uint16Array
  /** By column, a power of two of them: the chance that it gives the word of its own number. */
  readonly keeps: Float64Array
  /** By column: the word that it gives otherwise. */
  readonly aliases: Uint16Array
}

export function makeWords(rollChances: readonly number[], length: number): Words {
  const sum = rollChances.reduce((a, b) => a + b)
  let chances = [1]
  for (let roll = 0; roll < length; roll++) {
    chances = chances.flatMap((before) => rollChances.map((chance) => (before * chance) / sum))
  }
  const count = chances.length
  const columns = 2 ** Math.ceil(Math.log2(count))
  const owedAmong = (size: number) => chances.map((chance) => (chance * size) % 1)
  let size = Math.min(MOST_SLOTS, Math.max(FEWEST_SLOTS, 16 * columns))
  while (size < MOST_SLOTS && owedAmong(size).reduce((a, b) => a + b) > size * FEW_SHARED) size *= 2

  const slots = new Uint16Array(size).fill(SHARED)
  for (let word = 0, filled = 0; word < count; word++) {
    const whole = Math.floor(chances[word]! * size)
    slots.fill(word, filled, filled + whole)
    filled += whole
  }
  return { length, rolls: rollChances.length, count, slots, ...pairUp(owedAmong(size), columns) }
}

/** Vose's way to Walker's tables: each column that falls short is topped up from one that is over. */
function pairUp(weights: readonly number[], columns: number): Pick<Words, 'keeps' | 'aliases'> {
  const scale = columns / (weights.reduce((a, b) => a + b) || 1)
  const keeps = new Float64Array(columns)
  // Rounding may leave a column a hair short with nothing to top it up. It then gives word 0.
  const aliases = new Uint16Array(columns)
  const short: number[] = []
  const over: number[] = []
  const file = (column: number) => (keeps[column]! < 1 ? short : over).push(column)
  for (let column = 0; column < columns; column++) {
    keeps[column] = (weights[column] ?? 0) * scale
    file(column)
  }
  while (short.length > 0 && over.length > 0) {
    const taker = short.pop()!
    const giver = over.pop()!
    aliases[taker] = giver
    keeps[giver]! -= 1 - keeps[taker]!
    file(giver)
  }
  return { keeps, aliases }
}

/** The rolls of a word, in order. */
export function spell({ length, rolls }: Words, word: number): number[] {
  return Array.from({ length }, (_, at) => Math.floor(word / rolls ** (length - 1 - at)) % rolls)
}
