import { type AskName, type ChoiceRule, choiceRules } from './choices.ts'
import { type Dice, makeDice, type Roll, rollOf } from './dice.ts'
import { type HouseRules, type InvalidRules, parseHouseRules } from './house-rules.ts'
import { ok, type Result, unwrap } from './result.ts'
import {
  extraRollRule,
  type FinishRule,
  finishRules,
  oneRollATurn,
  type TurnRule,
} from './strategies.ts'

/** Rules ready to play. To add one of your own, replace a strategy: `{ ...rules, finish }`. */
export interface Rules {
  readonly dice: Dice
  readonly finish: FinishRule
  readonly turn: TurnRule
  /** The totals that let a token leave square 0, or `null` for any. */
  readonly enterOn: readonly number[] | null
  readonly capture: boolean
  readonly playOn: boolean
  /** The steps that a roll offers. Without it a token moves by the total. */
  readonly choice?: ChoiceRule | undefined
  readonly ask?: AskName | undefined
}

/** A roll and its chance. */
export interface PossibleRoll extends Roll {
  readonly probability: number
}

/** The house rules behind rules that have no strategy of the caller's own. */
export const houseRulesOf: WeakMap<Rules, HouseRules> = /* @__PURE__ */ new WeakMap()

function strategiesFor(house: HouseRules): Rules {
  const rules = {
    dice: makeDice(house.dice),
    finish: finishRules[house.finish],
    turn: house.extraRoll ? extraRollRule(house.extraRoll) : oneRollATurn,
    enterOn: house.enterOn ?? null,
    capture: house.capture,
    playOn: house.playOn,
    choice: house.choose && choiceRules[house.choose],
    ask: house.ask,
  }
  houseRulesOf.set(rules, house)
  return rules
}

function areReady(value: unknown): value is Rules {
  const rules = value as Partial<Rules> | null
  return [rules?.dice?.roll, rules?.finish?.land, rules?.turn?.judge].every(
    (method) => typeof method === 'function',
  )
}

/** Checks house rules in their JSON form and makes them ready to play. Ready rules pass as they are. */
export function parseRules(input: unknown = {}): Result<Rules, InvalidRules> {
  if (areReady(input)) return ok(input)
  const house = parseHouseRules(input)
  return house.ok ? ok(strategiesFor(house.value)) : house
}

/** {@link parseRules}, for house rules that are known to be valid. Throws if they are not. */
export function makeRules(house: HouseRules): Rules {
  return unwrap(parseRules(house))
}

/** One six-sided die, an exact finish, and nothing else. */
export const defaultRules: Rules = /* @__PURE__ */ strategiesFor({
  dice: { count: 1, sides: 6 },
  finish: 'exact',
  capture: false,
  playOn: false,
})

/** Every roll that these rules can tell apart, or `null` if the dice do not state their outcomes. */
export function possibleRolls(rules: Rules | HouseRules): PossibleRoll[] | null {
  const { dice, turn, choice } = unwrap(parseRules(rules))
  const byTotal = turn.ignoresFaces === true
  const merge = byTotal && (!choice || choice.ignoresFaces === true)
  const outcomes = dice.outcomes?.(merge, byTotal && choice?.ignoresOrder)
  if (!outcomes) return null
  return outcomes.map(({ faces, probability }) => {
    const { total, doubles } = rollOf(faces)
    return { faces, total, doubles, probability }
  })
}
