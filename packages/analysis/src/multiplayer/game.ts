import { ok } from '@ladders/engine'
import { Budget, EXTRA_SHARE } from '../budget.ts'
import type { Calculations } from '../calculations.ts'
import { derive, type Figure } from '../figure.ts'
import {
  type LengthDistribution,
  listLengths,
  makeDistribution,
  TOO_MANY_LENGTHS,
} from '../length/distribution.ts'
import { checkCapturesEnd, tokensInteract } from '../playable/endless.ts'
import type { TokenChain } from '../token/chain.ts'
import { type Duel, duelLength, solveDuel } from './duel.ts'
import { type Race, race } from './race.ts'
import { raceLength } from './race-length.ts'
import { type Sample, sampleOutcome, startingOn } from './sampled.ts'
import { solveToWin } from './to-win/solve.ts'
import { rollerChance } from './to-win/values.ts'

/** Enough for a chance within 0.3 points, and a smooth histogram. */
const GAMES = 100_000

/** A game's figures, and what they come from where tokens interact. */
export interface SolvedGame extends Race {
  readonly duel?: Duel
  readonly sample?: Sample
}

/** The chain, if every game of these players ends. */
export function endingChain(calculations: Calculations): Figure<TokenChain> {
  return derive(calculations.trapFree(), (chain) => {
    const ends = checkCapturesEnd(
      calculations.board,
      calculations.rules,
      chain,
      calculations,
      new Budget(calculations.budget),
    )
    return ends.ok ? ok(chain) : ends
  })
}

/** Who wins and how soon under best play: exactly where tokens never meet or there are two, else by simulation. */
export function solveGame(calculations: Calculations): Figure<SolvedGame> {
  const { players, from, budget } = calculations
  return derive(endingChain(calculations), (chain): Figure<SolvedGame> => {
    if (!tokensInteract(chain, players)) return raceFromStart(calculations)
    const duel = players === 2 ? solveDuel(chain, from, new Budget(budget)) : null
    if (duel) {
      const first = duel.chance(from, from, 0)!
      return ok({ wins: [first, 1 - first], rolls: duel.rolls, duel })
    }
    return derive(sampleFromStart(calculations, chain, false), (sample) =>
      ok({ wins: sample.wins, rolls: sample.length.mean, sample }),
    )
  })
}

/** Each seat's chance if there are two who have choices and play to win; `null` for any other game. */
export function winsPlayingToWin(calculations: Calculations): Figure<readonly number[]> | null {
  const { players, from } = calculations
  const duel = players === 2 ? solveToWin(calculations) : null
  return (
    duel &&
    derive(duel, (values) => {
      const first = rollerChance(values, from, from, 0)!
      return ok([first, 1 - first])
    })
  )
}

/** The rolls by all players until the first finishes. Simulated if the exact way is over budget. */
export function lengthToWinner(
  calculations: Calculations,
  game: Figure<SolvedGame>,
): Figure<LengthDistribution> {
  if (calculations.players === 1) return oneTokenLength(calculations)
  const length = derive(game, (solved) =>
    derive(calculations.chain, (chain) => lengthOf(calculations, chain, solved)),
  )
  if (length.ok || length === TOO_MANY_LENGTHS || length.error.code !== 'over-budget') return length
  return simulatedLength(calculations, false)
}

export function simulatedLength(
  calculations: Calculations,
  playOn: boolean,
): Figure<LengthDistribution> {
  return derive(endingChain(calculations), (chain) =>
    derive(sampleFromStart(calculations, chain, playOn), ({ length }) => ok(length)),
  )
}

function lengthOf(
  calculations: Calculations,
  chain: TokenChain,
  game: SolvedGame,
): Figure<LengthDistribution> {
  if (game.sample) return ok(game.sample.length)
  const budget = new Budget(calculations.budget / EXTRA_SHARE)
  if (game.duel) return duelLength(chain, game.duel, calculations.from, budget)
  return derive(calculations.byTurn(), (byTurn) =>
    derive(raceLength(chain, byTurn, calculations.from, calculations.players, budget), (chances) =>
      ok(makeDistribution(chances, game.rolls)),
    ),
  )
}

export function oneTokenLength(calculations: Calculations): Figure<LengthDistribution> {
  return derive(calculations.mean(), (mean) =>
    derive(calculations.byRoll(), (byRoll) => listLengths(byRoll, mean)),
  )
}

export function raceFromStart(calculations: Calculations): Figure<Race> {
  const { players } = calculations
  return derive(calculations.mean(), (rolls) => {
    if (players === 1) return ok({ wins: [1], rolls })
    return derive(calculations.byTurn(), (byTurn) =>
      derive(longestMean(calculations), (longest) =>
        // A game that is left out could add no more than each player's longest mean.
        race(new Array(players).fill(byTurn), byTurn, 0, 1e-14 / (players * longest)),
      ),
    )
  })
}

function longestMean(calculations: Calculations): Figure<number> {
  return derive(calculations.solved(), ({ rolls }) =>
    derive(calculations.rolledFrom(), (states) =>
      ok(states.reduce((longest, state) => Math.max(longest, rolls[state]!), 1)),
    ),
  )
}

function sampleFromStart(
  calculations: Calculations,
  chain: TokenChain,
  playOn: boolean,
): Figure<Sample> {
  const start = startingOn(calculations.from, calculations.players)
  return sampleOutcome(
    chain,
    { start, games: GAMES, playOn },
    new Budget(calculations.budget / EXTRA_SHARE),
  )
}
