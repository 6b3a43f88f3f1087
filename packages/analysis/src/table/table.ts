import { ok } from '@ladders/engine'
import { Budget, EXTRA_SHARE } from '../budget.ts'
import { derive, type Figure } from '../figure.ts'
import {
  type LengthDistribution,
  listLengths,
  makeDistribution,
  TOO_MANY_LENGTHS,
} from '../length/distribution.ts'
import { checkCapturesEnd, tokensInteract } from '../playable/endless.ts'
import type { Study } from '../study.ts'
import type { TokenChain } from '../token/chain.ts'
import { type Duel, solveDuel } from './duel.ts'
import { duelLength } from './duel-length.ts'
import { type Race, race } from './race.ts'
import { raceLength } from './race-length.ts'
import { type Sample, sampleTable, startingOn } from './sampled.ts'

/** Enough for a chance within 0.3 points, and a smooth histogram. */
const GAMES = 100_000

/** A table's figures, and what they come from where tokens interact. */
export interface Table extends Race {
  readonly duel?: Duel
  readonly sample?: Sample
}

/** The chain, if every game of the study's players ends. */
export function endingChain(study: Study): Figure<TokenChain> {
  return derive(study.trapFree(), (chain) => {
    const ends = checkCapturesEnd(study.board, study.rules, chain, study, new Budget(study.budget))
    return ends.ok ? ok(chain) : ends
  })
}

/** Who wins and how soon: exactly where tokens never meet or there are two, else by simulation. */
export function solveTable(study: Study): Figure<Table> {
  const { players, from, budget } = study
  return derive(endingChain(study), (chain): Figure<Table> => {
    if (!tokensInteract(chain, players)) return raceFromStart(study)
    const duel = players === 2 ? solveDuel(chain, from, new Budget(budget)) : null
    if (duel) {
      const first = duel.chance(from, from, 0)!
      return ok({ wins: [first, 1 - first], rolls: duel.rolls, duel })
    }
    return derive(sampleFromStart(study, chain, false), (sample) =>
      ok({ wins: sample.wins, rolls: sample.length.mean, sample }),
    )
  })
}

/** The rolls by all players until the first finishes. Simulated if the exact way is over budget. */
export function lengthToWinner(study: Study, table: Figure<Table>): Figure<LengthDistribution> {
  if (study.players === 1) return oneTokenLength(study)
  const length = derive(table, (solved) =>
    derive(study.chain, (chain) => lengthOf(study, chain, solved)),
  )
  if (length.ok || length === TOO_MANY_LENGTHS || length.error.code !== 'over-budget') return length
  return simulatedLength(study, false)
}

export function simulatedLength(study: Study, playOn: boolean): Figure<LengthDistribution> {
  return derive(endingChain(study), (chain) =>
    derive(sampleFromStart(study, chain, playOn), ({ length }) => ok(length)),
  )
}

function lengthOf(study: Study, chain: TokenChain, table: Table): Figure<LengthDistribution> {
  if (table.sample) return ok(table.sample.length)
  const budget = new Budget(study.budget / EXTRA_SHARE)
  if (table.duel) return duelLength(chain, table.duel, study.from, budget)
  return derive(study.byTurn(), (byTurn) =>
    derive(raceLength(chain, byTurn, study.from, study.players, budget), (chances) =>
      ok(makeDistribution(chances, table.rolls)),
    ),
  )
}

export function oneTokenLength(study: Study): Figure<LengthDistribution> {
  return derive(study.mean(), (mean) =>
    derive(study.byRoll(), (byRoll) => listLengths(byRoll, mean)),
  )
}

export function raceFromStart(study: Study): Figure<Race> {
  const { players } = study
  return derive(study.mean(), (rolls) => {
    if (players === 1) return ok({ wins: [1], rolls })
    return derive(study.byTurn(), (byTurn) =>
      derive(longestMean(study), (longest) =>
        // A game that is left out could add no more than each player's longest mean.
        race(new Array(players).fill(byTurn), byTurn, 0, 1e-14 / (players * longest)),
      ),
    )
  })
}

function longestMean(study: Study): Figure<number> {
  return derive(study.solved(), ({ rolls }) =>
    derive(study.rolledFrom(), (states) =>
      ok(states.reduce((longest, state) => Math.max(longest, rolls[state]!), 1)),
    ),
  )
}

function sampleFromStart(study: Study, chain: TokenChain, playOn: boolean): Figure<Sample> {
  const start = startingOn(study.from, study.players)
  return sampleTable(chain, { start, games: GAMES, playOn }, new Budget(study.budget / EXTRA_SHARE))
}
