import { ok } from '@ladders/engine'
import { Budget } from '../budget.ts'
import { derive, type Figure } from '../figure.ts'
import { type LengthDistribution, makeDistribution, tokenLength } from '../length/distribution.ts'
import { checkCapturesEnd, tokensInteract } from '../playable/endless.ts'
import type { Study } from '../study.ts'
import type { TokenChain } from '../token/chain.ts'
import { solveDuel } from './duel.ts'
import { type Race, race } from './race.ts'
import { raceLength } from './race-length.ts'
import { type Sample, sampleTable, startingOn } from './sampled.ts'

/** Enough for a chance within 0.3 points, and a smooth histogram. */
const GAMES = 100_000

/** A table's figures, and the simulated games that they come from if they are not exact. */
export interface Table extends Race {
  readonly sample: Sample | null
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
    if (!tokensInteract(chain, players)) {
      return derive(raceFromStart(study), (result) => ok({ ...result, sample: null }))
    }
    const duel = players === 2 ? solveDuel(chain, from, new Budget(budget)) : null
    if (duel) {
      const first = duel.chance(from, from, 0)!
      return ok({ wins: [first, 1 - first], rolls: duel.rolls, sample: null })
    }
    return derive(sampleFromStart(study, chain, false), (sample) =>
      ok({ wins: sample.wins, rolls: sample.length.mean, sample }),
    )
  })
}

/** The rolls by all players until the first finishes or, with `playOn`, until one is left. */
export function tableLength(
  study: Study,
  playOn: boolean,
  known?: Figure<Table>,
): Figure<LengthDistribution> {
  const { players, from, budget } = study
  if (players === 1) return oneTokenLength(study)
  if (known && !known.ok) return known
  const playsOn = playOn && players > 2
  if (known?.value.sample && !playsOn) return ok(known.value.sample.length)

  return derive(known ? study.chain : endingChain(study), (chain) => {
    const simulate = () =>
      derive(sampleFromStart(study, chain, playsOn), ({ length }) => ok(length))
    if (playsOn || tokensInteract(chain, players)) return simulate()
    return derive(known ?? raceFromStart(study), ({ rolls }) => {
      const exact = derive(study.byTurn(), (byTurn) =>
        raceLength(chain, byTurn, from, players, new Budget(budget)),
      )
      return exact.ok ? ok(makeDistribution(exact.value, rolls)) : simulate()
    })
  })
}

export function oneTokenLength(study: Study): Figure<LengthDistribution> {
  return derive(study.mean(), (mean) =>
    derive(study.byRoll(), (byRoll) => tokenLength(byRoll, mean)),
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
  return sampleTable(chain, start, { games: GAMES, playOn, budget: study.budget })
}
