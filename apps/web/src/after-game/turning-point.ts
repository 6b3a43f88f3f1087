/** The roll that did most for the winner. */
export interface TurningPoint {
  /** The index of its turn. */
  readonly index: number
  /** The winner's chance just before it, and just after. */
  readonly before: number
  readonly after: number
}

/**
 * The roll, by anyone, that raised the winner's chance the most. The winning roll itself only
 * counts if no other helped. `chances[n]` holds each seat's chance after n rolls, up to the win.
 */
export function turningPoint(
  chances: readonly (readonly number[])[],
  winner: number,
): TurningPoint | undefined {
  const swings = chances.slice(1).map((next, index) => ({
    index,
    before: chances[index]![winner]!,
    after: next[winner]!,
  }))
  const gain = ({ before, after }: TurningPoint) => after - before
  const helpful = swings.slice(0, -1).filter((swing) => gain(swing) > 0)
  return helpful.toSorted((a, b) => gain(b) - gain(a))[0] ?? swings.at(-1)
}
