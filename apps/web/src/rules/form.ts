import { findImpossibleRules } from '@ladders/analysis'
import {
  type ChoiceName,
  type ExtraRoll,
  type HouseRules,
  parseHouseRules,
  unwrap,
} from '@ladders/engine'
import { asciiDigits } from '@ladders/engine/digits'
import { editorText } from '../language/editor-text.ts'
import { rulesText } from '../language/rules-text.ts'
import { describeImpossible } from '../language/text.ts'

const { say } = editorText

/** What the editor shows: every choice as it was tapped and every list as it was typed. */
export interface RulesForm extends Pick<HouseRules, 'finish' | 'capture' | 'playOn' | 'ask'> {
  readonly count: number
  /** Undefined for dice with faces of their own. */
  readonly sides: number | undefined
  readonly faces: string
  readonly weights: string
  readonly extraRoll: ExtraRoll | undefined
  readonly enterOn: string
  readonly choose?: ChoiceName | undefined
}

/** The fields that can be wrong, by their labels. */
export const LABELS: Readonly<
  Record<'faces' | 'weights' | 'choose' | 'extraRoll' | 'enterOn', string>
> = {
  faces: rulesText.say('dice.faces'),
  weights: rulesText.say('dice.weights'),
  choose: say('form.choose'),
  extraRoll: rulesText.say('again.title'),
  enterOn: rulesText.say('entry.title'),
}

export type Faults = Partial<Record<keyof typeof LABELS, string>>

/** What each group of fields in the editor takes. */
export interface RuleFieldsProps {
  form: RulesForm
  faults: Faults
  change: (change: Partial<RulesForm>) => void
}

export function formOf({ dice, extraRoll, enterOn = [], ...rest }: HouseRules): RulesForm {
  const own = 'faces' in dice ? dice : undefined
  return {
    ...rest,
    count: dice.count,
    sides: 'sides' in dice ? dice.sides : undefined,
    faces: own?.faces.join(', ') ?? '',
    weights: own?.weights?.join(', ') ?? '',
    extraRoll,
    enterOn: enterOn.join(', '),
  }
}

/** A choice, with the nearest number of dice that it can be played with. */
export function withChoice(count: number, choose: ChoiceName | undefined): Partial<RulesForm> {
  const fits = (count: number) => parseHouseRules({ dice: { count }, choose }).ok
  return { choose, count: fits(count) ? count : 2 }
}

/** The rules that a form spells out, unless any field is wrong or names a roll that cannot come. */
export function readForm(form: RulesForm): { rules?: HouseRules; faults: Faults } {
  const { count, sides, extraRoll, finish, capture, playOn, choose, ask } = form
  const dice = sides
    ? { count, sides }
    : { count, faces: numbersIn(form.faces) ?? [], weights: numbersIn(form.weights) }
  const parsed = parseHouseRules({ dice, extraRoll, finish, capture, playOn, choose, ask })
  if (!parsed.ok) {
    const fields = parsed.error.faults.map(({ field }) => field)
    if (fields.includes('choose'))
      return { faults: { choose: say('form.needsDice', { choose: choose! }) } }
    const faults = fields.includes('dice.weights')
      ? { weights: say('form.wrongWeights') }
      : { faces: say('form.wrongFaces') }
    return { faults }
  }

  const typed = numbersIn(form.enterOn)
  const enterOn = typed && [...new Set(typed)]
  const faults = {
    extraRoll: findImpossibleRules(parsed.value).map(describeImpossible)[0],
    enterOn: enterOn && entryFault(parsed.value, enterOn),
  }
  if (faults.extraRoll || faults.enterOn) return { faults }
  return { rules: unwrap(parseHouseRules({ ...parsed.value, enterOn })), faults }
}

/** The engine takes a list if any total in it can come, so it is asked about each alone. */
function entryFault({ dice, choose }: HouseRules, totals: readonly number[]): string | undefined {
  if (!totals.every(Number.isInteger)) return say('form.notWhole')
  const impossible = totals.filter(
    (total) => !parseHouseRules({ dice, choose, enterOn: [total] }).ok,
  )
  if (impossible.length === 0) return undefined
  return say('form.cannotRoll', { dice: dice.count, totals: impossible })
}

/** The first fault, in a sentence that can stand away from its field. */
export function describeFault(faults: Faults): string | undefined {
  const field = (Object.keys(LABELS) as (keyof Faults)[]).find((name) => faults[name])
  return field && say('form.check', { field: LABELS[field], fault: faults[field]! })
}

/** Undefined for an empty list. Whatever is not a plain number becomes NaN, which no rule takes. */
function numbersIn(text: string): number[] | undefined {
  return asciiDigits(text)
    .normalize('NFKC')
    .replaceAll('٫', '.')
    .match(/[^\s\p{Cf},;،؛]+/gu)
    ?.map((word) => (/^\d*\.?\d+(e[+-]\d+)?$/.test(word) ? Number(word) : Number.NaN))
}
