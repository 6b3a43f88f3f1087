export { type BotChoice, stepFor } from './levels.ts'
export { greedyStep, randomStep } from './plain.ts'
export {
  bestPlayStep,
  buffersOf,
  type Measure,
  type OptionWorth,
  perfectStep,
  type SolvedChoices,
  type Weighed,
  weighOptions,
} from './worth.ts'
