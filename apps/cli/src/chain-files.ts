import type { LengthDistribution, TransitionMatrix } from '@ladders/analysis'
import { count } from './numbers.ts'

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

/** Spreadsheets keep 15 digits, and some read a longer number as text. */
function cell(chance: number): number {
  return chance && Number(chance.toPrecision(15))
}
