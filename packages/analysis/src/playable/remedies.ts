import { type HouseRules, parseHouseRules } from '@ladders/engine'

/** A change of house rules that has been checked to make the game playable. */
export interface Remedy {
  /** For a button or a sentence, such as "Bounce back from the last square". */
  readonly description: string
  /** The whole of the changed rules. */
  readonly rules: HouseRules
}

type Change = readonly [description: string, fields: Readonly<Record<string, unknown>>]

/** The gentlest first. */
const CHANGES: readonly Change[] = [
  ['bounce back from the last square', { finish: 'bounce' }],
  ['finish without an exact roll', { finish: 'pass' }],
  ['play without capture', { capture: false }],
  ['end the game at the first winner', { playOn: false }],
  ['start on any roll', { enterOn: undefined }],
  ['play without extra rolls', { extraRoll: undefined }],
  ['play with one ordinary die', { dice: undefined }],
  ['play with two ordinary dice', { dice: { count: 2 } }],
  ['play with a 12-sided die', { dice: { sides: 12 } }],
  ['play with a 20-sided die', { dice: { sides: 20 } }],
]

/** Other house rules to try: each one change, then each two, then the defaults. */
export function* alternativesTo(house: HouseRules): Generator<Remedy> {
  const tried = new Set([JSON.stringify(house)])
  const pairs = CHANGES.flatMap((first, index) =>
    CHANGES.slice(index + 1).map(
      (second): Change => [`${first[0]}, and ${second[0]}`, { ...first[1], ...second[1] }],
    ),
  )
  const cleared = Object.fromEntries(Object.keys(house).map((field) => [field, undefined]))
  for (const [text, fields] of [
    ...CHANGES,
    ...pairs,
    ['play by the standard rules', cleared] as Change,
  ]) {
    const rules = parseHouseRules({ ...house, ...fields })
    if (!rules.ok || tried.has(JSON.stringify(rules.value))) continue
    tried.add(JSON.stringify(rules.value))
    yield { description: text[0]!.toUpperCase() + text.slice(1), rules: rules.value }
  }
}
