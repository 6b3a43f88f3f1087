import { type DiceJson, type HouseRules, parseHouseRules } from '@ladders/engine'
import type { Messages } from './generated/game.ts'
import type { Wording } from './wording.ts'

/** One six-sided die, an exact finish, and nothing else. */
export const classicRules: HouseRules = {
  dice: { count: 1, sides: 6 },
  finish: 'exact',
  capture: false,
  playOn: false,
}

/** The presets' names in programs, which are the same in every language. */
export type PresetId = 'classic' | 'quick' | 'luckySix' | 'cutThroat' | 'skill'

const PRESETS: Readonly<Record<PresetId, Partial<HouseRules>>> = {
  classic: {},
  quick: { dice: { count: 2, sides: 6 }, finish: 'pass' },
  luckySix: { finish: 'bounce', extraRoll: { on: 'six' } },
  cutThroat: { extraRoll: { on: 'six', limit: 3, atLimit: 'restart' }, capture: true },
  skill: { dice: { count: 2, sides: 6 }, choose: 'die' },
}

/** House rules with a name. */
export interface Preset {
  readonly id: PresetId
  readonly name: string
  /** A few words on what is special about them. */
  readonly gist: string
  readonly rules: HouseRules
}

export function listPresets({ say }: Wording<Messages>): Preset[] {
  return (Object.keys(PRESETS) as PresetId[]).map((id) => ({
    id,
    name: say(`preset.${id}.name`),
    gist: say(`preset.${id}.gist`),
    rules: { ...classicRules, ...PRESETS[id] },
  }))
}

/** Whether two sets of rules are alike, in whatever order their fields come. */
export function sameRules(one: HouseRules, other: HouseRules): boolean {
  return canonical(one) === canonical(other)
}

function canonical(rules: HouseRules): string {
  const parsed = parseHouseRules(rules)
  return JSON.stringify(parsed.ok ? parsed.value : rules)
}

/** What earns another roll, as messages select on it: with several dice a six is a `total`. */
export function triggerOf(
  rules:
    | (Pick<HouseRules, 'extraRoll'> & { readonly dice: { readonly count: number } })
    | undefined,
): 'six' | 'total' | 'doubles' | 'other' {
  const on = rules?.extraRoll?.on ?? 'other'
  return on === 'six' && rules!.dice.count > 1 ? 'total' : on
}

/** Whether a token may move by another number than the dice's total. */
export function picksNumber(rules: HouseRules | undefined): boolean {
  return rules?.choose === 'die' || rules?.choose === 'sumOrDifference'
}

export function describeRules(wording: Wording<Messages>, rules: HouseRules): string[] {
  const { say } = wording
  const { dice, finish, extraRoll, enterOn, capture, playOn, choose, ask } = rules
  const { limit, atLimit = 'move' } = extraRoll ?? {}
  const on = triggerOf(rules)
  // A new house rule does not compile until it has words here.
  const sentences: Record<keyof HouseRules, readonly (string | false | 0 | undefined)[]> = {
    dice: [describeDice(wording, dice)],
    choose: [choose && say(`rules.choose.${choose}`)],
    ask: [ask && say(`rules.ask.${ask}`)],
    enterOn: [
      enterOn &&
        say(picksNumber(rules) ? 'rules.enterOnStep' : 'rules.enterOn', { totals: enterOn }),
    ],
    extraRoll: [
      extraRoll && say('rules.extraRoll', { on }),
      limit && say('rules.limit', { on, limit, atLimit }),
    ],
    capture: [capture && say('rules.capture')],
    finish: [say(`rules.finish.${finish}`)],
    playOn: [playOn && say('rules.playOn')],
  }
  return Object.values(sentences)
    .flat()
    .filter((sentence) => typeof sentence === 'string')
}

function describeDice({ say, number }: Wording<Messages>, dice: DiceJson): string {
  if ('sides' in dice) return say(dice.sides === 6 ? 'rules.dice' : 'rules.diceWithSides', dice)
  const { count, faces, weights } = dice
  if (!weights) return say('rules.diceWithFaces', { count, faces })
  return say('rules.loadedDice', { count, faces, weights: weights.map(number).join(' : ') })
}
