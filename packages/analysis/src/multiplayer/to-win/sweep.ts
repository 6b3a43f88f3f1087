import { CAPTURES } from '../../token/chain.ts'
import { STATE_SHIFT } from './options.ts'
import { leadAfter, type Positions, ROLLER_SHIFT, SQUARE_MASK } from './positions.ts'
import type { Equations } from './prove.ts'

/** Options this close count as being in order, so that rounding does not reshuffle equal ones. */
const SLACK = 4e-16
/** In `targets`: the option does more than move the token and pass the dice. */
const NOT_PLAIN = -1

/** Each roller's options, the best first, as they stood when it last rolled. */
interface Rankings {
  /** A roller's places run from its entry here up to the next roller's. Each side has its rollers. */
  readonly first: Int32Array
  /** By place: the option, the square that it leads to if it is plain, and the chance that it is taken. */
  readonly options: Int32Array
  readonly targets: Int32Array
  readonly chances: Float64Array
  /** Room for ranking one roller: the leads by place, and the place of each option. */
  readonly leads: Float64Array
  readonly places: Int32Array
}

/** The equations of a game in which each player takes the option with the greatest lead. */
export function bothPlayToWin(positions: Positions): Equations {
  const { options, rollers, states, order, count } = positions
  const first = new Int32Array(2 * rollers + 1)
  const listed = options.right.length
  const ranked = new Int32Array((2 * rollers * listed) / states).map((_, place) => place % listed)
  for (let roller = 0; roller < 2 * rollers; roller++) {
    first[roller + 1] = Math.floor(roller / states) * listed + options.first[(roller % states) + 1]!
  }
  const rankings: Rankings = {
    first,
    options: ranked,
    targets: new Int32Array(ranked.length),
    chances: new Float64Array(ranked.length),
    leads: new Float64Array(options.table.rolls.length),
    places: new Int32Array(listed),
  }
  for (let roller = 0; roller < 2 * rollers; roller++) weigh(positions, rankings, roller)
  return {
    size: count,
    steps: order.length * (4 + listed / states),
    sweep: (values, sides) => sweep(positions, rankings, values, sides),
  }
}

/**
 * Taking the best option for each of 21 rolls is dear. But once the options are ranked, each has a
 * fixed chance of being the best on offer, and the mean is a sum of six terms. A token's ranking
 * seldom changes as the other token moves by a square, so the last one is tried, and checked on the
 * way. The result is the same as with a maximum for every roll.
 */
function sweep(
  positions: Positions,
  rankings: Rankings,
  values: Float64Array,
  sides: number,
): number {
  const { order, squares, states, rollers, count } = positions
  const { first, options, targets, chances } = rankings
  const { goal, allFlags } = positions.options.table
  const captures = (allFlags & CAPTURES) !== 0
  for (let finished = goal; finished < sides * count; finished += squares) values[finished] = -1

  let change = 0
  for (let at = 0; at < order.length; at++) {
    const roller = order[at]! >> ROLLER_SHIFT
    const other = order[at]! & SQUARE_MASK
    const victim = captures ? other : NOT_PLAIN
    for (let side = 0; side < sides; side++) {
      const own = side * count
      const theirs = (sides - 1 - side) * count
      const replies = theirs + other * squares
      const list = side * rollers + roller
      const end = first[list + 1]!
      let sum = 0
      let last = 2
      let place = first[list]!
      for (; place < end; place++) {
        const target = targets[place]!
        const lead =
          target !== NOT_PLAIN && target !== victim
            ? -values[replies + target]!
            : leadAfter(
                positions,
                options[place]!,
                (roller / states) | 0,
                other,
                values,
                own,
                theirs,
              )
        if (lead - last > SLACK) break
        last = lead
        sum += chances[place]! * lead
      }
      if (place < end) sum = rank(positions, rankings, list, other, values, own, theirs)
      const position = own + roller * squares + other
      const moved = Math.abs(sum - values[position]!)
      if (moved > change) change = moved
      values[position] = sum
    }
  }
  return change
}

/** Sorts a roller's options afresh, by insertion, and gives its lead. */
function rank(
  positions: Positions,
  rankings: Rankings,
  list: number,
  other: number,
  values: Float64Array,
  own: number,
  theirs: number,
): number {
  const { first, options, chances, leads } = rankings
  const debt = ((list % positions.rollers) / positions.states) | 0
  const start = first[list]!
  const length = first[list + 1]! - start
  for (let sorted = 0; sorted < length; sorted++) {
    const option = options[start + sorted]!
    const lead = leadAfter(positions, option, debt, other, values, own, theirs)
    let place = sorted
    for (; place > 0 && leads[place - 1]! < lead; place--) {
      leads[place] = leads[place - 1]!
      options[start + place] = options[start + place - 1]!
    }
    leads[place] = lead
    options[start + place] = option
  }
  weigh(positions, rankings, list)
  let sum = 0
  for (let place = 0; place < length; place++) sum += chances[start + place]! * leads[place]!
  return sum
}

/** Gives each roll's chance to the best ranked of the options that it offers. */
function weigh(positions: Positions, rankings: Rankings, list: number): void {
  const { table, right, wrong, ofMove } = positions.options
  const { dice, starts } = table
  const { first, options, targets, chances, places } = rankings
  const roller = list % positions.rollers
  for (let place = first[list]!; place < first[list + 1]!; place++) {
    const option = options[place]!
    const outcome = right[option]!
    const plain =
      roller < positions.states && outcome === wrong[option] && (outcome & 0xff & ~CAPTURES) === 0
    targets[place] = plain ? outcome >> STATE_SHIFT : NOT_PLAIN
    chances[place] = 0
    places[option] = place
  }
  const row = (roller % positions.states) * table.rolls.length
  for (let roll = 0, move = row; roll < dice.length; roll++) {
    let best = places[ofMove[move++]!]!
    for (const end = row + starts[roll + 1]!; move < end; move++) {
      best = Math.min(best, places[ofMove[move]!]!)
    }
    chances[best]! += dice[roll]!.probability
  }
}
