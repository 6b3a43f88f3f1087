import { ok, playTurn, randomFraction, unwrap } from '@ladders/engine'
import { isRight, type Question } from '@ladders/engine/questions'
import { randomFor } from '../asking/chance.ts'
import { unlessAnswer } from '../asking/marking.ts'
import type { FullGame } from '../full-game.ts'
import { ACCURACY, type ChosenBy } from '../game.ts'
import { refused } from '../refusals.ts'
import type { Command, CommandResult, TurnStep } from './command.ts'
import { isOutOfQuestions, turnStep, unlessOnTurn } from './rolling.ts'
import type { NameRules } from './seating.ts'

/**
 * Answers the question of the roll with some index. The first answer that is given stands. The whole
 * table sees it, so a wrong one that is abusive counts, and its text is not kept.
 */
export function answer(
  userId: string,
  index: number,
  given: string,
  { isAbusive }: NameRules = {},
): Command {
  return (game, now) => {
    const outcome = unlessOnTurn(game, userId, index, now)
    if (outcome) return outcome
    const question = openQuestion(game)
    if (!question) return refused('nothing-asked')
    const refusal = unlessAnswer(question, given)
    if (refusal) return refusal
    const right = isRight(question, given)
    const isKept = right || question.options || !isAbusive?.(given)
    return nextAnswer(game, { right, ...(isKept && { given }) }, 'player', now)
  }
}

/** The question that waits for a person, with its answers. */
export function openQuestion({ openRoll, questions }: FullGame): Question | undefined {
  return openRoll?.drawn === undefined ? undefined : questions?.list[openRoll.drawn]
}

/** Plays a game's open roll, whose question has been answered. */
export function nextAnswer(
  game: FullGame,
  { right, given }: { readonly right: boolean; readonly given?: string },
  answeredBy: ChosenBy,
  now: number,
): CommandResult<TurnStep> {
  if (game.mismatch) return refused('game-damaged')
  const { kind: _, drawn, ...roll } = game.openRoll!
  const { board, rules } = game.setup
  const played = unwrap(playTurn(board, rules, game.state!, { ...roll, right }))
  const answer = drawn !== undefined && {
    answer: { question: drawn, ...(given !== undefined && { given }) },
  }
  const record = { ...roll, version: game.version + 1, at: now, right, answeredBy, ...answer }
  return ok(turnStep(game, played, record))
}

/**
 * The server's answer. A question that was put to a person and left is wrong, or walking away would
 * be a way out of a hard one. Where none was put, chance decides.
 */
export function answerUnasked(game: FullGame, now: number): CommandResult<TurnStep> {
  const { drawn, index } = game.openRoll!
  if (drawn !== undefined) return nextAnswer(game, { right: false }, 'clock', now)
  const [by, accuracy]: [ChosenBy, number] = isOutOfQuestions(game)
    ? ['limit', ACCURACY.usual]
    : game.seats[game.state!.seat!]!.bot
      ? ['bot', game.options.botAccuracy]
      : ['clock', ACCURACY.absent]
  const right = randomFraction(randomFor(game.secret, `answer ${index}`)) < accuracy
  return nextAnswer(game, { right }, by, now)
}
