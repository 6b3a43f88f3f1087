import {
  type GameState,
  type Option,
  type RandomSource,
  type Rules,
  randomBelow,
} from '@ladders/engine'

/** The options of the choice that is open, the greatest step first. Throws if none is. */
export function openOptions(state: GameState): readonly Option[] {
  if (state?.decision?.kind !== 'choice') throw new TypeError('This state has no choice open.')
  return state.decision.options
}

/** Any of the steps on offer, each as likely as the next. */
export function randomStep(state: GameState, random: RandomSource): number {
  const options = openOptions(state)
  return options[randomBelow(random, options.length)]!.step
}

/**
 * The step that ends highest, the goal being highest of all; of equals, the greatest. Given rules
 * with questions on jumps, it counts on a right answer to escape a snake.
 */
export function greedyStep(state: GameState, rules?: Pick<Rules, 'ask'>): number {
  function height({ landed, to, place, asks }: Option): number {
    if (place !== null) return Number.POSITIVE_INFINITY
    return asks && rules?.ask === 'jumps' ? Math.max(landed, to) : to
  }
  return openOptions(state).reduce((best, option) =>
    height(option) > height(best) ? option : best,
  ).step
}
