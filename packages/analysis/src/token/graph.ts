/** States with `degree` moves each: `next[state * degree + move]` is where a move leads. */
export interface Graph {
  readonly states: number
  readonly next: ArrayLike<number>
}

/** By state: 1 if some moves lead there from one of the starts, which count as reached. */
export function reachableFrom({ states, next }: Graph, starts: readonly number[]): Uint8Array {
  const degree = next.length / states
  const reached = new Uint8Array(states)
  const waiting = [...starts]
  for (const start of starts) reached[start] = 1
  while (waiting.length > 0) {
    const first = waiting.pop()! * degree
    for (let at = first; at < first + degree; at++) {
      const target = next[at]!
      if (reached[target] === 1) continue
      reached[target] = 1
      waiting.push(target)
    }
  }
  return reached
}

/**
 * Marks with 1, in place, each state from which some moves lead to a marked one. Gives how many
 * stay unmarked. One pass from the top settles nearly all of a board, so moves are reversed only
 * for the states that it leaves. `ways` gets, for each state marked, a move to one marked before it.
 */
export function markLeadingTo(
  { states, next }: Graph,
  marked: Uint8Array,
  ways?: Int32Array,
): number {
  const degree = next.length / states
  const left: number[] = []
  for (let state = states - 1; state >= 0; state--) {
    if (marked[state] === 1) continue
    const end = (state + 1) * degree
    let at = end - degree
    while (at < end && marked[next[at]!] === 0) at++
    if (at === end) left.push(state)
    else {
      marked[state] = 1
      if (ways) ways[state] = at
    }
  }
  if (left.length === 0) return 0

  // Linked lists of the moves into each state. A link is 1 + the move's place among those of `left`.
  const firstInto = new Int32Array(states)
  const links = new Int32Array(left.length * degree + 1)
  const waiting: number[] = []
  let link = 1
  for (const state of left) {
    for (let at = state * degree; at < (state + 1) * degree; at++, link++) {
      const target = next[at]!
      if (marked[target] === 1 && firstInto[target] === 0) waiting.push(target)
      links[link] = firstInto[target]!
      firstInto[target] = link
    }
  }
  let unmarked = left.length
  while (waiting.length > 0) {
    for (link = firstInto[waiting.pop()!]!; link !== 0; link = links[link]!) {
      const source = left[Math.floor((link - 1) / degree)]!
      if (marked[source] === 1) continue
      marked[source] = 1
      if (ways) ways[source] = source * degree + ((link - 1) % degree)
      unmarked--
      waiting.push(source)
    }
  }
  return unmarked
}

/** The states marked 1, ascending. */
export function listMarked(marked: Uint8Array): Int32Array {
  const list = new Int32Array(marked.length)
  let count = 0
  for (let state = 0; state < marked.length; state++) if (marked[state] === 1) list[count++] = state
  return list.subarray(0, count)
}

/**
 * By state: 1 if it can be reached from a start, and every state that it leads to leads back to
 * it. Those are where all walks end up. Gabow's path-based search finds them, without recursion.
 */
export function findClosedStates({ states, next }: Graph, starts: Iterable<number>): Uint8Array {
  const degree = next.length / states
  const closed = new Uint8Array(states)
  const DONE = -1
  /** By state: 0 until it is met, then 1 + its place in `open`, then `DONE`. */
  const places = new Int32Array(states)
  const movesTried = new Int32Array(states)
  const open: number[] = []
  const path: number[] = []
  /** The place at which each group of states that lead to each other begins. */
  const groups: number[] = []

  function meet(state: number): void {
    places[state] = open.push(state)
    groups.push(open.length)
    path.push(state)
  }

  function advance(state: number): void {
    if (movesTried[state]! < degree) {
      const target = next[state * degree + movesTried[state]!++]!
      if (places[target] === 0) meet(target)
      else if (places[target] !== DONE) while (groups.at(-1)! > places[target]!) groups.pop()
      return
    }
    path.pop()
    if (groups.at(-1) !== places[state]) return
    const group = open.splice(groups.pop()! - 1)
    const isClosed = group.every((member) => {
      for (let at = member * degree; at < (member + 1) * degree; at++) {
        if (places[next[at]!] === DONE) return false
      }
      return true
    })
    for (const member of group) {
      places[member] = DONE
      closed[member] = Number(isClosed)
    }
  }

  for (const start of starts) {
    if (places[start] === 0) meet(start)
    while (path.length > 0) advance(path.at(-1)!)
  }
  return closed
}
