import { ok } from '@ladders/engine'
import { bytes, doubles } from '../array-pool.ts'
import type { Budget } from '../budget.ts'
import { makeSolver, type Solver } from '../elimination/solver.ts'
import { derive, type Figure, inRange, OVERFLOW, tooMuchWork } from '../figure.ts'
import { ASKED, EXTRA_ROLL, MISSED_SHIFT, type TokenChain, turnsTaken } from './chain.ts'
import { markLeadingTo, reachableFrom } from './graph.ts'

/** The largest double below 1. */
export const ALMOST_CERTAIN: number = 1 - Number.EPSILON / 2

/** A chain, eliminated. A walk ends at the goal, or as soon as it can no longer get there. */
export interface SolvedToken {
  readonly chain: TokenChain
  readonly stuck: Uint8Array | null
  readonly solver: Solver
  /** By state: the rolls expected until the walk ends. */
  readonly rolls: Float64Array
}

export function solveToken(
  chain: TokenChain,
  stuck: Uint8Array | null,
  budget: Budget,
): Figure<SolvedToken> {
  const { states, next, probabilities } = chain
  const absorbing = stuck?.slice() ?? bytes(states)
  absorbing[chain.goal] = 1
  const solver = makeSolver(chain, { states, next, probabilities, absorbing }, budget)
  if (!solver) return tooMuchWork('snakes')
  return ok({ chain, stuck, solver, rolls: solver.totals(doubles(states).fill(1)) })
}

/** For a start that leads to no trap. */
export function meanRolls(solved: SolvedToken, from: number): Figure<number> {
  return meetsUnderflow(solved, from) ? OVERFLOW : inRange(solved.rolls[from]!)
}

/** By square: the rolls expected from there, or `null` where they are infinite or overflow. */
export function meanRollsBySquare(solved: SolvedToken): (number | null)[] {
  const { chain, rolls } = solved
  const unknown = markUnknown(solved)
  const bySquare: (number | null)[] = []
  for (let square = 0; square <= chain.size; square++) {
    bySquare.push(unknown[square] === 0 && inRange(rolls[square]!).ok ? rolls[square]! : null)
  }
  return bySquare
}

/** For a start that leads to a trap, so the chance is below 1 however it rounds. */
export function finishProbability(solved: SolvedToken, from: number): Figure<number> {
  const { chain, solver } = solved
  if (meetsUnderflow(solved, from)) return OVERFLOW
  const finishing = meanByState(chain, (move) => (chain.next[move] === chain.goal ? 1 : 0))
  const chance = inRange(solver.totals(finishing)[from]!)
  return derive(chance, (value) => ok(Math.min(value, ALMOST_CERTAIN)))
}

/** The turns expected, missed ones included. */
export function meanTurns(solved: SolvedToken, from: number): Figure<number> {
  return inRange(solveTurns(solved)[from]!)
}

/** By state: the turns expected from there, or `NaN` where they are infinite or overflow. */
export function meanTurnsByState(solved: SolvedToken): Float64Array {
  const unknown = markUnknown(solved)
  return solveTurns(solved).map((turns, state) =>
    unknown[state] === 0 && inRange(turns).ok ? turns : Number.NaN,
  )
}

function solveTurns({ chain, solver, rolls }: SolvedToken): Float64Array {
  if (rollsAreTurns(chain)) return rolls
  return solver.totals(meanByState(chain, (move) => turnsTaken(chain.flags[move]!)))
}

/** By state: 1 if it leads to where a token is stuck, or to a stay that overflows. */
function markUnknown({ chain, stuck, solver }: SolvedToken): Uint8Array {
  const unknown = stuck?.slice() ?? new Uint8Array(chain.states)
  for (const state of solver.underflows) unknown[state] = 1
  if (unknown.includes(1)) markLeadingTo(chain, unknown)
  return unknown
}

/** The questions expected. */
export function meanQuestions({ chain, solver }: SolvedToken, from: number): Figure<number> {
  const asked = meanByState(chain, (move) => (chain.decisions![move]! & ASKED ? 1 : 0))
  return inRange(solver.totals(asked)[from]!)
}

/** Whether every turn is one roll, and none is missed. */
export function rollsAreTurns({ allFlags }: TokenChain): boolean {
  return (allFlags & EXTRA_ROLL) === 0 && allFlags >> MISSED_SHIFT === 0
}

/** By state: the mean worth of its moves. */
export function meanByState(chain: TokenChain, worthOf: (move: number) => number): Float64Array {
  const { states, probabilities } = chain
  const means = new Float64Array(states)
  for (let state = 0, move = 0; state < states; state++) {
    for (const probability of probabilities) means[state]! += probability * worthOf(move++)
  }
  return means
}

/** However unlikely such a state is, its endless stay could outweigh that. */
function meetsUnderflow({ chain, solver: { underflows } }: SolvedToken, from: number): boolean {
  if (underflows.length === 0) return false
  const reached = reachableFrom(chain, [from])
  return underflows.some((state) => reached[state] === 1)
}
