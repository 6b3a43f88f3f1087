import { type RandomSource, randomBelow, randomFraction } from '@ladders/engine'
import { CODE_ALPHABET, CODE_LENGTH } from '@ladders/protocol'

/** The made-up player of some games. */
export interface DemoPlayer {
  readonly id: string
  readonly name: string
}

const NAMES = `Ana Bo Chloé Dev Émile Farah Gus Hana Idris Jo Kofi Lena Mateo Nia Omar Priya Quinn
  Rosa Sam Tariq Uma Viktor Wen Ximena Yusuf Zoë Grandma Grandpa Mum Dad Søren Łukasz Işık Jürgen
  Ольга Дмитрий Νίκος Σοφία 美咲 小明 민준 ليلى נועה आरव`.split(/\s+/)
const SYLLABLES = 'ka ri mo ta lu ne so vi da pe zu lo mi ra fe bo'.split(' ')

/** Names that pages and spreadsheets must keep as text. */
const AWKWARD = ['=1+1', '<b>Bold</b>', 'O\'Neil, "Jr"', '🐍 Hiss', '100%_sure']

export function pick<Item>(random: RandomSource, items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)]!
}

export function madeUpCode(random: RandomSource): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(random, [...CODE_ALPHABET])).join('')
}

/** 32 bytes in hex, as a secret or a player's randomness is. */
export function madeUpSecret(random: RandomSource): string {
  return Buffer.from(Uint32Array.from({ length: 8 }, random).buffer).toString('hex')
}

/** People of whom half share a few names, and half have one nearly to themselves. */
export function makePlayers(random: RandomSource, size: number): DemoPlayer[] {
  function nameOf(index: number): string {
    if (index % 2 === 0) return pick(random, NAMES)
    const word = Array.from({ length: 3 }, () => pick(random, SYLLABLES)).join('')
    const number = randomFraction(random) < 0.5 ? randomBelow(random, 100) : ''
    return `${word[0]!.toUpperCase()}${word.slice(1)}${number}`
  }
  return Array.from({ length: size }, (_, index) => ({
    id: `demo-${index}`,
    name: AWKWARD[size - 1 - index] ?? nameOf(index),
  }))
}
