import { type Board, ok, type Refusal, type Rules } from '@ladders/engine'
import { type Budget, type OverBudget, overBudget } from '../budget.ts'
import { makeCalculations } from '../calculations.ts'
import { fixPlay } from '../choices/play.ts'
import { derive } from '../figure.ts'
import { raceFromStart } from '../multiplayer/game.ts'
import { averagesAtMost, startingOn } from '../multiplayer/sampled.ts'
import { hasChoices, type TokenChain, type TokenMoves, type UnknownDice } from '../token/chain.ts'
import { compileMoves } from '../token/compile.ts'
import { finishProbability, meanRolls, solveToken } from '../token/means.ts'
import { findShortestMoves } from '../token/shortest.ts'
import {
  describeTrap,
  findEndlessTurnSquares,
  findRiskyStates,
  findStuckStates,
  findTrapSquares,
  type ListedSquares,
  listSquares,
  nameSquares,
  type Worded,
} from '../token/traps.ts'
import { checkCapturesEnd, type EndlessCapture, tokensInteract } from './endless.ts'
import { findTrapCause, type TrapCause } from './trap-cause.ts'

const GAMES = 500

/** A token can be left with no way to finish; for `endless-turn`, in a turn that has no end. */
export interface Trap extends Refusal<'trap' | 'endless-turn'>, ListedSquares {
  /** For a `trap`: what the squares are. */
  readonly cause?: TrapCause['cause']
  /** For a `trap`: the sentence after the first, which says how many tokens it catches. */
  readonly followedBy?: readonly Worded[]
}

/** Games average more rolls than the limit. */
export type TooLong = Refusal<'too-long'>

/** Why a game should not be started. */
export type Fault = Trap | EndlessCapture | TooLong | OverBudget | UnknownDice

/** The players, their accuracy, and the most rolls that their games may average. */
export interface Limits {
  readonly players: number
  readonly accuracy: number
  readonly maxMeanRolls: number
}

/** Only with `explains` is work spent on finding what causes a trap. */
export function findFault(
  board: Board,
  rules: Rules,
  limits: Limits,
  budget: Budget,
  explains: boolean = false,
): Fault | null {
  const compiled = compileMoves(board, rules, limits.accuracy, budget)
  if (!compiled.ok) return compiled.error
  const moves = compiled.value
  const stuck = findStuckStates(moves)
  const traps = findTrapSquares(moves, 0, stuck)
  if (stuck && traps.length > 0) {
    if (explains) return explainTrap(board, rules, moves, stuck, budget)
    return { ...describeTrap(traps), ...listSquares(traps) }
  }
  const ends = checkCapturesEnd(board, rules, moves, { players: limits.players, from: 0 }, budget)
  if (!ends.ok) return ends.error
  if (limits.maxMeanRolls === Number.POSITIVE_INFINITY) return null

  if (
    moves.states > limits.maxMeanRolls &&
    findShortestMoves(moves, 0)!.length > limits.maxMeanRolls
  ) {
    return tooLong(limits)
  }
  const played = fixPlay(moves, 'best', budget)
  if (!played.ok) return overBudget('length')
  const chain = played.value
  const avoided = hasChoices(moves) ? findRiskyStates(moves, stuck) : stuck
  const alone = derive(solveToken(chain, avoided, budget), (solved) => meanRolls(solved, 0))
  if (!alone.ok) return alone.error.code === 'overflow' ? tooLong(limits) : overBudget('length')
  const short = isShortEnough(board, rules, chain, alone.value, limits, budget)
  if (short === null) return overBudget('length')
  return short ? null : tooLong(limits)
}

function explainTrap(
  board: Board,
  rules: Rules,
  moves: TokenMoves,
  stuck: Uint8Array,
  budget: Budget,
): Trap {
  const endless = findEndlessTurnSquares(moves)
  if (endless.length > 0) {
    const { words, params } = nameSquares(endless)
    const message = `A token on ${words} would roll again for ever.`
    return {
      code: 'endless-turn',
      reason: 'endless-turn',
      message,
      params,
      ...listSquares(endless),
    }
  }
  const found = findTrapCause(board, rules, moves, stuck, budget)
  const trap = { ...found, code: 'trap' as const, ...listSquares(found.squares) }
  const params = shareTrapped(moves, stuck, budget)
  if (!params) return trap
  const { bound, percent } = params
  const share =
    bound === 'all' ? 'every token' : `${bound === 'about' ? '' : `${bound} `}${percent}% of tokens`
  const message = `${trap.message} That happens to ${share}.`
  return { ...trap, message, followedBy: [{ reason: 'share-trapped', params }] }
}

function shareTrapped(
  chain: TokenMoves,
  stuck: Uint8Array,
  budget: Budget,
): { bound: 'all' | 'over' | 'about' | 'under'; percent: number } | null {
  if (stuck[0] === 1) return { bound: 'all', percent: 100 }
  if (hasChoices(chain)) return null
  const chance = derive(solveToken(chain, stuck, budget), (solved) => finishProbability(solved, 0))
  if (!chance.ok) return null
  const percent = Math.round(100 * (1 - chance.value))
  if (percent < 1) return { bound: 'under', percent: 1 }
  return percent > 99 ? { bound: 'over', percent: 99 } : { bound: 'about', percent }
}

/** `null` if the budget does not settle it. */
function isShortEnough(
  board: Board,
  rules: Rules,
  chain: TokenChain,
  alone: number,
  { players, accuracy, maxMeanRolls }: Limits,
  budget: Budget,
): boolean | null {
  const playOn = rules.playOn && players > 2
  const interact = tokensInteract(chain, players)
  // Tokens that never meet take no more rolls together than each on its own.
  if (players * alone <= maxMeanRolls) {
    if (!interact) return true
  } else if (players === 1) return false
  else {
    // Even with capture, since a sample could miss a rare part of the board that takes an age.
    const share = budget.left / 4
    budget.spend(2 * share)
    const race = raceFromStart(
      makeCalculations(board, rules, { players, from: 0, accuracy, budget: share }, ok(chain)),
    )
    if (race.ok && race.value.rolls > maxMeanRolls) return false
    if (race.ok && !interact && !playOn) return true
  }
  const trial = { start: startingOn(0, players), games: GAMES, playOn }
  return averagesAtMost(chain, trial, maxMeanRolls, budget)
}

function tooLong({ players, maxMeanRolls }: Limits): TooLong {
  const who = players === 1 ? 'one player' : `${players} players`
  const limit = maxMeanRolls.toLocaleString('en')
  return {
    code: 'too-long',
    reason: 'too-long',
    message: `A game of ${who} would average over ${limit} rolls.`,
    params: { players, rolls: maxMeanRolls },
  }
}
