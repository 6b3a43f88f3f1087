import { type Chains, startState, unwrap } from '@ladders/engine'
import { InvalidArgumentError } from 'commander'

// These read how a value is written. Whether it is in range is for the packages to say.

const NUMBER = /^(\d+(_\d+)*|\d{1,3}(,\d{3})+)(\.\d+)?(e[+-]?\d+)?$/i

/** Such as `2.5`, `1e6` or `1,000,000`. */
export function number(text: string): number {
  if (!NUMBER.test(text.trim())) throw new InvalidArgumentError('It must be a number, 0 or more.')
  return Number(text.replace(/[_,]/g, ''))
}

/** Such as `0.75` or `.75`. */
export function chance(text: string): number {
  const value = Number(text)
  if (value > 0 && value <= 1) return value
  throw new InvalidArgumentError('It must be above 0 and at most 1, such as 0.75.')
}

export function list(text: string): string[] {
  return text.split(',').map((item) => item.trim())
}

export function numbers(text: string): number[] {
  const items = list(text)
  if (items.every((item) => NUMBER.test(item))) return items.map(number)
  throw new InvalidArgumentError('It must be numbers with commas between, such as 2,4,6.')
}

/** Such as `25..45`. */
export function range(text: string): [low: number, high: number] {
  const ends = text.split(/\.\.|-/)
  if (ends.length === 2 && ends.every((end) => NUMBER.test(end.trim()))) {
    return [number(ends[0]!), number(ends[1]!)]
  }
  throw new InvalidArgumentError('It must be a range, such as 25..45.')
}

/** `one-hop` may be written as files have it, `oneHop`. */
export function chains(text: string): Chains {
  const word = text.toLowerCase().replace(/[- ]/g, '')
  const known = (['forbid', 'follow', 'oneHop'] as const).find(
    (each) => each.toLowerCase() === word,
  )
  if (!known) throw new InvalidArgumentError('It must be forbid, follow or one-hop.')
  return known
}

/** Such as `2d6`, `d20`, or `2` for two of the dice that the rules have. */
export function dice(text: string): { count: number; sides?: number } {
  const [, count, sides] = /^(\d+)?(?:d(\d+))?$/i.exec(text.trim()) ?? []
  if (!count && !sides) throw new InvalidArgumentError('It must be like d6, 2d6 or 2.')
  return { count: Number(count ?? 1), ...(sides && { sides: Number(sides) }) }
}

/** The players of `--players`, which lists their names or says how many there are beside `others`. */
export function namesOf(given: string[], others: number = 0): string[] {
  if (given.length > 1 || !/^\d+$/.test(given[0]!)) return given
  const { squares } = unwrap(startState(Number(given[0]) + others))
  return squares.slice(others).map((_, seat) => `Player ${seat + 1}`)
}
