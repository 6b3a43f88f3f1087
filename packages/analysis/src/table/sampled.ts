import { ok, randomFraction, seededRandom } from '@ladders/engine'
import { type Figure, tooMuchWork } from '../figure.ts'
import {
  type Interval,
  type LengthDistribution,
  makeDistribution,
  type Sampling,
} from '../length/distribution.ts'
import {
  CAPTURES,
  EXTRA_ROLL,
  MISSED_SHIFT,
  squareOfState,
  type TokenChain,
} from '../token/chain.ts'

const CONFIDENCE = 0.95
const Z = 1.959963984540054
const ROLL_STEPS = 40
const PILOT_GAMES = 100

/** Where the tokens are, by seat, and who rolls. */
export interface Position {
  readonly seat: number
  readonly states: readonly number[]
  readonly turnsToMiss: readonly number[]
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

export function sampleTable(
  chain: TokenChain,
  start: Position,
  request: { readonly games: number; readonly playOn: boolean; readonly budget: number },
): Figure<Sample> {
  const random = seededRandom(1)
  const players = start.states.length
  const wins = start.states.map(() => 0)
  const histogram: number[] = []
  let left = request.budget / ROLL_STEPS
  const games = Math.max(PILOT_GAMES, request.games)
  for (let game = 0; game < games; game++) {
    const states = [...start.states]
    const debts = [...start.turnsToMiss]
    let seat = start.seat
    let finished = 0
    let rolls = 0
    while (finished < (request.playOn ? Math.max(1, players - 1) : 1)) {
      if (--left < 0) return tooMuchWork('Simulating such long games')
      rolls++
      let point = randomFraction(random)
      let roll = 0
      while (roll < chain.rolls.length - 1 && point >= chain.probabilities[roll]!)
        point -= chain.probabilities[roll++]!
      const move = states[seat]! * chain.rolls.length + roll
      const flags = chain.flags[move]!
      const target = chain.next[move]!
      if (flags & CAPTURES)
        for (let other = 0; other < players; other++)
          if (states[other] === squareOfState(chain, target)) states[other] = 0
      states[seat] = target
      if (target === chain.goal && finished++ === 0) wins[seat]!++
      debts[seat]! += flags >> MISSED_SHIFT
      if (flags & EXTRA_ROLL || finished === players) continue
      do seat = (seat + 1) % players
      while (states[seat] === chain.goal || (debts[seat]! > 0 && debts[seat]!--))
    }
    while (histogram.length <= rolls) histogram.push(0)
    histogram[rolls]!++
  }
  const mean = histogram.reduce((sum, count, rolls) => sum + count * rolls, 0) / games
  const squares = histogram.reduce((sum, count, rolls) => sum + count * (rolls - mean) ** 2, 0)
  const margin = Z * Math.sqrt(squares / (games - 1) / games)
  const meanInterval: Interval = [mean - margin, mean + margin]
  const sampling = { games, confidence: CONFIDENCE }
  return ok({
    ...sampling,
    wins: wins.map((count) => count / games),
    winIntervals: wins.map((count): Interval => {
      const centre = count + (Z * Z) / 2
      const half = Z * Math.sqrt((count * (games - count)) / games + (Z * Z) / 4)
      return [
        Math.max(0, (centre - half) / (games + Z * Z)),
        Math.min(1, (centre + half) / (games + Z * Z)),
      ]
    }),
    meanInterval,
    length: makeDistribution(
      histogram.map((count) => count / games),
      mean,
      { ...sampling, mean: meanInterval },
    ),
  })
}
