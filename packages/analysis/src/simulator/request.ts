import {
  type Board,
  type GameState,
  MAX_PLAYERS,
  ok,
  type Refusal,
  type Result,
  type Rules,
  refuse,
  showValue,
} from '@ladders/engine'
import { Budget, type OverBudget, overBudget } from '../budget.ts'
import { fixPlay, type Play } from '../choices/play.ts'
import {
  type BoardInput,
  checkAccuracy,
  checkSeed,
  DEFAULT_ACCURACY,
  type InvalidInput,
  isState,
  type RulesInput,
  readInput,
} from '../options.ts'
import { checkCapturesEnd, type EndlessCapture, tokensInteract } from '../playable/endless.ts'
import {
  hasChoices,
  type MoveTable,
  stateAt,
  type TokenChain,
  type TokenMoves,
  type UnknownDice,
} from '../token/chain.ts'
import { compileMoves } from '../token/compile.ts'
import {
  describeTrap,
  findStuckStates,
  findTrapSquares,
  type ListedSquares,
  listSquares,
} from '../token/traps.ts'
import type { Start } from './kernels/roll-by-roll.ts'
import { fitsTables } from './moves.ts'
import { makePlan } from './plan.ts'
import { Run } from './run.ts'
import { MOST_WORDS } from './words.ts'

/** The most games in one simulation. */
const MAX_GAMES = 1_000_000_000_000
/** The rolls that one game may take, unless `maxRolls` says otherwise. */
const DEFAULT_MAX_ROLLS = 2_000_000
export const MOST_MAX_ROLLS = 20_000_000

const PLAYS: readonly Play[] = ['best', 'greedy', 'random']

/** How far a simulation has come. */
export interface SimulationProgress {
  readonly played: number
  readonly games: number
  /** The games played by the time that you call it, by their rolls. */
  histogram(): number[]
}

/** What to simulate. */
export interface SimulationOptions {
  readonly games: number
  /** From 1, the default, to 6. With a game's state in `from`, its number of seats. */
  readonly players?: number | undefined
  /** The same seed and options give the same result on any number of threads. By default 0. */
  readonly seed?: number | string | undefined
  /** The square on which every token starts, by default 0, or a game to go on with. */
  readonly from?: number | GameState | undefined
  /** With `choose`: how all players choose, or how each seat does. By default `'best'`. */
  readonly play?: Play | readonly Play[] | undefined
  /** With `ask`: the chance of each right answer, above 0 and up to 1. By default 0.75. */
  readonly accuracy?: number | undefined
  /** A longer game fails the whole simulation. By default 2,000,000, and at most 20,000,000. */
  readonly maxRolls?: number | undefined
  /** Called after each batch of about 30 million rolls. */
  readonly onProgress?: ((progress: SimulationProgress) => void) | undefined
  /** An `AbortSignal`, or anything else that says when to stop. */
  readonly signal?: { readonly aborted: boolean } | undefined
}

/** Why a simulation has no result. */
export type SimulationRefusal =
  | Refusal<'invalid-options' | 'game-too-long' | 'cancelled'>
  | (Refusal<'trap'> & ListedSquares)
  | InvalidInput
  | EndlessCapture
  | UnknownDice
  | OverBudget

/** A simulation under way, with what is needed to report on it. */
export interface Simulating {
  readonly board: Board
  readonly rules: Rules
  readonly accuracy: number
  /** By seat. */
  readonly play: readonly Play[]
  readonly chains: readonly TokenChain[]
  readonly start: Start
  readonly run: Run
}

/** Checks a request, makes its tables and plays its opening games. */
export function begin(
  boardInput: BoardInput,
  rulesInput: RulesInput,
  options: SimulationOptions,
): Result<Simulating, SimulationRefusal> {
  const input = readInput(boardInput, rulesInput)
  if (!input.ok) return input
  const { board, rules } = input.value
  const { games, seed = 0, from = 0, maxRolls = DEFAULT_MAX_ROLLS } = options
  const { play: ways = 'best', accuracy = DEFAULT_ACCURACY } = options
  if (typeof from !== 'number' && !isState(from)) {
    return invalid(`Games start from a square or the state of a game, not ${showValue(from)}.`)
  }
  const { players = typeof from === 'object' ? from.squares.length : 1 } = options
  const outOfRange =
    checkWhole('games', games, MAX_GAMES) ??
    checkWhole('players', players, MAX_PLAYERS) ??
    checkWhole('rolls allowed in a game', maxRolls, MOST_MAX_ROLLS) ??
    checkSeed(seed) ??
    checkAccuracy(accuracy)
  if (outOfRange) return outOfRange

  const play: readonly Play[] = Array.isArray(ways) ? [...ways] : new Array(players).fill(ways)
  const badPlay = checkPlay(play, players)
  if (badPlay) return badPlay

  const budget = new Budget()
  const compiled = compileMoves(board, rules, accuracy, budget)
  if (!compiled.ok) return compiled
  const moves = compiled.value
  const start =
    typeof from === 'object' ? resume(moves, from, players) : lineUp(moves, from, players)
  if (!start.ok) return start
  const capture = tokensInteract(moves, players)
  const home = capture ? [0] : []
  const trapped = checkTraps(moves, [...home, ...start.value.states])
  if (trapped) return trapped

  const fixed = chainsOf(moves, play, budget)
  if (!fixed.ok) return fixed
  const chains = fixed.value
  // A way of choosing can go round for ever where another would finish.
  for (const chain of hasChoices(moves) ? new Set(chains) : []) {
    const own = start.value.states.filter((_, seat) => chains[seat] === chain)
    const looping = checkTraps(chain, [...home, ...own])
    if (looping) return looping
  }
  if (typeof from === 'number') {
    // Where this cannot be settled, `maxRolls` still catches an endless game.
    const table = new Set(chains).size === 1 ? chains[0]! : moves
    const ends = checkCapturesEnd(board, rules, table, { players, from })
    if (!ends.ok && ends.error.code !== 'over-budget') return ends
  }

  const trial = { games, seed: String(seed), start: start.value, playOn: rules.playOn, maxRolls }
  const run = new Run(makePlan(chains, trial), games)
  return ok({ board, rules, accuracy, play, chains, start: start.value, run })
}

function checkPlay(
  play: readonly Play[],
  players: number,
): Result<never, SimulationRefusal> | undefined {
  const unknown = play.findIndex((way) => !PLAYS.includes(way))
  if (unknown >= 0) {
    return invalid(`A way of choosing is best, greedy or random, not ${showValue(play[unknown])}.`)
  }
  if (play.length === players) return undefined
  return invalid(
    `Give one way of choosing for all, or one for each seat: ${players}, not ${play.length}.`,
  )
}

/** By seat. Seats that choose alike share one. */
function chainsOf(
  moves: TokenMoves,
  play: readonly Play[],
  budget: Budget,
): Result<TokenChain[], OverBudget> {
  const byWay = new Map<Play, TokenChain>()
  for (const way of new Set(play)) {
    const chain = fixPlay(moves, way, budget)
    if (!chain.ok) return chain
    if (chain.value.rolls.length > MOST_WORDS) {
      return refuse({
        code: 'over-budget',
        reason: 'too-many-outcomes',
        message: 'These dice have too many outcomes to simulate.',
      })
    }
    byWay.set(way, chain.value)
  }
  const chains = play.map((way) => byWay.get(way)!)
  return fitsTables(chains) ? ok(chains) : refuse(overBudget('moves'))
}

function lineUp(chain: MoveTable, from: number, players: number): Result<Start, SimulationRefusal> {
  if (stateAt(chain, from, 0) < 0 || from === chain.goal) {
    return invalid(`Tokens must start on a square from 0 to ${chain.size}, other than the goal.`)
  }
  const bySeat = (value: number) => Array.from({ length: players }, () => value)
  return ok({ seat: 0, states: bySeat(from), turnsToMiss: bySeat(0) })
}

function resume(
  chain: MoveTable,
  game: GameState,
  players: number,
): Result<Start, SimulationRefusal> {
  const { seat, squares, memory, turnsToMiss, finishOrder } = game
  if (seat === null) return invalid('The game is over, so there is nothing left to simulate.')
  if (game.decision)
    return invalid('A decision is open. Make it, and simulate from the state that follows.')
  if (squares.length !== players)
    return invalid(`The game has ${squares.length} players, not ${players}.`)
  const states = squares.map((square, at) => stateAt(chain, square, at === seat ? memory : 0))
  const fits = (state: number, at: number) =>
    state >= 0 && (state === chain.goal) === finishOrder.includes(at) && turnsToMiss[at]! >= 0
  if (!states.every(fits) || (states[seat] ?? chain.goal) === chain.goal) {
    return invalid('The state of the game does not fit this board and these rules.')
  }
  return ok({ seat, states, turnsToMiss, finishOrder })
}

function checkTraps(
  chain: MoveTable,
  starts: readonly number[],
): Result<never, SimulationRefusal> | undefined {
  const stuck = findStuckStates(chain)
  const found = new Set(
    [...new Set(starts)].flatMap((state) => findTrapSquares(chain, state, stuck)),
  )
  if (found.size === 0) return undefined
  const squares = [...found].sort((a, b) => a - b)
  return refuse({ ...describeTrap(squares), ...listSquares(squares) })
}

export function checkWhole(
  what: string,
  value: number,
  most: number,
): Result<never, SimulationRefusal> | undefined {
  if (Number.isInteger(value) && value >= 1 && value <= most) return undefined
  return invalid(
    `The number of ${what} must be a whole number from 1 to ${most.toLocaleString('en')}, not ${showValue(value)}.`,
  )
}

function invalid(message: string): Result<never, SimulationRefusal> {
  return refuse({ code: 'invalid-options', message })
}
