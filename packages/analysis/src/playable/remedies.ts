import { type HouseRules, parseHouseRules } from '@ladders/engine'
import type { Worded } from '../token/traps.ts'

/** A change of house rules that has been checked to make the game playable. */
export interface Remedy extends Worded {
  /** For a button or a sentence, such as "Bounce back from the last square". */
  readonly description: string
  /** The whole of the changed rules. */
  readonly rules: HouseRules
}

type Change = readonly [
  name: string,
  description: string,
  fields: Readonly<Record<string, unknown>>,
]

/** The gentlest first. */
const CHANGES: readonly Change[] = [
  ['bounce', 'bounce back from the last square', { finish: 'bounce' }],
  ['pass', 'finish without an exact roll', { finish: 'pass' }],
  ['noCapture', 'play without capture', { capture: false }],
  ['noPlayOn', 'end the game at the first winner', { playOn: false }],
  ['anyEntry', 'start on any roll', { enterOn: undefined }],
  ['noExtraRoll', 'play without extra rolls', { extraRoll: undefined }],
  ['noQuestions', 'play without questions', { ask: undefined }],
  ['noChoice', 'play without choices', { choose: undefined }],
  ['oneDie', 'play with one ordinary die', { dice: undefined }],
  ['twoDice', 'play with two ordinary dice', { dice: { count: 2 } }],
  ['d12', 'play with a 12-sided die', { dice: { sides: 12 } }],
  ['d20', 'play with a 20-sided die', { dice: { sides: 20 } }],
]

/** Other house rules to try: each one change, then each two, then the defaults. */
export function* alternativesTo(house: HouseRules): Generator<Remedy> {
  const tried = new Set([JSON.stringify(house)])
  const singles = CHANGES.map((change) => [change])
  const pairs = CHANGES.flatMap((first, index) =>
    CHANGES.slice(index + 1).map((second) => [first, second]),
  )
  const cleared = Object.fromEntries(Object.keys(house).map((field) => [field, undefined]))
  const standard: Change = ['standard', 'play by the standard rules', cleared]
  for (const changes of [...singles, ...pairs, [standard]]) {
    const rules = parseHouseRules(
      Object.assign({ ...house }, ...changes.map(([, , fields]) => fields)),
    )
    if (!rules.ok || tried.has(JSON.stringify(rules.value))) continue
    tried.add(JSON.stringify(rules.value))
    const text = changes.map(([, description]) => description).join(', and ')
    const [first, second = 'none'] = changes.map(([name]) => name)
    yield {
      description: text[0]!.toUpperCase() + text.slice(1),
      reason: 'remedy',
      params: { first, second },
      rules: rules.value,
    }
  }
}
