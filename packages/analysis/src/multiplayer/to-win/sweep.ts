import type { Budget } from '../../budget.ts'
import { CAPTURES } from '../../token/chain.ts'
import type { Equations } from './estimate.ts'
import { LEAD_STEPS, leadAfter, type Positions, ROLLER_SHIFT, SQUARE_MASK } from './positions.ts'
import { END, Rankings } from './rankings.ts'

/** Options this close count as being in order, so that rounding does not reshuffle equal ones. */
const SLACK = 4e-16
/** What moving an option up one place in its ranking costs, in steps. */
const SORT_STEPS = 2

/** What a sweep works with. */
interface Sweep {
  readonly positions: Positions
  readonly rankings: Rankings
  /** Room to sort one state's options, and their leads. */
  readonly ranked: Int32Array
  readonly leads: Float64Array
  /** One number: the greatest change so far. */
  readonly change: Float64Array
}

/**
 * The equations of a game in which each player takes the option with the greatest lead.
 *
 * A maximum for each of 21 rolls is dear, but with the options ranked, the mean is a sum of six terms.
 * A position's ranking seldom changes between sweeps, so the last one is tried, and checked on the
 * way. The result is the same as with a maximum for every roll.
 */
export function bothPlayToWin(positions: Positions): Equations {
  const { options, states, squares, order, count } = positions
  const { rolls, goal } = options.table
  const work: Sweep = {
    positions,
    rankings: new Rankings(positions),
    ranked: new Int32Array(rolls.length),
    leads: new Float64Array(rolls.length),
    change: new Float64Array(1),
  }
  const plainSteps = order.length * (4 + options.right.length / states)
  function sweep(values: Float64Array, sides: number, budget: Budget): number | null {
    if (!budget.spend(sides * plainSteps)) return null
    // So that an option that finishes is plain, a player whose opponent is on the goal has lost.
    for (let lost = goal; lost < sides * count; lost += squares) values[lost] = -1
    work.change[0] = 0
    return sweepAll(work, values, sides - 1, budget) ? work.change[0] : null
  }
  return { size: count, sweep }
}

/**
 * An update is an entry of the order and a side: with two sides, `shift` is 1 and the side is its last
 * bit. Pays for each that is not plain, and gives whether it could.
 */
function sweepAll(work: Sweep, values: Float64Array, shift: number, budget: Budget): boolean {
  const updates = work.positions.order.length << shift
  for (let next = 0; next < updates; next++) {
    next = updateWhilePlain(work, values, shift, next)
    if (next < updates && !budget.spend(updateAny(work, values, shift, next))) return false
  }
  return true
}

/**
 * Makes updates for as long as every option is plain and its ranking holds, and gives the first that
 * it could not make. It calls nothing, so the compiler checks its arrays once and not at each read,
 * and its sums are cut to 32 bits, so none is checked for overflow.
 */
function updateWhilePlain(
  work: Sweep,
  values: Float64Array,
  sideBit: number,
  first: number,
): number {
  const { order, options } = work.positions
  const { held, latest, targets, chances } = work.rankings
  const shift = sideBit | 0
  const squares = work.positions.squares | 0
  const upper = Math.imul(shift, work.positions.count)
  // Without capture, every bit of the victim's square is set, so no target matches it.
  const safe = options.table.allFlags & CAPTURES ? 0 : END
  const updates = order.length << shift
  let change = work.change[0]!
  let next = first | 0
  for (; next < updates; next = (next + 1) | 0) {
    const entry = next >> shift
    const pair = order[entry]!
    const roller = pair >> ROLLER_SHIFT
    const other = pair & SQUARE_MASK
    const victim = other | safe
    if (roller >= squares || roller === victim) break
    const own = upper & -(next & shift)
    const theirs = upper ^ own
    const replies = (theirs + Math.imul(other, squares)) | 0
    let place = held[entry]!
    if (place === 0) place = held[entry] = latest[roller]!
    let target = targets[place]!
    let sum = 0
    let floor = -2
    while (target >= 0) {
      const reply = values[((target === victim ? theirs : replies) + target) | 0]!
      if (reply < floor) break
      floor = reply - SLACK
      sum -= chances[place]! * reply
      place = (place + 1) | 0
      target = targets[place]!
    }
    if (target !== END) break
    const position = (own + Math.imul(roller, squares) + other) | 0
    const moved = Math.abs(sum - values[position]!)
    if (moved > change) change = moved
    values[position] = sum
  }
  work.change[0] = change
  return next
}

/** Makes one update, sorting the options by insertion from the ranking that last held. Gives the steps taken. */
function updateAny(work: Sweep, values: Float64Array, shift: number, update: number): number {
  const { positions, rankings, ranked, leads, change } = work
  const { order, squares, states, count } = positions
  const entry = update >> shift
  const roller = order[entry]! >> ROLLER_SHIFT
  const other = order[entry]! & SQUARE_MASK
  const debt = (roller / states) | 0
  const state = roller - debt * states
  const own = update & shift ? count : 0
  const theirs = (shift ? count : 0) - own
  const first = positions.options.first[state]!
  const length = positions.options.first[state + 1]! - first

  let ranking = rankings.held[entry]! || rankings.latest[state]!
  let holds = ranking > 0
  let steps = LEAD_STEPS * length
  for (let sorted = 0; sorted < length; sorted++) {
    const option = ranking > 0 ? rankings.options[ranking + sorted]! : first + sorted
    const lead = leadAfter(positions, option, debt, other, values, own, theirs)
    let place = sorted
    for (; place > 0 && lead - leads[place - 1]! > SLACK; place--) {
      leads[place] = leads[place - 1]!
      ranked[place] = ranked[place - 1]!
      holds = false
      steps += SORT_STEPS
    }
    leads[place] = lead
    ranked[place] = option
  }
  if (!holds) {
    const { weighed } = rankings
    ranking = rankings.find(state, ranked, length)
    steps += length + (rankings.weighed - weighed) * positions.options.table.rolls.length
  }
  rankings.held[entry] = ranking

  const { chances } = rankings
  let sum = 0
  for (let place = 0; place < length; place++) sum += chances[ranking + place]! * leads[place]!
  const position = own + roller * squares + other
  change[0] = Math.max(change[0]!, Math.abs(sum - values[position]!))
  values[position] = sum
  return steps
}
