/** The keys and indexes that lead to a value in the input, such as `['jumps', 3, 'to']`. */
export type Path = readonly (string | number)[]

export type Fields = Readonly<Record<string, unknown>>

/** True of plain objects alone: a `Map` has no fields to read, and must not pass as empty. */
export function isFields(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]'
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most
}

export function isOneOf<const Word extends string>(
  value: unknown,
  words: readonly Word[],
): value is Word {
  return words.includes(value as Word)
}

/** Each unknown field. Only the first comes with the known ones, and the advice that lists them. */
export function unknownFields(
  fields: Fields,
  known: readonly string[],
): [key: string, advice: string, choices: readonly string[]][] {
  return Object.keys(fields)
    .filter((key) => !known.includes(key))
    .slice(0, MAX_FAULTS + 1)
    .map((key, index) => (index > 0 ? [key, '', []] : [key, `; use ${choices(known)}`, known]))
}

/** A value as a message quotes it: short, however large the input. */
export function show(value: unknown): string {
  if (value === undefined) return 'missing'
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  }
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'function') return 'a function'
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}

/** `"a", "b" or "c"` */
function choices(words: readonly unknown[]): string {
  const quoted = words.map(show)
  const last = quoted.pop()
  return quoted.length > 0 ? `${quoted.join(', ')} or ${last}` : `${last}`
}

/** What is wrong with a value: the end of a sentence about it, and that sentence's parameters. */
export type Problem = [text: string, params?: Fields]

export function mustBe(expected: string, words: string, given: unknown, more?: Fields): Problem {
  const value = show(given)
  return [`must be ${words}, but is ${value}`, { expected, value, ...more }]
}

export function notAnObject(value: unknown): Problem {
  return mustBe('object', 'an object', value)
}

export function notAChoice(value: unknown, words: readonly unknown[]): Problem {
  return mustBe('choice', choices(words), value, { choices: words })
}

/** The most faults that a refusal lists. */
export const MAX_FAULTS = 500

const FAULTS_IN_SUMMARY = 10

/** What is wrong with some input. */
export interface FaultList<Fault> {
  /** Every fault, up to {@link MAX_FAULTS}. */
  readonly faults: readonly Fault[]
  /** Present if there are more. */
  readonly truncated?: true
}

/** Whether there are more faults than are listed, so that looking for others is wasted work. */
export function isFull(faults: readonly unknown[]): boolean {
  return faults.length > MAX_FAULTS
}

export function listFaults<Fault extends { readonly message: string }>(
  found: readonly Fault[],
): FaultList<Fault> & { readonly message: string } {
  const faults = found.slice(0, MAX_FAULTS)
  const shown = faults.slice(0, FAULTS_IN_SUMMARY).map((fault) => fault.message)
  const more = faults.length - shown.length
  if (more > 0) shown.push(`And ${isFull(found) ? 'over ' : ''}${more} more.`)
  return { message: shown.join(' '), faults, ...(isFull(found) && { truncated: true }) }
}
