/** Chances by a count of rolls: `chances[0]` is that of `least` rolls. */
export interface RollCounts {
  readonly least: number
  readonly chances: Float64Array
}

const IMPOSSIBLE: RollCounts = { least: 0, chances: /* @__PURE__ */ new Float64Array(0) }

/** The counts of two independent tokens together. */
export function together(a: RollCounts, b: RollCounts): RollCounts {
  const left = a.chances
  const right = b.chances
  if (left.length === 0 || right.length === 0) return IMPOSSIBLE
  const chances = new Float64Array(left.length + right.length - 1)
  for (let total = 0; total < chances.length; total++) {
    let chance = 0
    const last = Math.min(total, left.length - 1)
    for (let own = Math.max(0, total - right.length + 1); own <= last; own++) {
      chance += left[own]! * right[total - own]!
    }
    chances[total] = chance
  }
  return { least: a.least + b.least, chances }
}

/** The counts when one or another of some cases holds. */
export function either(cases: readonly RollCounts[]): RollCounts {
  const possible = cases.filter(({ chances }) => chances.length > 0)
  if (possible.length === 0) return IMPOSSIBLE
  const least = possible.reduce((low, counts) => Math.min(low, counts.least), Number.MAX_VALUE)
  const end = possible.reduce(
    (high, counts) => Math.max(high, counts.least + counts.chances.length),
    0,
  )
  const chances = new Float64Array(end - least)
  for (const counts of possible) {
    const offset = counts.least - least
    for (let index = 0; index < counts.chances.length; index++) {
      chances[offset + index]! += counts.chances[index]!
    }
  }
  return { least, chances }
}

export function sum(values: Float64Array): number {
  let total = 0
  for (let index = 0; index < values.length; index++) total += values[index]!
  return total
}
