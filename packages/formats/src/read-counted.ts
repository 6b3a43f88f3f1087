import { MAX_PLAYERS } from '@ladders/engine'
import { quote } from './faults.ts'
import type { Findings, Located } from './findings.ts'
import { sentence } from './sentences.ts'
import { sizeIn } from './words.ts'

/** A count, and the pairs below it. */
interface Block extends Located<number> {
  readonly pairs: Located<{ from: string; to: string }>[]
}

const COUNT = /^\d{1,7}$/
const PAIR = /^(\d+)(?: ?(?:[,;]|->|→) ?| )(\d+)$/
/** With two numbers in it, a line may be a jump.  */
const NAME = /^(?=.*\p{L})[^:=\d]*(?:\d+[^:=\d]*)?$/u

/**
 * Reads a count and that many pairs, twice over, and then perhaps a count and the players' names.
 * Gives the index after the last line that it read: `first`, if no such list starts there.
 */
export function readCounted(
  lineAt: (index: number) => string | undefined,
  first: number,
  found: Findings,
): number {
  const blocks: Block[] = []
  let end = first
  for (let typed = lineAt(end); typed !== undefined; typed = lineAt(++end)) {
    const [, from, to] = PAIR.exec(typed) ?? []
    if (COUNT.test(typed)) blocks.push({ value: Number(typed), line: end + 1, pairs: [] })
    else if (from && to) blocks.at(-1)?.pairs.push({ value: { from, to }, line: end + 1 })
    else if (typed) break
    if (blocks.length === 0 || blocks.length > 3) return first
  }
  const [one, other, players] = blocks
  if (!one || !other || players?.pairs.length || !(addsUp(one) || addsUp(other))) return first

  const [snakes, ladders] = rise(one) <= rise(other) ? [one, other] : [other, one]
  for (const block of [one, other]) {
    const kind = block === snakes ? 'snake' : 'ladder'
    for (const { value, line } of block.pairs) found.entry(value, kind, line)
    if (addsUp(block)) continue
    const message = sentence('count-differs', {
      kind,
      count: block.value,
      listed: block.pairs.length,
    })
    found.fault('ambiguous', message, block.line)
  }
  found.listsJumps = true
  found.note(
    'form',
    sentence('read-as-counted', { snakes: snakes.line, ladders: ladders.line }),
    one.line,
  )
  if (!players) return end

  let left = players.value
  for (let typed = lineAt(end); left > 0 && typed !== undefined; typed = lineAt(++end)) {
    if (NAME.test(typed) && !sizeIn(typed)) left--
    else if (typed) break
  }
  if (left === players.value && left > MAX_PLAYERS) {
    found.fault('ambiguous', sentence('number-after-list', { number: left }), players.line)
  } else found.note('not-read', sentence('players-passed-over'), players.line)
  return end
}

/**
 * Some lists open with both counts on one line: `3 7`, three ladders and seven snakes. That line
 * reads as a jump too, so a list that fits it is refused. True if it was.
 */
export function refuseTwoCounts(
  lineAt: (index: number) => string | undefined,
  first: number,
  found: Findings,
): boolean {
  const [typed, one, other] = /^([1-9]\d*) ([1-9]\d*)$/.exec(lineAt(first)!) ?? []
  if (!typed) return false
  const rises: boolean[] = []
  for (let at = first + 1, line = lineAt(at); line !== undefined; line = lineAt(++at)) {
    const [, from, to] = PAIR.exec(line) ?? []
    if (from) rises.push(Number(to) > Number(from))
    else if (line) break
  }
  if (rises.length !== Number(one) + Number(other)) return false
  if (rises.some((rise, at) => (rise === rises[0]) !== at < Number(one))) return false
  found.fault('ambiguous', sentence('jump-or-counts', { text: quote(typed) }), first + 1)
  return true
}

function addsUp({ value, pairs }: Block): boolean {
  return pairs.length === value
}

/** From -1, if all go down, to 1. */
function rise({ pairs }: Block): number {
  const ups = pairs.filter(({ value }) => Number(value.to) > Number(value.from)).length
  return pairs.length && (2 * ups) / pairs.length - 1
}
