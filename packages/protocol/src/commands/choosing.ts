import { decide, type GameState, ok } from '@ladders/engine'
import { type FullGame, seatOf } from '../full-game.ts'
import { ACCURACY, type BotLevel, type ChosenBy, hasEnded } from '../game.ts'
import { refused } from '../refusals.ts'
import type { Setup } from '../setup.ts'
import { canSkipToEnd } from '../waiting.ts'
import { answerUnasked } from './answering.ts'
import {
  type Command,
  type CommandResult,
  type DecisionStep,
  type TurnStep,
  UNCHANGED,
} from './command.ts'
import { decisionStep, nextTurn, turnStep, unlessOnTurn } from './rolling.ts'

/** Best play is solved when a seat has this many choices left. */
const NEAR_LIMIT = 3

/** As a bot of some level would, or by best play for one token, which is sure to finish. */
export type WayToChoose = BotLevel | 'finishing'

/** All that goes into a choice that is made for a seat. It holds nothing of the dice to come. */
export interface Choice {
  readonly setup: Setup
  /** With the choice open. */
  readonly state: GameState
  readonly way: WayToChoose
  /** The chance of a right answer to allow for, in a game with questions. */
  readonly accuracy: number
}

/** Gives one of the steps on offer, or `null` to be asked again later. */
export type Chooser = (choice: Choice) => number | null

/** Makes the choice of the roll with some index. The first that is made stands. */
export function choose(userId: string, index: number, step: number): Command {
  return (game, now) =>
    unlessOnTurn(game, userId, index, now) ??
    (game.openRoll?.chosenBy ? UNCHANGED : null) ??
    (isOutOfChoices(game)
      ? refused('out-of-choices', { params: { choices: game.choiceLimit } })
      : nextChoice(game, step, 'player', now))
}

/** Plays a game's open roll with some step, as far as any question. */
export function nextChoice(
  game: FullGame,
  step: number,
  chosenBy: ChosenBy,
  now: number,
): CommandResult<TurnStep | DecisionStep> {
  const { setup, state, openRoll } = game
  if (game.mismatch) return refused('game-damaged')
  if (openRoll?.kind !== 'choose') return refused('no-choice')
  const { index, faces, by } = openRoll
  const played = decide(setup.board, setup.rules, state!, { step })
  if (!played.ok) {
    const steps = state!.decision!.options.map((option) => option.step)
    return refused('invalid-step', { params: { step, steps } })
  }
  const record = { version: game.version + 1, index, faces, by, at: now, step, chosenBy }
  const { value } = played
  return ok(value.turn ? turnStep(game, value, record) : decisionStep(game, value.state, record))
}

/** Whether a choice is open for a seat that may make no more. */
export function isOutOfChoices({ openRoll, state, choiceCounts, choiceLimit }: FullGame): boolean {
  return openRoll?.kind === 'choose' && (choiceCounts[state!.seat!] ?? 0) >= choiceLimit!
}

/**
 * How the open choice is made if no person makes it. The clock takes the step that ends highest,
 * so that letting it run is no way to get perfect play.
 */
export function wayToChoose(game: FullGame): WayToChoose {
  return isOutOfChoices(game) ? 'finishing' : (game.seats[game.state!.seat!]!.level ?? 'fair')
}

/** A game's choice, to be made in some way. */
export function choiceIn(game: FullGame, way: WayToChoose = wayToChoose(game)): Choice {
  const accuracy = way === 'finishing' ? ACCURACY.usual : game.options.botAccuracy
  return { setup: game.setup, state: game.state!, way, accuracy }
}

/** For how many players a choice needs its set-up solved, or `null` if it needs no solving. */
export function playersToSolve({ setup, state, way }: Choice): 1 | 2 | null {
  if (way === 'easy' || way === 'fair') return null
  // A game that is played on comes down to two players.
  return way === 'perfect' && (state.squares.length === 2 || setup.rules.playOn) ? 2 : 1
}

/** The kinds of choice that a game may soon need solved, so that the solving can start early. */
export function choicesAhead(game: FullGame): Choice[] {
  const { choiceLimit, status, seats, choiceCounts } = game
  if (choiceLimit === null || (status !== 'starting' && status !== 'playing')) return []
  const ways: WayToChoose[] = seats.some(({ level }) => level === 'perfect') ? ['perfect'] : []
  if (Math.max(0, ...choiceCounts) >= choiceLimit - NEAR_LIMIT) ways.push('finishing')
  return ways.map((way) => choiceIn(game, way))
}

/** The next roll, choice or answer, by the server. */
export function playUnasked(game: FullGame, now: number, chooser?: Chooser): CommandResult {
  const by = game.seats[game.state!.seat!]!.bot ? 'bot' : 'clock'
  if (!game.openRoll) return nextTurn(game, by, now)
  if (game.openRoll.kind === 'ask') return answerUnasked(game, now)
  if (!chooser) throw new TypeError('A game with choices needs a chooser, for bots and the clock.')
  const way = wayToChoose(game)
  const step = chooser(choiceIn(game, way))
  return step === null ? UNCHANGED : nextChoice(game, step, way === 'finishing' ? 'limit' : by, now)
}

/** Plays the next roll or decision now, for someone who would rather not watch the bots race on. */
export function skipPause(userId: string, chooser?: Chooser): Command {
  return (game, now) => {
    if (!seatOf(game, userId)) return refused('not-seated')
    if (hasEnded(game.status)) return UNCHANGED
    const seats = game.seats.map((seat) => ({ ...seat, mine: seat.userId === userId }))
    return canSkipToEnd({ ...game, seats })
      ? playUnasked(game, now, chooser)
      : refused('others-racing')
  }
}
