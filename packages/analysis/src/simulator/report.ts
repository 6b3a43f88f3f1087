import { type Decided, type Faces, ok, type Result, refuse } from '@ladders/engine'
import type { Play } from '../choices/play.ts'
import { estimateMean, type Interval } from '../length/intervals.ts'
import { rollsOfLongest } from './longest.ts'
import type { Simulating, SimulationRefusal } from './request.ts'

/** What the games came to. Rolls are those of all players, until the rules end the game. */
export interface Simulation {
  readonly games: number
  readonly players: number
  readonly seed: string
  /** With `choose`: how each seat chose. */
  readonly play?: readonly Play[]
  /** With `ask`: the chance of each right answer, and the questions asked of all players. */
  readonly accuracy?: number
  readonly totalQuestions?: number
  readonly meanQuestions?: number
  readonly totalRolls: number
  readonly meanRolls: number
  /** The 95% confidence interval of the mean. One game gives none, nor a deviation. */
  readonly meanInterval: Interval | null
  readonly stdDevRolls: number | null
  readonly shortest: number
  /** The least rolls within which half, 90%, 99% and 99.9% of the games ended. */
  readonly medianRolls: number
  readonly p90Rolls: number
  readonly p99Rolls: number
  readonly p999Rolls: number
  readonly longest: number
  /** Every roll of the longest game, for `scriptedDice`. */
  readonly longestGame: readonly Faces[]
  /** With `choose` or `ask`, for each of those rolls: its step and answer, where it had them. */
  readonly longestDecisions?: readonly Decided[]
  /** `histogram[n]` games took n rolls. */
  readonly histogram: readonly number[]
  /** By seat: the games in which it finished first. */
  readonly wins: readonly number[]
}

export function report(simulating: Simulating): Result<Simulation, SimulationRefusal> {
  const { run, rules, play, accuracy } = simulating
  const { games, counter, plan } = run
  if (counter.overran) {
    const message = `A game had not ended after ${plan.maxRolls.toLocaleString('en')} rolls. Leaving it out would bend the figures, so there are none.`
    return refuse({
      code: 'game-too-long',
      reason: 'simulation-too-long',
      message,
      params: { rolls: plan.maxRolls },
    })
  }
  if (run.played < games)
    return refuse({ code: 'cancelled', message: 'The simulation was cancelled.' })

  const { totalRolls } = run
  const histogram = run.histogram()
  const { mean, stdDev, interval } = estimateMean(histogram, games)
  const longest = rollsOfLongest(simulating)
  const { questions } = counter
  return ok({
    games,
    players: plan.players,
    seed: plan.seed,
    ...(rules.choice && { play }),
    ...(rules.ask && { accuracy, totalQuestions: questions, meanQuestions: questions / games }),
    totalRolls,
    meanRolls: mean,
    meanInterval: games > 1 ? interval : null,
    stdDevRolls: games > 1 ? stdDev : null,
    shortest: rollsOfGame(histogram, 1),
    medianRolls: rollsOfGame(histogram, games / 2),
    p90Rolls: rollsOfGame(histogram, (games * 9) / 10),
    p99Rolls: rollsOfGame(histogram, (games * 99) / 100),
    p999Rolls: rollsOfGame(histogram, (games * 999) / 1000),
    longest: counter.longest,
    longestGame: longest.map(({ faces }) => faces),
    ...((rules.choice || rules.ask) && {
      longestDecisions: longest.map(({ faces, ...decided }) => decided),
    }),
    histogram,
    wins: Array.from(counter.wins),
  })
}

/** The least rolls within which at least so many games ended. */
function rollsOfGame(histogram: readonly number[], rank: number): number {
  let ended = 0
  return histogram.findIndex((games) => {
    ended += games
    return ended >= rank
  })
}
