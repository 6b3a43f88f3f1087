import type { HouseRules } from '@ladders/engine'

/** House rules with a name. */
export interface Preset {
  readonly name: string
  readonly gist: string
  readonly rules: HouseRules
}

export const classicRules: HouseRules = {
  dice: { count: 1, sides: 6 },
  finish: 'exact',
  capture: false,
  playOn: false,
}

export const presets: readonly Preset[] = [
  { name: 'Classic', gist: 'One die, exact finish', rules: classicRules },
  {
    name: 'Quick',
    gist: 'Two dice, any roll finishes',
    rules: { ...classicRules, dice: { count: 2, sides: 6 }, finish: 'pass' },
  },
  {
    name: 'Lucky six',
    gist: 'A six rolls again, bounce at the end',
    rules: { ...classicRules, finish: 'bounce', extraRoll: { on: 'six' } },
  },
  {
    name: 'Cut-throat',
    gist: 'Bump others back to the start',
    rules: {
      ...classicRules,
      extraRoll: { on: 'six', limit: 3, atLimit: 'restart' },
      capture: true,
    },
  },
]

/** The preset that some rules match. */
export function presetOf(rules: HouseRules): Preset | undefined {
  return presets.find((preset) => sameRules(preset.rules, rules))
}

/** Whether two sets of rules are alike, in whatever order their fields come. */
export function sameRules(one: HouseRules, other: HouseRules): boolean {
  return canonical(one) === canonical(other)
}

const FIELDS =
  'dice count sides faces weights finish extraRoll on limit atLimit enterOn capture playOn'

function canonical(rules: HouseRules): string {
  return JSON.stringify(rules, FIELDS.split(' '))
}
