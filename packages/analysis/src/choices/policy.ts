import { bytes, integers } from '../array-pool.ts'
import {
  type ChoiceTable,
  type Column,
  probabilitiesOf,
  squareOfState,
  type TokenChain,
} from '../token/chain.ts'

/** A way of choosing. At `state * dice.length + roll`: the first move of the option that it takes. */
export type Policy = Int32Array

/** Takes the step that ends highest on a right answer, and of several the greatest. None tops the goal. */
export function greedyPolicy(table: ChoiceTable): Policy {
  const { states, goal, next, dice, answers, starts } = table
  const policy = integers(states * dice.length)
  for (let state = 0, at = 0; state < states; state++) {
    const row = state * table.rolls.length
    for (let roll = 0; roll < dice.length; roll++, at++) {
      let highest = -1
      for (let move = row + starts[roll]!; move < row + starts[roll + 1]!; move += answers.length) {
        const height = next[move] === goal ? table.size + 1 : squareOfState(table, next[move]!)
        if (height <= highest) continue
        highest = height
        policy[at] = move
      }
    }
  }
  return policy
}

/** The ordinary chain that a policy makes of a table. */
export function followPolicy(table: ChoiceTable, policy: Policy): TokenChain {
  const { rolls, dice, answers, starts } = table
  const columns = dice.flatMap((_, roll) =>
    rolls.slice(starts[roll]!, starts[roll]! + answers.length),
  )
  return chainOfOptions(table, columns, policy)
}

/** A chain of some of a table's options, each given by its first move, row by row. */
export function chainOfOptions(
  table: ChoiceTable,
  rolls: readonly Column[],
  options: Int32Array,
): TokenChain {
  const { size, goal, states, midTurn } = table
  const answers = table.answers.length
  const length = options.length * answers
  const next = gather(table.next, options, answers, integers(length))
  const steps = gather(table.steps!, options, answers, integers(length))
  const flags = bytes(length)
  const decisions = gather(table.decisions!, options, answers, bytes(length))
  let allFlags = 0
  if (table.allFlags !== 0) {
    gather(table.flags, options, answers, flags)
    for (let move = 0; move < length; move++) allFlags |= flags[move]!
  }
  const probabilities = probabilitiesOf(rolls)
  return {
    size,
    goal,
    states,
    rolls,
    next,
    flags,
    allFlags,
    midTurn,
    steps,
    decisions,
    whole: table,
    probabilities,
  }
}

function gather<Cells extends Int32Array | Uint8Array>(
  cells: Cells,
  options: Int32Array,
  answers: number,
  into: Cells,
): Cells {
  for (let answer = 0; answer < answers; answer++) {
    for (let option = 0; option < options.length; option++) {
      into[option * answers + answer] = cells[options[option]! + answer]!
    }
  }
  return into
}
