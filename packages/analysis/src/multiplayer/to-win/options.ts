import { type ChoiceTable, squareOfState } from '../../token/chain.ts'

/** An outcome is the state that a move leads to, shifted left by this, and the move's flags. */
export const STATE_SHIFT = 8

/**
 * A token's options, each listed once for a state however many rolls offer it: the 21 rolls of two
 * dice share six. Two steps with the same outcomes are one option.
 */
export interface Options {
  readonly table: ChoiceTable
  /** By state: its square. */
  readonly squareOf: Int32Array
  /** A state's options run from its entry here up to the next state's. */
  readonly first: Int32Array
  /** By option: the outcome of a right answer, and of a wrong one. They are equal with no question. */
  readonly right: Int32Array
  readonly wrong: Int32Array
  /** By move of the table: its option. */
  readonly ofMove: Int32Array
}

export function listOptions(table: ChoiceTable): Options {
  const { states, next, flags } = table
  const degree = table.rolls.length
  const answers = table.answers.length
  const first = new Int32Array(states + 1)
  const ofMove = new Int32Array(states * degree)
  const right: number[] = []
  const wrong: number[] = []
  // Linked lists of the options that lead to each state, the latest first.
  const latest = new Int32Array(states).fill(-1)
  const earlier: number[] = []

  for (let state = 0, move = 0; state < states; state++) {
    for (; move < (state + 1) * degree; move += answers) {
      const last = move + answers - 1
      const target = next[move]!
      const ifRight = (target << STATE_SHIFT) | flags[move]!
      const ifWrong = (next[last]! << STATE_SHIFT) | flags[last]!
      let option = latest[target]!
      while (option >= first[state]! && (right[option] !== ifRight || wrong[option] !== ifWrong)) {
        option = earlier[option]!
      }
      if (option < first[state]!) {
        option = earlier.push(latest[target]!) - 1
        latest[target] = option
        right.push(ifRight)
        wrong.push(ifWrong)
      }
      ofMove[move] = option
      ofMove[last] = option
    }
    first[state + 1] = right.length
  }
  const squareOf = new Int32Array(states).map((_, state) => squareOfState(table, state))
  return {
    table,
    squareOf,
    first,
    right: new Int32Array(right),
    wrong: new Int32Array(wrong),
    ofMove,
  }
}

/** The chance that a roll from a state lets the token stay on its square, by choice or otherwise. */
export function chanceToStay({ table, squareOf }: Options, state: number): number {
  const { dice, starts, answers, next } = table
  const row = state * table.rolls.length
  let chance = 0
  for (let roll = 0; roll < dice.length; roll++) {
    let most = 0
    for (let move = row + starts[roll]!; move < row + starts[roll + 1]!; ) {
      let stays = 0
      for (let answer = 0; answer < answers.length; answer++, move++) {
        if (squareOf[next[move]!] === squareOf[state]) stays += answers[answer]!
      }
      most = Math.max(most, stays)
    }
    chance += most * dice[roll]!.probability
  }
  return chance
}
