import { type BoardJson, randomBelow, seededRandom } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'

export const hundred: BoardJson = builtInBoard('reference').toJSON()

/** Jumps of up to `reach` squares either way. None starts in the first row, or where another ends. */
export function scattered(size: number, count: number, reach: number): BoardJson {
  const random = seededRandom(size)
  const used = new Set<number>()
  const jumps = []
  while (jumps.length < count) {
    const from = 21 + randomBelow(random, size - 21)
    const to = from + randomBelow(random, 2 * reach + 1) - reach
    if (to === from || to < 21 || to >= size || used.has(from) || used.has(to)) continue
    used.add(from).add(to)
    jumps.push({ from, to })
  }
  return { size, jumps }
}
