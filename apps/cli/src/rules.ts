import { type DiceJson, facesOf, type HouseRules, parseHouseRules, unwrap } from '@ladders/engine'
import { english as text } from '@ladders/text'
import { nameOf, readInput } from './input.ts'
import type { RuleFlags } from './rule-flags.ts'
import { note } from './terminal.ts'

/** By field of the rules: how the command line sets it. */
const FLAGS: Readonly<Record<string, string>> = {
  'dice.count': 'The number of dice in --dice',
  'dice.sides': 'The number of sides in --dice',
  'dice.faces': '--faces',
  'dice.weights': '--weights',
  'extraRoll.limit': '--limit',
  'extraRoll.atLimit': '--at-limit',
  enterOn: '--enter-on',
  choose: '--choose',
}

/** The rules of `--rules`, or else those given, with the other flags laid over them. */
export async function loadRules(flags: RuleFlags, given?: HouseRules): Promise<HouseRules> {
  const base =
    flags.rules === undefined ? (given ?? unwrap(parseHouseRules())) : await readFile(flags.rules)
  const enterOn = flags.enterOn ?? base.enterOn
  const house = checked({
    ...base,
    dice: diceOf(flags, base.dice),
    finish: flags.finish ?? base.finish,
    extraRoll: extraRollOf(flags, base),
    enterOn: enterOn === 'any' ? undefined : enterOn,
    capture: flags.capture ?? base.capture,
    playOn: flags.playOn ?? base.playOn,
    choose: unlessNone(flags.choose ?? base.choose),
    ask: unlessNone(flags.ask ?? base.ask),
  })
  if (flags.accuracy !== undefined && !house.ask) note('--accuracy changes nothing without --ask.')
  // Loading analysis takes longer than most commands do.
  if (house.extraRoll || house.enterOn) {
    const { findImpossibleRules } = await import('@ladders/analysis')
    for (const rule of findImpossibleRules(house)) note(text.fault(rule))
  }
  return house
}

function unlessNone(word: string | undefined): string | undefined {
  return word === 'none' ? undefined : word
}

/** Any file's rules were valid, so a fault is in the flags, and is worded by them. */
function checked(json: object): HouseRules {
  const house = parseHouseRules(json)
  if (house.ok) return house.value
  const messages = house.error.faults.map((fault) =>
    text
      .fault(fault)
      .replace(/(?:The rule )?"([\w.]+)"/g, (quoted, field) => FLAGS[field] ?? quoted),
  )
  throw new Error(messages.join('\n'))
}

async function readFile(path: string): Promise<HouseRules> {
  const { MAX_FILE_BYTES, readRules } = await import('@ladders/formats')
  const read = readRules(await readInput(path, MAX_FILE_BYTES))
  if (read.ok) return read.value
  throw new Error(`The rules in ${nameOf(path)} cannot be used.\n${text.fault(read.error)}`)
}

function diceOf({ dice, faces, weights }: RuleFlags, base: DiceJson): object {
  const count = dice?.count ?? base.count
  const sides = dice?.sides
  if (faces && sides !== undefined) {
    throw new Error(`--faces replaces the sides of the dice. Use --dice ${count} with it.`)
  }
  if (faces) return { count, faces, weights }
  const plain = sides === undefined ? { ...base, count } : { count, sides }
  if (!weights) return plain
  return { count, faces: facesOf(checked({ dice: plain }).dice), weights }
}

function extraRollOf(
  { extraRoll, limit, atLimit }: RuleFlags,
  base: HouseRules,
): object | undefined {
  const on = extraRoll ?? base.extraRoll?.on ?? 'none'
  if (on !== 'none') {
    return {
      on,
      limit: limit ?? base.extraRoll?.limit,
      atLimit: atLimit ?? base.extraRoll?.atLimit,
    }
  }
  if (limit === undefined && atLimit === undefined) return undefined
  throw new Error('--limit and --at-limit need --extra-roll six or --extra-roll doubles.')
}
