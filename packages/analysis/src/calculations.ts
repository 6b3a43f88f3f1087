import { type Board, ok, type Result, type Rules, refuse } from '@ladders/engine'
import { Budget } from './budget.ts'
import { fixPlay } from './choices/play.ts'
import { derive, type Figure, tooMuchWork } from './figure.ts'
import { type Clock, rollClock, turnClock } from './length/clocks.ts'
import { Countdown } from './length/countdown.ts'
import {
  type AnalysisOptions,
  type BoardInput,
  type InvalidInput,
  type InvalidOptions,
  type RulesInput,
  readInput,
  readOptions,
  type Settings,
} from './options.ts'
import { hasChoices, type TokenChain, type TokenMoves, type UnknownDice } from './token/chain.ts'
import { compileMoves } from './token/compile.ts'
import { listMarked, reachableFrom } from './token/graph.ts'
import { meanRolls, meanTurns, rollsAreTurns, type SolvedToken, solveToken } from './token/means.ts'
import { findShortestGame, type Step } from './token/shortest.ts'
import { stdDevRolls } from './token/spread.ts'
import { describeTrap, findRiskyStates, findStuckStates, findTrapSquares } from './token/traps.ts'

/** Why nothing at all can be analysed. */
export type CannotAnalyze = InvalidInput | InvalidOptions | UnknownDice

/** What figures have in common, for one token. Each part is worked out when first asked for. */
export interface Calculations extends Settings {
  readonly board: Board
  readonly rules: Rules
  /** For every choice. */
  readonly moves: Figure<TokenMoves>
  /** Under best play. Where there are choices and a trap, no play is best. */
  readonly chain: Figure<TokenChain>
  /** By state: 1 where the token cannot finish, or, if it has choices, where any play risks that. */
  stuck(): Figure<Uint8Array | null>
  traps(): Figure<number[]>
  /** The chain, if the start leads to no trap. */
  trapFree(): Figure<TokenChain>
  shortest(): Figure<Step[] | null>
  solved(): Figure<SolvedToken>
  mean(): Figure<number>
  turns(): Figure<number>
  stdDev(): Figure<number>
  /** By state: the rolls made there in a game, until it finishes or can no longer. */
  visits(): Figure<Float64Array>
  /** The states from which a token can come to roll. */
  rolledFrom(): Figure<Int32Array>
  byRoll(): Figure<Countdown>
  byTurn(): Figure<Countdown>
}

export function startCalculations(
  boardInput: BoardInput,
  rulesInput: RulesInput,
  options: AnalysisOptions,
): Result<Calculations, CannotAnalyze> {
  const input = readInput(boardInput, rulesInput)
  if (!input.ok) return input
  const { board, rules } = input.value
  const settings = readOptions(board, options)
  if (!settings.ok) return settings
  const { accuracy, budget } = settings.value
  const compiled = compileMoves(board, rules, accuracy, new Budget(budget))
  if (compiled.ok) return ok(makeCalculations(board, rules, settings.value, compiled))
  const { error } = compiled
  if (error.code === 'unknown-dice') return refuse(error)
  return ok(makeCalculations(board, rules, settings.value, refuse(error)))
}

export function makeCalculations(
  board: Board,
  rules: Rules,
  settings: Settings,
  moves: Figure<TokenMoves>,
): Calculations {
  const { from, budget } = settings
  const given = () => moves
  const dead = lazily(given, (table) => ok(findStuckStates(table)))
  const traps = lazily(given, (table) =>
    derive(dead(), (marks) => ok(findTrapSquares(table, from, marks))),
  )
  const noTrap = lazily(traps, (squares) =>
    squares.length === 0 ? ok(null) : refuse(describeTrap(squares)),
  )
  const stuck = lazily(given, (table) =>
    derive(dead(), (marks) => ok(hasChoices(table) ? findRiskyStates(table, marks) : marks)),
  )
  const chain = derive(moves, (table) =>
    hasChoices(table)
      ? derive(noTrap(), () => fixPlay(table, 'best', new Budget(budget)))
      : ok(table),
  )
  const trapFree = lazily(noTrap, () => chain)
  const shortest = lazily(given, (table) => ok(findShortestGame(table, from)))
  const solved = lazily(stuck, (marks) =>
    derive(chain, (played) => solveToken(played, marks, new Budget(budget))),
  )
  const mean = lazily(trapFree, () => derive(solved(), (token) => meanRolls(token, from)))
  const turns = lazily(mean, () => derive(solved(), (token) => meanTurns(token, from)))
  const visits = lazily(solved, ({ solver }) => ok(solver.visits(from)))
  const stdDev = lazily(mean, () =>
    derive(solved(), (token) => derive(visits(), (counts) => stdDevRolls(token, counts, from))),
  )
  const rolledFrom = lazily(trapFree, (played) =>
    ok(listMarked(reachableFrom(played, [from]).fill(0, played.goal, played.goal + 1))),
  )

  /** No countdown ends before the mean less one deviation, so a hopeless one never starts. */
  function start(clock: Clock, meanTicks: Figure<number>, work: Budget): Figure<Countdown> {
    const least = derive(meanTicks, (ticks) =>
      derive(mean(), (rolls) =>
        derive(stdDev(), (spread) => ok(ticks * (1 - (1.001 * spread) / rolls))),
      ),
    )
    if (least.ok && least.value * clock.steps > work.left) {
      return tooMuchWork('longGame')
    }
    return ok(new Countdown(clock, from, work))
  }

  const byRoll = lazily(trapFree, (played) =>
    derive(rolledFrom(), (states) => start(rollClock(played, states), mean(), new Budget(budget))),
  )
  const byTurn = lazily(trapFree, (played) => {
    if (rollsAreTurns(played) || !byRoll().ok) return byRoll()
    const work = new Budget(budget)
    return derive(rolledFrom(), (states) =>
      derive(turnClock(played, states, work), (clock) => start(clock, turns(), work)),
    )
  })

  const token = { traps, trapFree, shortest, solved, mean, turns, stdDev, visits, rolledFrom }
  return { ...settings, ...token, board, rules, moves, chain, stuck, byRoll, byTurn }
}

/** Like `derive`, but not until it is called, and only once. */
function lazily<From, To>(
  source: () => Figure<From>,
  next: (value: From) => Figure<To>,
): () => Figure<To> {
  let known: Figure<To> | undefined
  return () => {
    known ??= derive(source(), next)
    return known
  }
}
