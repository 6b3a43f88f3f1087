import { ok, type Result, refuse } from '@ladders/engine'
import { bytes, integers } from '../array-pool.ts'
import { type Budget, type OverBudget, overBudget } from '../budget.ts'
import { type ChoiceTable, probabilitiesOf, type TokenChain, turnsTaken } from '../token/chain.ts'
import { findClosedStates, listMarked, markLeadingTo } from '../token/graph.ts'
import { findRiskyStates, findStuckStates } from '../token/traps.ts'
import { followPolicy, greedyPolicy, type Policy } from './policy.ts'
import { evaluate, type Gauge, type Values } from './values.ts'

/** Steps this close to the best, relative to it, are as good. */
const TIE = 1e-12
/** What a round costs for each move of the table, beyond its elimination. */
const ROUND_STEPS = 10

/** A policy, and its chain. */
interface Followed {
  readonly policy: Policy
  readonly chain: TokenChain
}

/**
 * Best play, by Howard's policy iteration: solve a policy exactly, switch to each option that is
 * better by its values, and repeat until none is. Rolls that earn another cost no turn, so a policy
 * that never finishes can look as good as any; every policy tried here finishes.
 * States from which some play can be trapped have no best play, and stay greedy.
 */
export function findBestChain(table: ChoiceTable, budget: Budget): Result<TokenChain, OverBudget> {
  const ends = findRiskyStates(table, findStuckStates(table)) ?? bytes(table.states)
  ends[table.goal] = 1
  let current: Followed | null = firstPolicy(table, ends)
  while (current && budget.spend(ROUND_STEPS * table.next.length)) {
    const values = evaluate(current.chain, ends, budget)
    if (!values) break
    const policy: Policy = current.policy.slice()
    if (improve(table, policy, values, ends)) {
      current = keepFinishing(table, policy, current.policy, ends, budget)
      continue
    }
    if (!preferGreatest(table, policy, values, ends)) return ok(current.chain)
    current = keepFinishing(table, policy, current.policy, ends, budget)
    if (current) return ok(current.chain)
  }
  return refuse(overBudget('bestPlay'))
}

/** Greedy play, but for one roll from each state where that would never finish. */
function firstPolicy(table: ChoiceTable, ends: Uint8Array): Followed {
  const { states, rolls, dice, answers, starts } = table
  const policy = greedyPolicy(table)
  const chain = followPolicy(table, policy)
  const finishing = ends.slice()
  if (markLeadingTo(chain, finishing) === 0) return { policy, chain }

  const ways = integers(states).fill(-1)
  markLeadingTo(table, finishing, ways)
  ways.forEach((move, state) => {
    if (move < 0) return
    const roll = starts.findLastIndex((start) => start <= move % rolls.length)
    policy[state * dice.length + roll] = move - (move % answers.length)
  })
  return { policy, chain: followPolicy(table, policy) }
}

/** Wherever a policy would go round for ever, goes back to one that finishes. `null` if over budget. */
function keepFinishing(
  table: ChoiceTable,
  policy: Policy,
  finishing: Policy,
  ends: Uint8Array,
  budget: Budget,
): Followed | null {
  const rolls = table.dice.length
  do {
    const chain = followPolicy(table, policy)
    const marks = ends.slice()
    if (markLeadingTo(chain, marks) === 0) return { policy, chain }
    const stuck = listMarked(marks.map((mark) => 1 - mark))
    for (const state of listMarked(findClosedStates(chain, stuck))) {
      policy.set(finishing.subarray(state * rolls, (state + 1) * rolls), state * rolls)
    }
  } while (budget.spend(2 * ROUND_STEPS * table.next.length))
  return null
}

/**
 * Switches to better options, and says whether there were any. It sweeps down the board and then
 * up, lowering values as it goes, so that one round carries a gain along a whole stretch either way.
 */
function improve(table: ChoiceTable, policy: Policy, values: Values, ends: Uint8Array): boolean {
  if (!sweep(table, policy, values, ends, -1)) return false
  sweep(table, policy, values, ends, 1)
  return true
}

function sweep(
  table: ChoiceTable,
  policy: Policy,
  { gauges, gaugeOf }: Values,
  ends: Uint8Array,
  direction: 1 | -1,
): boolean {
  const { states, next, flags, starts } = table
  const chances = probabilitiesOf(table.dice)
  const columns = table.rolls.length
  const answers = table.answers.length
  const accuracy = table.answers[0]!
  let improved = false
  for (
    let state = direction > 0 ? 0 : states - 1;
    state >= 0 && state < states;
    state += direction
  ) {
    if (ends[state] === 1) continue
    const gauge = gauges[gaugeOf[state]!]!
    const { values } = gauge
    let value = 0
    let move = state * columns
    for (let roll = 0, at = state * chances.length; roll < chances.length; roll++, at++) {
      const taken = policy[at]!
      let best = taken
      let least = Number.POSITIVE_INFINITY
      let kept = 0
      for (const end = state * columns + starts[roll + 1]!; move < end; move += answers) {
        const turns = turnsAfter(next, flags, accuracy, values, move)
        if (move === taken) kept = turns
        if (!(turns < least)) continue
        best = move
        least = turns
      }
      if (least < kept && kept - least > margin(table, gauge, best, taken)) {
        policy[at] = best
        kept = least
        improved = true
      }
      value += chances[roll]! * kept
    }
    if (value < values[state]!) values[state] = value
  }
  return improved
}

/** Of the options as good as the one taken, takes the greatest. Says whether that changed any. */
function preferGreatest(table: ChoiceTable, policy: Policy, values: Values, ends: Uint8Array) {
  const { states, dice, answers, starts } = table
  let changed = false
  for (let state = 0; state < states; state++) {
    if (ends[state] === 1) continue
    const gauge = values.gauges[values.gaugeOf[state]!]!
    for (let roll = 0, at = state * dice.length; roll < dice.length; roll++, at++) {
      const taken = policy[at]!
      const first = state * table.rolls.length + starts[roll]!
      for (let move = first; move < policy[at]!; move += answers.length) {
        const loss = worth(table, gauge.values, move) - worth(table, gauge.values, taken)
        if (!(loss <= margin(table, gauge, move, taken))) continue
        policy[at] = move
        changed = true
      }
    }
  }
  return changed
}

/** How far apart two options can be and still tie. */
function margin(table: ChoiceTable, { values, sizes }: Gauge, one: number, other: number): number {
  const first = worth(table, sizes, one)
  const second = worth(table, sizes, other)
  return TIE * (values === sizes ? Math.min(first, second) : Math.max(first, second))
}

function worth({ next, flags, answers }: ChoiceTable, values: Float64Array, move: number): number {
  return turnsAfter(next, flags, answers[0]!, values, move)
}

/** The turns that an option takes, with the value of where it leads. */
function turnsAfter(
  next: Int32Array,
  flags: Uint8Array,
  accuracy: number,
  values: Float64Array,
  move: number,
): number {
  const ifRight = turnsTaken(flags[move]!) + values[next[move]!]!
  if (accuracy === 1) return ifRight
  return (
    accuracy * ifRight + (1 - accuracy) * (turnsTaken(flags[move + 1]!) + values[next[move + 1]!]!)
  )
}
