import { ok, refuse } from '@ladders/engine'
import { bytes, doubles } from '../array-pool.ts'
import type { Budget } from '../budget.ts'
import { makeSolver, type Solver } from '../elimination/solver.ts'
import { derive, type Figure, inRange, OVERFLOW, tooMuchWork } from '../figure.ts'
import { EXTRA_ROLL, MISSED_SHIFT, type TokenChain } from './chain.ts'
import { markLeadingTo, reachableFrom } from './graph.ts'
import { describeTrap, findStuckStates, findTrapSquares } from './traps.ts'

/** The largest double below 1. */
const ALMOST_CERTAIN = 1 - Number.EPSILON / 2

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

/** The rolls that a token expects to need, by the least work that gives them. */
export function solveMeanRolls(chain: TokenChain, from: number, budget: Budget): Figure<number> {
  const stuck = findStuckStates(chain)
  const traps = findTrapSquares(chain, from, stuck)
  if (traps.length > 0) return refuse(describeTrap(traps))
  return derive(solveToken(chain, stuck, budget), (solved) => meanRolls(solved, from))
}

/** For a start that leads to no trap. */
export function meanRolls(solved: SolvedToken, from: number): Figure<number> {
  return meetsUnderflow(solved, from) ? OVERFLOW : inRange(solved.rolls[from]!)
}

/** By square: the rolls expected from there, or `null` where they are infinite or overflow. */
export function meanRollsBySquare({ chain, stuck, solver, rolls }: SolvedToken): (number | null)[] {
  const unknown = stuck?.slice() ?? new Uint8Array(chain.states)
  for (const state of solver.underflows) unknown[state] = 1
  if (unknown.includes(1)) markLeadingTo(chain, unknown)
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
export function meanTurns({ chain, solver, rolls }: SolvedToken, from: number): Figure<number> {
  if (rollsAreTurns(chain)) return ok(rolls[from]!)
  const turns = meanByState(chain, (move) => {
    const flags = chain.flags[move]!
    return flags & EXTRA_ROLL ? 0 : 1 + (flags >> MISSED_SHIFT)
  })
  return inRange(solver.totals(turns)[from]!)
}

/** Whether every turn is one roll, and none is missed. */
export function rollsAreTurns({ allFlags }: TokenChain): boolean {
  return (allFlags & EXTRA_ROLL) === 0 && allFlags >> MISSED_SHIFT === 0
}

function meanByState(chain: TokenChain, worthOf: (move: number) => number): Float64Array {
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
