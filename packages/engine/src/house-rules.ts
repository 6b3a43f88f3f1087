import { type AskName, type ChoiceName, choiceRules } from './choices.ts'
import { type DiceJson, facesOf } from './dice.ts'
import {
  type FaultList,
  type Fields,
  isFields,
  isOneOf,
  isWhole,
  listFaults,
  mustBe,
  notAChoice,
  notAnObject,
  type Problem,
  show,
  unknownFields,
} from './input.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { ExtraRoll } from './strategies.ts'
import { type FinishName, finishRules } from './strategies.ts'

/** House rules as plain JSON, checked and with the defaults filled in. */
export interface HouseRules {
  readonly dice: DiceJson
  readonly finish: FinishName
  readonly extraRoll?: ExtraRoll
  /** The totals that let a token leave square 0, ascending. Any, if absent. */
  readonly enterOn?: readonly number[]
  readonly capture: boolean
  readonly playOn: boolean
  /** What a player picks after the roll. Nothing, if absent. */
  readonly choose?: ChoiceName
  /** When a player must answer a question. Never, if absent. */
  readonly ask?: AskName
}

/** One thing wrong with house rules. */
export interface RulesFault
  extends Refusal<
    'wrong-shape' | 'unknown-rule' | 'needs-rule' | 'needs-dice' | 'sides-and-faces' | 'no-entry'
  > {
  /** Such as `dice.sides`. */
  readonly field: string
}

/** Why house rules cannot be used. */
export interface InvalidRules extends Refusal<'invalid-rules'>, FaultList<RulesFault> {}

const MAX_FACE = 100
const MAX_DICE = 4
const MAX_FIELD_LENGTH = 100
const RULE_FIELDS = ['dice', 'finish', 'extraRoll', 'enterOn', 'capture', 'playOn', 'choose', 'ask']

/** Checks house rules and fills in the defaults. Rules written alike but for defaults give one JSON. */
export function parseHouseRules(input: unknown = {}): Result<HouseRules, InvalidRules> {
  const reader = new Reader()
  const fields = reader.record('', input, RULE_FIELDS)
  const { dice = {}, finish = 'exact', extraRoll, enterOn, capture, playOn, choose, ask } = fields
  const rules: HouseRules = {
    dice: readDice(reader, dice),
    finish: reader.word('finish', finish, Object.keys(finishRules) as FinishName[]),
    ...(extraRoll !== undefined && { extraRoll: readExtraRoll(reader, extraRoll) }),
    ...(enterOn !== undefined && { enterOn: readEnterOn(reader, enterOn) }),
    capture: reader.flag('capture', capture),
    playOn: reader.flag('playOn', playOn),
    ...(choose !== undefined && {
      choose: reader.word('choose', choose, Object.keys(choiceRules) as ChoiceName[]),
    }),
    ...(ask !== undefined && { ask: reader.word('ask', ask, ['jumps', 'rolls']) }),
  }
  const { faults } = reader
  const { count } = rules.dice
  if (
    faults.length === 0 &&
    (choose === 'die' ? count < 2 : choose === 'sumOrDifference' && count !== 2)
  ) {
    const text = `needs ${choose === 'die' ? 'at least' : 'exactly'} two dice for ${show(choose)}`
    reader.fault('choose', [text, { choose }], 'needs-dice')
  }
  if (faults.length === 0 && !canEnter(rules)) {
    const noun = choose ? 'step' : 'total'
    reader.fault(
      'enterOn',
      [`has no ${noun} that the dice can show, so nobody could start`, { noun }],
      'no-entry',
    )
  }
  if (faults.length === 0) return ok(rules)
  return refuse({ code: 'invalid-rules', ...listFaults(faults) })
}

function readDice(reader: Reader, input: unknown): DiceJson {
  const fields = reader.record('dice', input, ['count', 'sides', 'faces', 'weights'])
  const { count: givenCount = 1, sides = 6, weights } = fields
  const count = reader.whole('dice.count', givenCount, 1, MAX_DICE)
  if (fields.faces === undefined) {
    if (weights !== undefined) reader.needs('dice.weights', 'dice.faces')
    return { count, sides: reader.whole('dice.sides', sides, 2, MAX_FACE) }
  }
  if (fields.sides !== undefined)
    reader.fault('dice', ['takes "sides" or "faces", not both'], 'sides-and-faces')
  const faces = reader.wholes('dice.faces', fields.faces, MAX_FACE)
  if (weights === undefined || faces.length === 0) return { count, faces }
  if (areWeights(weights, faces.length)) return { count, faces, weights: [...weights] }
  reader.fault('dice.weights', [
    'must list one positive number for each face',
    { expected: 'weights' },
  ])
  return { count, faces }
}

function areWeights(value: unknown, count: number): value is number[] {
  return (
    Array.isArray(value) &&
    value.length === count &&
    [...value].every((weight) => typeof weight === 'number' && weight > 0) &&
    Number.isFinite(value.reduce((a, b) => a + b, 0))
  )
}

function readExtraRoll(reader: Reader, input: unknown): ExtraRoll {
  const fields = reader.record('extraRoll', input, ['on', 'limit', 'atLimit'])
  const { limit, atLimit: given = 'move' } = fields
  const on = reader.word('extraRoll.on', fields.on, ['six', 'doubles'])
  const atLimit = reader.word('extraRoll.atLimit', given, ['move', 'forfeit', 'undo', 'restart'])
  if (limit !== undefined) {
    return { on, limit: reader.whole('extraRoll.limit', limit, 2, 5), atLimit }
  }
  if (atLimit !== 'move') reader.needs('extraRoll.atLimit', 'extraRoll.limit')
  return { on }
}

function readEnterOn(reader: Reader, input: unknown): number[] {
  const totals = reader.wholes('enterOn', input, MAX_DICE * MAX_FACE)
  return [...new Set(totals)].sort((a, b) => a - b)
}

function canEnter({ dice, enterOn, choose }: HouseRules): boolean {
  if (!enterOn) return true
  const faces = facesOf(dice)
  let totals = new Set([0])
  for (let die = 0; die < (choose === 'die' ? 1 : dice.count); die++) {
    const next = new Set<number>()
    for (const total of totals) {
      for (const face of faces) {
        next.add(total + face)
        if (choose === 'sumOrDifference') next.add(Math.abs(total - face))
      }
    }
    totals = next
  }
  return enterOn.some((total) => totals.has(total))
}

/** Collects faults. After one, what a method returns only lets the reading go on. */
class Reader {
  readonly faults: RulesFault[] = []

  fault(
    field: string,
    [text, params = {}]: Problem,
    code: RulesFault['code'] = 'wrong-shape',
  ): void {
    const subject = field ? `The rule ${show(field)}` : 'The rules'
    this.faults.push({
      code,
      message: `${subject} ${text}.`,
      params,
      field: field.slice(0, MAX_FIELD_LENGTH),
    })
  }

  needs(field: string, needed: string): void {
    this.fault(field, [`needs "${needed}"`, { needed }], 'needs-rule')
  }

  record(field: string, value: unknown, known: readonly string[]): Fields {
    if (!isFields(value)) {
      this.fault(field, notAnObject(value))
      return {}
    }
    for (const [key, advice, choices] of unknownFields(value, known)) {
      this.fault(
        field ? `${field}.${key}` : key,
        [`is unknown${advice}`, { choices }],
        'unknown-rule',
      )
    }
    return value
  }

  word<const Word extends string>(field: string, value: unknown, words: readonly Word[]): Word {
    if (isOneOf(value, words)) return value
    this.fault(field, notAChoice(value, words))
    return words[0]!
  }

  flag(field: string, value: unknown = false): boolean {
    if (typeof value !== 'boolean') {
      this.fault(field, mustBe('flag', 'true or false', value))
    }
    return value === true
  }

  whole(field: string, value: unknown, least: number, most: number): number {
    if (isWhole(value, least, most)) return value
    this.fault(
      field,
      mustBe('range', `a whole number from ${least} to ${most}`, value, { least, most }),
    )
    return least
  }

  /** From 1 to `most` numbers, each from 1 to `most`. */
  wholes(field: string, value: unknown, most: number): number[] {
    const items = Array.isArray(value) && value.length <= most ? [...value] : []
    if (items.length > 0 && items.every((item) => isWhole(item, 1, most))) return items
    this.fault(field, [
      `must list 1 to ${most} whole numbers, each from 1 to ${most}`,
      { expected: 'numbers', most },
    ])
    return []
  }
}
