import { CAPTURES, EXTRA_ROLL, MISSED_SHIFT } from '../../token/chain.ts'
import { reachableFrom } from '../../token/graph.ts'
import { chanceToStay, type Options, STATE_SHIFT } from './options.ts'

/** An entry of a sweep's order is the roller, shifted left by this, and the other's square. */
export const ROLLER_SHIFT = 9
export const SQUARE_MASK: number = (1 << ROLLER_SHIFT) - 1

/** What a call of `leadAfter` costs, in steps. Its reads lie far apart in memory. */
export const LEAD_STEPS = 7

/** Two tokens that can both stay put are gone over until this little of their waiting is left. */
const WAITING_LEFT = 0.01
const MOST_REPEATS = 16

/**
 * The positions of two tokens. A roller is the state of the token about to roll, plus `states` for
 * each turn that the other has to miss. A position is `roller * squares +` the other's square, and
 * its value is the roller's lead: the chance to win less the chance to lose.
 */
export interface Positions {
  readonly options: Options
  readonly squares: number
  readonly states: number
  readonly rollers: number
  readonly count: number
  /** The chance of a right answer. */
  readonly accuracy: number
  /** The order of a sweep. It holds every pair of places that one token can reach, some often. */
  readonly order: Int32Array
}

/**
 * A sweep carries values back along every move that leads to a position earlier in its order, and
 * any other move costs one more sweep. So positions go by the higher token, from the top down, with
 * that token's rolls first. Whatever the lower token does is then free, and only the higher one's
 * setbacks cost a sweep. Staying put would be the commonest of those, so it is settled on the spot.
 */
export function listPositions(options: Options, from: number): Positions {
  const { table, squareOf } = options
  const { states, goal, allFlags } = table
  const squares = table.size + 1
  const rollers = states * (1 + (allFlags >> MISSED_SHIFT))
  const reached = reachableFrom(table, allFlags & CAPTURES ? [from, 0] : [from])
  reached[goal] = 0

  const rollersOn = Array.from({ length: squares }, (): number[] => [])
  for (let roller = 0; roller < rollers; roller++) {
    if (reached[roller % states] === 1) rollersOn[squareOf[roller % states]!]!.push(roller)
  }
  const used = rollersOn.flatMap((on, square) => (on.length > 0 ? [square] : [])).reverse()
  const stay = new Float64Array(squares)
  for (const square of used) if (reached[square] === 1) stay[square] = chanceToStay(options, square)

  let order = new Int32Array(rollers * squares)
  let length = 0
  /** The waiting goes round by the starts of turns, so a repeat leaves out a square's other rollers. */
  function add(square: number, other: number, isRepeat = false): void {
    if (reached[other] === 0) return
    const on = rollersOn[square]!
    const added = isRepeat ? 1 : on.length
    if (length + added > order.length) {
      const longer = new Int32Array(2 * order.length)
      longer.set(order)
      order = longer
    }
    for (let at = 0; at < added; at++) order[length++] = (on[at]! << ROLLER_SHIFT) | other
  }
  for (let top = 0; top < used.length; top++) {
    const high = used[top]!
    for (let at = top; at < used.length; at++) add(high, used[at]!)
    for (let at = top; at < used.length; at++) {
      const low = used[at]!
      if (stay[high] === 0) {
        if (low !== high) add(low, high)
        continue
      }
      for (let count = 0, left = 1; left > WAITING_LEFT && count < MOST_REPEATS; count++) {
        add(low, high, count > 0)
        add(high, low, true)
        left *= stay[high]! * stay[low]!
      }
    }
  }
  const count = rollers * squares
  const accuracy = table.answers[0]!
  return { options, squares, states, rollers, count, accuracy, order: order.subarray(0, length) }
}

/**
 * The lead of a player who takes an option. `own` is where that player's positions begin in
 * `values`, and `theirs` is where the other's do.
 */
export function leadAfter(
  positions: Positions,
  option: number,
  debt: number,
  other: number,
  values: Float64Array,
  own: number,
  theirs: number,
): number {
  const { options, accuracy } = positions
  const right = options.right[option]!
  const wrong = options.wrong[option]!
  const lead = leadAfterOutcome(positions, right, debt, other, values, own, theirs)
  if (wrong === right) return lead
  const ifWrong = leadAfterOutcome(positions, wrong, debt, other, values, own, theirs)
  return accuracy * lead + (1 - accuracy) * ifWrong
}

function leadAfterOutcome(
  { options, squares, states }: Positions,
  outcome: number,
  debt: number,
  other: number,
  values: Float64Array,
  own: number,
  theirs: number,
): number {
  const target = outcome >> STATE_SHIFT
  if (target === options.table.goal) return 1
  const square = outcome & CAPTURES && options.squareOf[target] === other ? 0 : other
  if (outcome & EXTRA_ROLL) return values[own + (debt * states + target) * squares + square]!
  // Turns are missed in alternation, the other's first, until one player has none left to miss.
  const ahead = debt - ((outcome & 0xff) >> MISSED_SHIFT)
  if (ahead > 0) return values[own + ((ahead - 1) * states + target) * squares + square]!
  return -values[theirs + (square - ahead * states) * squares + target]!
}
