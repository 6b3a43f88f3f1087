import { wholeIn } from './cell-text.ts'
import type { Findings } from './findings.ts'
import { sentence } from './sentences.ts'

/** With fewer squares that lead nowhere, a file has slips in it. */
export const FEWEST_PLAIN = 4
/** The share of its squares that a file must list, to be meant as a list of them all. */
const LEAST_LISTED = 0.9

/**
 * In a file with a row for each square, the rows that lead nowhere are plain squares.
 * In any other they are slips, and are read as the faulty jumps that they are.
 */
export function settlePlainSquares(found: Findings): void {
  const plain = [...found.plain.keys()]
  const others = () => [
    ...found.jumps.map(({ value }) => value.from),
    ...found.effects.map(({ value }) => value.square),
  ]
  const listed = new Set(plain.length < FEWEST_PLAIN ? [] : [...plain, ...others()])
  const last = [...listed].reduce((most, square) => Math.max(most, square), 1)
  const hasOthers = found.jumps.length + found.effects.length + found.faults.length > 0
  if (listed.size === 0 || !hasOthers || listed.size + found.faults.length < LEAST_LISTED * last) {
    found.readAsJumps(plain)
    return
  }

  const rows = [...found.plain.values()]
  const { line } = rows[0]!
  findGap(listed, last, found)
  // Where other rows say "nowhere" in another way, 0 is a jump back to the start.
  const zeros = plain.filter(
    (square) => square > 0 && wholeIn(found.plain.get(square)!.entry.to ?? '') === 0,
  )
  const twice = found.jumps.map(({ value }) => value.from).filter((from) => found.plain.has(from))
  found.readAsJumps([...(2 * zeros.length < plain.length ? zeros : []), ...twice])
  found.imply('size', String(last), line)
  found.note('form', sentence('read-as-rows', { squares: last }), line)
  const named = rows.find(({ entry }) => entry.label)
  if (named) found.note('not-read', sentence('square-names-passed-over'), named.line)
}

/** A row that has gone missing may have held a jump. */
function findGap(listed: ReadonlySet<number>, last: number, found: Findings): void {
  let missing = 1
  while (listed.has(missing)) missing++
  const isFromZero = listed.has(0) && (last % 10 === 9 || Number.isInteger(Math.sqrt(last + 1)))
  if (isFromZero) found.fault('ambiguous', sentence('numbered-from-zero', { last }))
  else if (missing < last && found.faults.length === 0) {
    const message = sentence('row-missing', { square: missing })
    found.fault('ambiguous', message, undefined, [missing])
  }
}
