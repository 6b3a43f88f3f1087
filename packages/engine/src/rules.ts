import { type Dice, makeDice } from './dice.ts'
import { type FinishRule, finishRules } from './finish-rules.ts'
import { type HouseRules, type InvalidRules, parseHouseRules } from './house-rules.ts'
import { ok, type Result } from './result.ts'
import { type Roll, rollOf } from './roll.ts'
import { extraRollRule, oneRollATurn, type TurnRule } from './turn-rules.ts'

/** Rules ready to play. To add one of your own, replace a strategy: `{ ...rules, finish }`. */
export interface Rules {
  readonly dice: Dice
  readonly finish: FinishRule
  readonly turn: TurnRule
  /** The totals that let a token leave square 0, or `null` for any. */
  readonly enterOn: readonly number[] | null
  readonly capture: boolean
  readonly playOn: boolean
}

/** A roll and its chance. */
export interface PossibleRoll extends Roll {
  readonly probability: number
}

/** The strategies that house rules select. The house rules must come from `parseHouseRules`. */
export function makeRules(house: HouseRules): Rules {
  return {
    dice: makeDice(house.dice),
    finish: finishRules[house.finish],
    turn: house.extraRoll ? extraRollRule(house.extraRoll) : oneRollATurn,
    enterOn: house.enterOn ?? null,
    capture: house.capture,
    playOn: house.playOn,
  }
}

/** Checks house rules in their JSON form and makes them ready to play. */
export function parseRules(input: unknown = {}): Result<Rules, InvalidRules> {
  const house = parseHouseRules(input)
  return house.ok ? ok(makeRules(house.value)) : house
}

/** One six-sided die, an exact finish, and nothing else. */
export const defaultRules: Rules = /* @__PURE__ */ makeRules({
  dice: { count: 1, sides: 6 },
  finish: 'exact',
  capture: false,
  playOn: false,
})

/** Every roll that these rules can tell apart, or `null` if the dice do not state their outcomes. */
export function possibleRolls({ dice, turn }: Rules): PossibleRoll[] | null {
  const outcomes = dice.outcomes?.(turn.ignoresFaces === true)
  if (!outcomes) return null
  return outcomes.map(({ faces, probability }) => {
    const { total, doubles } = rollOf(faces)
    return { faces, total, doubles, probability }
  })
}
