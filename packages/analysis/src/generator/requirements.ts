import {
  defaultColumns,
  type InvalidRules,
  MAX_PLAYERS,
  MAX_SQUARES,
  ok,
  parseRules,
  type Refusal,
  type Result,
  type Rules,
  refuse,
  showValue,
} from '@ladders/engine'
import {
  checkAccuracy,
  checkSeed,
  DEFAULT_ACCURACY,
  isPositive,
  type RulesInput,
} from '../options.ts'

/** The most squares on a generated board. */
const MAX_GENERATED_SQUARES = 10_000
const MOST_OF_A_KIND = 1000

/** The board wanted. Only `mean` is required. */
export interface GenerateOptions {
  /** The least and most rolls that a game may average: those of all players, until it ends. */
  readonly mean: readonly [low: number, high: number]
  /** The most rolls within which 99% of games must end. */
  readonly maxP99?: number | undefined
  /** From 1, the default, to 6. */
  readonly players?: number | undefined
  /** By default 100, and at most 10,000. */
  readonly size?: number | undefined
  readonly columns?: number | undefined
  /** By default, as many as suit the size and the mean. */
  readonly snakes?: number | undefined
  readonly ladders?: number | undefined
  /** With `choose`, lengths are those of best play. */
  readonly rules?: RulesInput | undefined
  /** With `ask`, the chance of each right answer; `DEFAULT_ACCURACY` by default. */
  readonly accuracy?: number | undefined
  /** The same seed and options give the same board. By default 0. */
  readonly seed?: number | string | undefined
}

/** How many jumps of one kind a board may have, and how many would look best. */
export interface Quota {
  readonly least: number
  readonly usual: number
  readonly most: number
}

/** Options, checked and with the defaults filled in. */
export interface Requirements {
  readonly low: number
  readonly high: number
  readonly maxP99: number
  readonly players: number
  readonly size: number
  readonly columns: number
  readonly rows: number
  readonly snakes: Quota
  readonly ladders: Quota
  readonly rules: Rules
  readonly accuracy: number
  readonly seed: number | string
}

export function readRequirements(
  options: GenerateOptions,
): Result<Requirements, Refusal<'invalid-options' | 'no-room'> | InvalidRules> {
  const { mean, maxP99 = Number.POSITIVE_INFINITY, players = 1, size = 100, seed = 0 } = options
  const [low, high] = Array.isArray(mean) ? mean : [Number.NaN, Number.NaN]
  const fault =
    (Number.isFinite(low) && Number.isFinite(high) && low >= 0 && high >= low && high > 0
      ? undefined
      : `The mean must run from a lower number of rolls to a higher, not from ${showValue(low)} to ${showValue(high)}.`) ??
    (isPositive(maxP99) && maxP99 >= 1
      ? undefined
      : `The rolls within which 99% of games end must be 1 or more, not ${showValue(maxP99)}.`) ??
    outOfRange('players', players, 1, MAX_PLAYERS) ??
    outOfRange('squares', size, 2, MAX_GENERATED_SQUARES) ??
    outOfRange('columns', options.columns ?? 1, 1, MAX_SQUARES) ??
    outOfRange('snakes', options.snakes ?? 0, 0, MOST_OF_A_KIND) ??
    outOfRange('ladders', options.ladders ?? 0, 0, MOST_OF_A_KIND)
  if (fault) return refuse({ code: 'invalid-options', message: fault })
  const { accuracy = DEFAULT_ACCURACY } = options
  const parsed = checkSeed(seed) ?? checkAccuracy(accuracy) ?? parseRules(options.rules)
  if (!parsed.ok) return parsed
  const rules = parsed.value
  const columns = options.columns ?? defaultColumns(size)

  // Each jump needs two squares of its own, in different rows, and the goal is not one of them.
  const room = Math.max(0, Math.min(Math.floor((size - 1) / 2), size - 1 - columns))
  const spare = room - (options.snakes ?? 0) - (options.ladders ?? 0)
  if (spare < 0) {
    const message = `A board of ${size} squares in ${columns} columns has room for ${room} snakes and ladders in all, not ${room - spare}.`
    return refuse({
      code: 'no-room',
      message,
      params: { size, columns, room, wanted: room - spare },
    })
  }
  const quota = (count: number | undefined): Quota => {
    if (count !== undefined) return { least: count, usual: count, most: count }
    const most = Math.min(Math.floor(spare / 2), 2 * usualCount(size))
    const usual = Math.min(most, usualCount(size))
    return { least: Math.min(usual, 1), usual, most }
  }
  const counts = { snakes: quota(options.snakes), ladders: quota(options.ladders) }
  const rows = Math.ceil(size / columns)
  return ok({ low, high, maxP99, players, size, columns, rows, rules, accuracy, seed, ...counts })
}

/** Eight of each on 100 squares. Jumps grow longer on a larger board, so they grow sparser too. */
function usualCount(size: number): number {
  return Math.max(1, Math.round(Math.min(size / 12, 0.7 * Math.sqrt(size) + size / 100)))
}

function outOfRange(what: string, count: number, least: number, most: number): string | undefined {
  if (Number.isInteger(count) && count >= least && count <= most) return undefined
  return `The number of ${what} must be a whole number from ${least} to ${most.toLocaleString('en')}, not ${showValue(count)}.`
}
