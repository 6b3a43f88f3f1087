import {
  type BestPlay,
  type LengthDistribution,
  rateSteps,
  type TransitionMatrix,
} from '@ladders/analysis'
import { unwrap } from '@ladders/engine'
import { count } from './numbers.ts'
import type { Setting } from './setting.ts'

/** The file then has 25 million cells, and is about 50 MB. */
const MOST_STATES = 5000

/** For each number of rolls: the chance of a game of just so many, and of at most so many. */
export function* lengthsAsCsv({ probabilities }: LengthDistribution): Iterable<string> {
  yield 'rolls,probability,cumulative\r\n'
  let cumulative = 0
  for (const [rolls, probability] of probabilities.entries()) {
    cumulative = Math.min(1, cumulative + probability)
    if (rolls > 0) yield `${rolls},${cell(probability)},${cell(cumulative)}\r\n`
  }
}

/** A row for each state that a roll leaves, and a column for each that it may reach. */
export function matrixAsCsv({ states, row }: TransitionMatrix): Iterable<string> {
  if (states.length > MOST_STATES) {
    const size = `${count(states.length, 'row')}, and the most is ${MOST_STATES.toLocaleString('en')}`
    throw new Error(`The transition matrix would have ${size}.`)
  }
  const names = states.map(({ square, memory }) =>
    memory === 0 ? square : `${square} mid-turn ${memory}`,
  )
  return (function* () {
    yield `from,${names.join(',')}\r\n`
    for (const [state, name] of names.entries()) {
      yield `${name},${row(state).map(cell).join(',')}\r\n`
    }
  })()
}

/** A row for each step that each roll offers at the start of a turn, from each square. */
export function* stepsAsCsv({ board, rules }: Setting, best: BestPlay): Iterable<string> {
  yield 'square,roll,step,to,turns,best\r\n'
  for (let square = 0; square <= board.size; square++) {
    if (square === board.goal || Number.isNaN(best.turns[square])) continue
    for (const { faces } of best.rolls) {
      for (const rated of unwrap(rateSteps(board, rules, best, { square, faces }))) {
        const cells = [
          square,
          faces.join('+'),
          rated.step,
          rated.to,
          cell(rated.turns),
          Number(rated.best),
        ]
        yield `${cells.join(',')}\r\n`
      }
    }
  }
}

/** Spreadsheets keep 15 digits, and some read a longer number as text. */
function cell(value: number): number {
  return value && Number(value.toPrecision(15))
}
