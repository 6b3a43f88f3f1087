import type { DiceJson, ExtraRoll, FinishName, HouseRules } from '@ladders/engine'

const COUNTS = ['One', 'Two', 'Three', 'Four']
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth']

/** From `first` to `sixth`, which covers every place and every streak. */
export function ordinal(place: number): string {
  return PLACES[place - 1]!
}

/** Such as `1, 3 or 6`. */
export function listOf(items: readonly (string | number)[], joiner: 'and' | 'or'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction'
  return new Intl.ListFormat('en-GB', { type }).format(items.map(String))
}

export const finishWords: Readonly<Record<FinishName, string>> = {
  exact: 'You need the exact number to finish.',
  bounce: 'Roll too many at the end and you bounce back.',
  pass: 'Reach or pass the goal to finish.',
}

export const atLimitWords: Readonly<Record<NonNullable<ExtraRoll['atLimit']>, string>> = {
  move: 'ends your turn',
  forfeit: 'does not count',
  undo: 'undoes your whole turn',
  restart: 'sends you back to the start',
}

/** Such as `third six`, or with several dice `third total of six`. */
export function streakWords({ on, limit = 1 }: ExtraRoll, diceCount = 1): string {
  const six = diceCount > 1 ? 'total of six' : 'six'
  return `${ordinal(limit)} ${on === 'six' ? six : 'double'}`
}

/** House rules as short sentences that a child can follow. */
export function describeRules(rules: HouseRules): string[] {
  const { dice, finish, extraRoll, enterOn, capture, playOn } = rules
  return [
    describeDice(dice),
    enterOn && `Roll ${listOf(enterOn, 'or')} to get on the board.`,
    extraRoll && describeExtraRoll(extraRoll, dice),
    extraRoll?.limit &&
      `The ${streakWords(extraRoll, dice.count)} in a row ${atLimitWords[extraRoll.atLimit ?? 'move']}.`,
    capture && 'Land on someone and they go back to the start.',
    finishWords[finish],
    playOn && 'Play goes on until everyone has a place.',
  ].filter((sentence) => typeof sentence === 'string')
}

function describeExtraRoll({ on }: ExtraRoll, dice: DiceJson): string {
  if (on === 'doubles') return 'Doubles roll again.'
  return dice.count > 1 ? 'A total of six rolls again.' : 'A six rolls again.'
}

function describeDice(dice: DiceJson): string {
  const count = COUNTS[dice.count - 1]
  const noun = dice.count === 1 ? 'die' : 'dice'
  if ('sides' in dice)
    return `${count} ${noun}${dice.sides === 6 ? '' : ` with ${dice.sides} sides`}.`
  const showing = `showing ${listOf(dice.faces, 'or')}`
  if (!dice.weights) return `${count} ${noun} ${showing}.`
  return `${count} loaded ${noun} ${showing}, weighted ${dice.weights.join(' : ')}.`
}
