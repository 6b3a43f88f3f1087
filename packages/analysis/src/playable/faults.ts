import { type Board, ok, type Refusal, type Result, type Rules } from '@ladders/engine'
import type { Budget, OverBudget } from '../budget.ts'
import { overBudget } from '../budget.ts'
import { derive } from '../figure.ts'
import { makeStudy } from '../study.ts'
import { sampleTable, startingOn } from '../table/sampled.ts'
import { raceFromStart } from '../table/table.ts'
import { compileChain, type TokenChain, type UnknownDice } from '../token/chain.ts'
import { finishProbability, meanRolls, solveToken } from '../token/means.ts'
import {
  describeTrap,
  findEndlessTurnSquares,
  findStuckStates,
  findTrapSquares,
  nameSquares,
} from '../token/traps.ts'
import { checkCapturesEnd, type EndlessCapture, tokensInteract } from './endless.ts'

const GAMES = 1000

/** A token can be left with no way to finish; for `endless-turn`, in a turn that has no end. */
export interface Trap extends Refusal<'trap' | 'endless-turn'> {
  /** Ascending. */
  readonly squares: readonly number[]
}

/** Games average more rolls than the limit. */
export type TooLong = Refusal<'too-long'>

/** Why a game should not be started. */
export type Fault = Trap | EndlessCapture | TooLong | OverBudget | UnknownDice

/** The table, and the most rolls that its games may average. */
export interface Limits {
  readonly players: number
  readonly maxMeanRolls: number
}

export function findFault(
  board: Board,
  rules: Rules,
  limits: Limits,
  budget: Budget,
): Fault | null {
  const compiled = compileChain(board, rules, budget)
  if (!compiled.ok) return compiled.error
  const chain = compiled.value
  const stuck = findStuckStates(chain)
  const traps = findTrapSquares(chain, 0, stuck)
  if (stuck && traps.length > 0) return explainTrap(chain, stuck, traps, budget)
  const ends = checkCapturesEnd(board, rules, chain, { players: limits.players, from: 0 }, budget)
  if (!ends.ok) return ends.error
  if (limits.maxMeanRolls === Number.POSITIVE_INFINITY) return null

  const alone = derive(solveToken(chain, stuck, budget), (solved) => meanRolls(solved, 0))
  if (!alone.ok) return alone.error.code === 'overflow' ? tooLong(limits) : overBudget(JUDGING)
  const short = isShortEnough(board, rules, chain, alone.value, limits, budget)
  if (!short.ok) return short.error
  return short.value ? null : tooLong(limits)
}

const JUDGING = 'Finding how long these games take'

function explainTrap(chain: TokenChain, stuck: Uint8Array, traps: number[], budget: Budget): Trap {
  const squares = findEndlessTurnSquares(chain)
  if (squares.length > 0) {
    const message = `A token on ${nameSquares(squares)} would roll again for ever.`
    return { code: 'endless-turn', message, squares }
  }
  const chance = derive(solveToken(chain, stuck, budget), (solved) => finishProbability(solved, 0))
  const { message } = describeTrap(traps)
  if (!chance.ok) return { code: 'trap', message, squares: traps }
  const percent = Math.round(100 * (1 - chance.value))
  const share = percent < 1 ? 'under 1%' : `${percent}%`
  return { code: 'trap', message: `${message} That happens to ${share} of tokens.`, squares: traps }
}

function isShortEnough(
  board: Board,
  rules: Rules,
  chain: TokenChain,
  alone: number,
  { players, maxMeanRolls }: Limits,
  budget: Budget,
): Result<boolean, OverBudget> {
  const interact = tokensInteract(chain, players)
  const playOn = rules.playOn && players > 2
  // No game outlasts all of its tokens' own.
  if (!interact && players * alone <= maxMeanRolls) return ok(true)

  const share = budget.left / 2
  budget.spend(share)
  if (!interact) {
    const study = makeStudy(board, rules, { players, from: 0, budget: share / 2 }, ok(chain))
    const first = raceFromStart(study)
    if (first.ok && (!playOn || first.value.rolls > maxMeanRolls)) {
      return ok(first.value.rolls <= maxMeanRolls)
    }
  }
  const sample = sampleTable(chain, startingOn(0, players), { games: GAMES, playOn, budget: share })
  return ok(sample.ok && sample.value.length.mean <= maxMeanRolls)
}

function tooLong({ players, maxMeanRolls }: Limits): TooLong {
  const table = players === 1 ? 'one player' : `${players} players`
  const limit = maxMeanRolls.toLocaleString('en')
  return { code: 'too-long', message: `A game of ${table} would average over ${limit} rolls.` }
}
