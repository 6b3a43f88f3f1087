import { ok } from '@ladders/engine'
import type { Budget } from '../budget.ts'
import { type Figure, tooMuchWork } from '../figure.ts'
import { type LengthDistribution, makeDistribution } from '../length/distribution.ts'
import {
  CONFIDENCE,
  chanceInterval,
  estimateMean,
  type Interval,
  type Sampling,
} from '../length/intervals.ts'
import { sampleGames } from '../simulator/sample.ts'
import type { TokenChain } from '../token/chain.ts'

/** What a simulated roll costs in steps, and each move of the chain in setting up. */
const ROLL_STEPS = 10
const SET_UP_STEPS = 20
/** A few games are played first, to learn how many more the budget will pay for. */
const PILOT_GAMES = 100

/** Where the tokens are, as states of the chain by seat, and who rolls. */
export interface Position {
  readonly seat: number
  readonly states: readonly number[]
  readonly turnsToMiss: readonly number[]
}

/** The games to simulate. */
export interface Trial {
  readonly start: Position
  readonly playOn: boolean
  /** Fewer are played if they are long. */
  readonly games: number
}

/** Figures from simulated games. */
export interface Sample extends Sampling {
  readonly wins: number[]
  readonly winIntervals: Interval[]
  readonly length: LengthDistribution
  readonly meanInterval: Interval
}

export function startingOn(square: number, players: number): Position {
  return {
    seat: 0,
    states: new Array(players).fill(square),
    turnsToMiss: new Array(players).fill(0),
  }
}

/** The seeds are fixed, so that one question always gets one answer. */
export function sampleOutcome(chain: TokenChain, trial: Trial, budget: Budget): Figure<Sample> {
  const pilot = play(chain, { ...trial, games: PILOT_GAMES }, budget, budget.left / 4)
  if (!pilot) return tooMuchWork('simulation')
  const affordable = Math.floor(budget.left / (2 * ROLL_STEPS * pilot.length.mean))
  const games = Math.min(trial.games, affordable)
  const sample = games > PILOT_GAMES ? play(chain, { ...trial, games }, budget, budget.left) : pilot
  return sample ? ok(sample) : tooMuchWork('simulation')
}

/** Whether games average at most so many rolls, as far as a sample can tell; `null` if over budget. */
export function averagesAtMost(
  chain: TokenChain,
  trial: Trial,
  rolls: number,
  budget: Budget,
): boolean | null {
  for (const games of [PILOT_GAMES, trial.games]) {
    const steps = 1.5 * games * rolls * ROLL_STEPS
    const conclusive = steps + chain.next.length * SET_UP_STEPS <= budget.left
    const sample = play(chain, { ...trial, games }, budget, steps)
    if (!sample) return conclusive ? false : null
    const { mean } = sample.length
    if (games === trial.games || mean < rolls / 2) return mean <= rolls
  }
  return null
}

function play(chain: TokenChain, trial: Trial, budget: Budget, mostSteps: number): Sample | null {
  if (!budget.spend(chain.next.length * SET_UP_STEPS)) return null
  const { games, start } = trial
  const steps = Math.min(mostSteps, budget.left)
  const played = sampleGames(chain, {
    ...trial,
    players: start.states.length,
    seed: games,
    maxTotalRolls: Math.floor(steps / ROLL_STEPS),
  })
  if (!played) {
    budget.spend(steps)
    return null
  }
  const { mean, interval } = estimateMean(played.histogram, games)
  budget.spend(Math.min(steps, mean * games * ROLL_STEPS))
  const sampling = { games, confidence: CONFIDENCE }
  const shares = played.histogram.map((count) => count / games)
  return {
    ...sampling,
    wins: played.wins.map((count) => count / games),
    winIntervals: played.wins.map((count) => chanceInterval(count, games)),
    length: makeDistribution(shares, mean, { ...sampling, mean: interval }),
    meanInterval: interval,
  }
}
