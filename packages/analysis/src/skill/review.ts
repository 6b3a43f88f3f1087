import {
  type Board,
  beginTurn,
  type Faces,
  type GameState,
  type InvalidPlayers,
  ok,
  type Replay,
  type ReplayMismatch,
  type Result,
  type Rules,
  replay,
  type StoredTurn,
  unwrap,
} from '@ladders/engine'
import type { CannotAnalyze } from '../calculations.ts'
import type { NoFigure } from '../figure.ts'
import { chanceAgainst } from '../multiplayer/to-win/values.ts'
import { type BoardInput, type RulesInput, readInput } from '../options.ts'
import { type SolveOptions, solveChoices } from './solve.ts'
import {
  chanceAfter,
  type Measure,
  type OptionWorth,
  type SolvedChoices,
  weighOptions,
  weighTurns,
} from './worth.ts'

/** A game from its start, finished or not. */
export interface PlayedGame {
  readonly players: number
  readonly turns: readonly StoredTurn[]
}

/** How to review a game. */
export interface ReviewOptions extends Omit<SolveOptions, 'players'> {
  /** Tables for this board and these rules, to save solving them again. */
  readonly solved?: SolvedChoices | undefined
  /** Whether the choice in the turn with this index was the player's own, and not a clock's. */
  readonly counts?: ((index: number) => boolean) | undefined
}

/** One choice that was made. */
export interface ReviewedChoice {
  readonly index: number
  readonly seat: number
  readonly faces: Faces
  readonly step: number
  /** The better step, or `step` itself if none was better. */
  readonly best: number
  readonly cost: number
  /** Whether it was the player's own. */
  readonly counted: boolean
  readonly options: readonly OptionWorth[]
}

/** Where a player's chance to win came from. The first five add up to `result`. */
export interface Account {
  readonly start: number
  /** By every roll, the opponent's too. */
  readonly byDice: number
  /** By answers, against the accuracy that was assumed. */
  readonly byAnswers: number
  /** By the player's own choices: 0 or less. */
  readonly byChoices: number
  /** Gained by the opponent's choices, less what choices made for this player lost. */
  readonly byOthers: number
  /** 1 or 0, or the present chance in an unfinished game. */
  readonly result: number
}

/** How one player did. */
export interface SeatReview {
  /** The player's own, leaving out those in which every step was as good as the others. */
  readonly choices: number
  readonly bestChoices: number
  /** `null` if there were no such choices. */
  readonly bestShare: number | null
  /** The cost of all the player's own choices. */
  readonly lost: number
  /** `null` unless the measure is `win`. */
  readonly account: Account | null
}

/** A game's review, as plain JSON. */
export interface Review {
  /** Of every worth and cost: `win` for two players where that is known, otherwise `turns`. */
  readonly measure: Measure
  /** Why a game of two is measured in turns, if it has choices. */
  readonly reason: NoFigure | null
  readonly seats: readonly SeatReview[]
  /** In the order of play. */
  readonly choices: readonly ReviewedChoice[]
  /** The first seat's chance to win before each roll and after the last, if the measure is `win`. */
  readonly chances: readonly number[] | null
}

/** Judges each choice of a game, and between two players says what the dice did and what they did. */
export function reviewGame(
  boardInput: BoardInput,
  rulesInput: RulesInput,
  { players, turns }: PlayedGame,
  { solved: given, counts = () => true, ...options }: ReviewOptions = {},
): Result<Review, CannotAnalyze | NoFigure | InvalidPlayers | ReplayMismatch> {
  const input = readInput(boardInput, rulesInput)
  if (!input.ok) return input
  const { board, rules } = input.value
  const game = replay(board, rules, players, turns)
  if (!game.ok) return game
  const solved = given
    ? ok(given)
    : solveChoices(board, rules, { ...options, players: players === 2 ? 2 : 1 })
  if (!solved.ok) return solved

  const { duel, noDuel } = solved.value
  const judge = { board, rules, solved: solved.value, game: game.value, counts }
  const review = (players === 2 && duel && reviewChances(judge)) || reviewTurns(judge)
  const unknown = players === 2 && review.measure === 'turns'
  return ok({ ...review, reason: unknown ? noDuel : null })
}

interface Judge {
  readonly board: Board
  readonly rules: Rules
  readonly solved: SolvedChoices
  readonly game: Replay
  counts(index: number): boolean
}

function reviewTurns(judge: Judge): Omit<Review, 'reason'> {
  const { choices } = listChoices(judge, weighTurns)
  const seats = judge.game.states[0]!.squares.map((_, seat) => reviewSeat(choices, seat))
  return { measure: 'turns', seats, choices, chances: null }
}

/** `null` if the game met a position whose value is not known. */
function reviewChances(judge: Judge): Omit<Review, 'reason'> | null {
  const { board, rules, solved, game } = judge
  const chances = game.states.map((state) => chanceAgainst(solved.duel!, state, 0, 1))
  const { choices, measures } = listChoices(judge, weighOptions)
  if (measures.has('turns') || !chances.every((chance) => chance !== null)) return null

  // Both from the first seat's side. Whatever a roll changes beyond its choice and its answer is the dice's.
  let byAnswers = 0
  let byDice = chances.at(-1)! - chances[0]!
  for (const { index, seat, step, right } of game.turns) {
    if (right === undefined) continue
    const asked = chanceAfter(board, rules, solved, afterRoll(judge, index), step)
    if (asked === null) return null
    byAnswers += chances[index + 1]! - (seat === 0 ? asked : 1 - asked)
  }
  const [first, second] = [0, 1].map((seat) =>
    totalCost(choices.filter((made) => made.seat === seat)),
  )
  byDice += first! - second! - byAnswers

  const seats = [0, 1].map((seat) => {
    const review = reviewSeat(choices, seat)
    const sign = seat === 0 ? 1 : -1
    const account = {
      start: seat + sign * chances[0]!,
      byDice: 0 + sign * byDice,
      byAnswers: 0 + sign * byAnswers,
      byChoices: 0 - review.lost,
      byOthers: review.lost + sign * (second! - first!),
      result: seat + sign * chances.at(-1)!,
    }
    return { ...review, account }
  })
  return { measure: 'win', seats, choices, chances }
}

function listChoices(judge: Judge, weigh: typeof weighOptions) {
  const { board, rules, solved, game, counts } = judge
  const measures = new Set<Measure>()
  const choices = game.turns.flatMap(({ index, seat, faces, step }): ReviewedChoice[] => {
    if (step === undefined) return []
    const { measure, best, options } = weigh(board, rules, solved, afterRoll(judge, index))
    measures.add(measure)
    const { cost } = options.find((option) => option.step === step)!
    return [
      {
        index,
        seat,
        faces,
        step,
        best: cost > 0 ? best : step,
        cost,
        counted: counts(index),
        options,
      },
    ]
  })
  return { choices, measures }
}

/** The state in which a turn's roll waited for its player. */
function afterRoll({ board, rules, game }: Judge, index: number): GameState {
  return unwrap(beginTurn(board, rules, game.states[index]!, game.turns[index]!.faces)).state
}

function reviewSeat(choices: readonly ReviewedChoice[], seat: number): SeatReview {
  const own = choices.filter(
    (choice) =>
      choice.seat === seat && choice.counted && choice.options.some(({ cost }) => cost > 0),
  )
  const bestChoices = own.filter(({ cost }) => cost === 0).length
  const bestShare = own.length > 0 ? bestChoices / own.length : null
  return { choices: own.length, bestChoices, bestShare, lost: totalCost(own), account: null }
}

function totalCost(choices: readonly ReviewedChoice[]): number {
  return choices.reduce((sum, { cost }) => sum + cost, 0)
}
