import type { GameState } from '@ladders/engine'
import { type Dice, rollOf, type Turn } from '@ladders/engine'
import { resultsText } from '../../language/results-text.ts'

const { say } = resultsText

/** A seat's place at the end. Seats as near to the goal as each other share one. */
export interface Rank {
  readonly seat: number
  readonly place: number
  readonly square: number
}

/** Those who finished, in order, and then the rest by how near they came. */
export function ranksOf({ finishOrder, squares }: GameState, goal: number): Rank[] {
  const order = (seat: number) =>
    finishOrder.includes(seat)
      ? finishOrder.indexOf(seat) - squares.length
      : Math.abs(goal - squares[seat]!)
  const ranks = squares.map((square, seat) => ({
    seat,
    square,
    place: 1 + squares.filter((_, other) => order(other) < order(seat)).length,
  }))
  return ranks.sort((a, b) => a.place - b.place)
}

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

/** How often a player threw some totals, and how often fair dice would have. */
export interface Bin {
  readonly least: number
  readonly most: number
  readonly thrown: number
  readonly expected: number
}

/** One player's dice against what is expected of them. */
export interface Luck {
  readonly rolls: number
  readonly mean: number
  readonly expectedMean: number
  /** How many standard errors the mean lies above what is expected. */
  readonly score: number
  readonly bins: readonly Bin[]
}

/** More columns than this do not fit a phone, so neighbouring totals then share one. */
const MOST_BINS = 12

/** `turns` are one player's, and there is at least one. */
export function luckOf(turns: readonly Turn[], dice: Dice): Luck {
  const chances = new Map<number, number>()
  for (const { faces, probability } of dice.outcomes!(true)) {
    const { total } = rollOf(faces)
    chances.set(total, (chances.get(total) ?? 0) + probability)
  }
  const possible = [...chances.keys()].sort((a, b) => a - b)
  const average = (of: (total: number) => number, totals = possible) =>
    totals.reduce((sum, total) => sum + of(total) * chances.get(total)!, 0)
  const expectedMean = average((total) => total)
  const variance = average((total) => (total - expectedMean) ** 2)

  const thrown = turns.map(({ faces }) => rollOf(faces).total)
  const rolls = thrown.length
  const mean = thrown.reduce((sum, total) => sum + total) / rolls
  const width = Math.ceil(possible.length / MOST_BINS)
  const bins = Array.from({ length: Math.ceil(possible.length / width) }, (_, column) => {
    const totals = possible.slice(column * width, (column + 1) * width)
    return {
      least: totals[0]!,
      most: totals.at(-1)!,
      thrown: thrown.filter((total) => totals.includes(total)).length,
      expected: average(() => rolls, totals),
    }
  })
  const score = possible.length > 1 ? (mean - expectedMean) / Math.sqrt(variance / rolls) : 0
  return { rolls, mean, expectedMean, score, bins }
}

/** High is not the same as lucky here: a six can land on a snake. */
export function luckWords({ score }: Luck): string {
  if (Math.abs(score) < 1) return say('results.usualDice')
  const far = Math.abs(score) >= 2
  return score > 0 ? say('results.highDice', { far }) : say('results.lowDice', { far })
}
