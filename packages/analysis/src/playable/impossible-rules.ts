import {
  type HouseRules,
  makeRules,
  parseBoard,
  possibleRolls,
  type Refusal,
  stepsOffered,
  unwrap,
} from '@ladders/engine'

/** A house rule that the dice never bring about. Games can be played all the same. */
export interface ImpossibleRule extends Refusal<'no-six' | 'no-doubles' | 'no-entry-total'> {
  /** The rule to change, unless the dice are. */
  readonly field: 'extraRoll' | 'enterOn'
}

/** The rules that can never apply with these dice. Tell whoever is choosing them. */
export function findImpossibleRules(house: HouseRules): ImpossibleRule[] {
  const { dice, extraRoll, enterOn = [], choose, ...others } = house
  const rolls = possibleRolls({ ...others, dice })!
  const canTotal = (total: number) => rolls.some((roll) => roll.total === total)
  const never = dice.count > 1 ? 'These dice never add up to' : 'This die never shows'
  const found: ImpossibleRule[] = []

  if (extraRoll?.on === 'six' && !canTotal(6)) {
    const message = `${never} 6, so nobody would roll again for a six.`
    found.push({ code: 'no-six', field: 'extraRoll', message, params: { dice: dice.count } })
  }
  if (extraRoll?.on === 'doubles' && !rolls.some(({ doubles }) => doubles)) {
    const message = 'Doubles take two dice or more, so nobody would roll again for them.'
    found.push({ code: 'no-doubles', field: 'extraRoll', message })
  }
  const unrolled = choose ? findUnoffered(house) : enterOn.filter((total) => !canTotal(total))
  if (unrolled.length > 0) {
    const totals = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      unrolled.map(String),
    )
    const message = `${choose ? 'No roll offers a step of' : never} ${totals}, so nobody would get on the board that way.`
    found.push({
      code: 'no-entry-total',
      ...(choose && { reason: 'no-entry-step' }),
      field: 'enterOn',
      message,
      params: { dice: dice.count, totals: unrolled },
    })
  }
  return found
}

/** Those of `enterOn` that no roll offers as a step from square 0. */
function findUnoffered({ enterOn = [], ...house }: HouseRules): number[] {
  if (enterOn.length === 0) return []
  // Two dice offer every face that four do, and four may have too many outcomes to list.
  const dice = house.choose === 'die' ? { ...house.dice, count: 2 } : house.dice
  const rules = makeRules({ ...house, dice })
  const board = unwrap(parseBoard({ size: 100 }))
  const offered = new Set(
    possibleRolls(rules)!.flatMap((roll) => stepsOffered(board, rules, 0, 0, roll)),
  )
  return enterOn.filter((step) => !offered.has(step))
}
