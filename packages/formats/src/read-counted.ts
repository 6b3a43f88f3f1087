import type { Findings, Located } from './findings.ts'
import { sentence } from './sentences.ts'

/** A count, and the pairs below it. */
interface Block extends Located<number> {
  readonly pairs: Located<{ from: string; to: string }>[]
}

const COUNT = /^\d{1,7}$/
const PAIR = /^(\d+)(?: ?(?:[,;]|->|→) ?| )(\d+)$/
const NAME = /^[^:=]*\p{L}[^:=]*$/u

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

  found.note('not-read', sentence('players-passed-over'), players.line)
  for (let left = players.value; left > 0 && lineAt(end) !== undefined; end++) {
    if (NAME.test(lineAt(end)!)) left--
    else if (lineAt(end)) break
  }
  return end
}

function addsUp({ value, pairs }: Block): boolean {
  return pairs.length === value
}

/** From -1, if all go down, to 1. */
function rise({ pairs }: Block): number {
  const ups = pairs.filter(({ value }) => Number(value.to) > Number(value.from)).length
  return pairs.length && (2 * ups) / pairs.length - 1
}
