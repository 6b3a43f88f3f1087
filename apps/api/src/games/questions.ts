import { ok } from '@ladders/engine'
import { hasEnded } from '@ladders/protocol'
import {
  type ChosenSetup,
  DEFAULT_QUESTIONS,
  type GameQuestions,
  seatOf,
} from '@ladders/protocol/commands'
import type { QuestionSource } from '../questions/contract.ts'
import type { Player } from './access.ts'
import type { Dependencies } from './dependencies.ts'
import type { SetupInput } from './inputs.ts'
import { type Reply, refused } from './refusals.ts'

/** A set-up with the questions that a host chose for it, or that it needs and its game lacks. */
export async function withQuestions<Chosen extends ChosenSetup>(
  deps: Dependencies,
  player: Player,
  chosen: Chosen,
  choice: SetupInput['questions'],
  current: GameQuestions | null = null,
): Promise<Reply<Chosen>> {
  if (!chosen.setup.rules.ask) return choice ? refused('questions-not-asked') : ok(chosen)
  if (!choice && current) return ok(chosen)
  const found = await (choice && 'game' in choice
    ? questionsOfGame(deps, player, choice.game)
    : freeze(deps, player, choice ?? DEFAULT_QUESTIONS))
  return found.ok ? ok({ ...chosen, questions: found.value }) : found
}

export async function freeze(
  { questions }: Dependencies,
  { userId }: Player,
  source: QuestionSource,
): Promise<Reply<GameQuestions>> {
  const frozen = await questions.freeze(source, userId)
  if (!frozen.ok) return frozen
  const { key, name } = frozen.value
  return ok({ key, name, list: await questions.frozen(key), ...('arithmetic' in source && source) })
}

/** Only once it is over, or a second game would be a way to look up the first one's answers. */
async function questionsOfGame(
  { access }: Dependencies,
  player: Player,
  code: string,
): Promise<Reply<GameQuestions>> {
  const found = await access.current(player, code)
  if (!found.ok) return found
  const game = found.value
  if (!seatOf(game, player.userId)) return refused('not-seated')
  if (!hasEnded(game.status)) return refused('game-not-over')
  return game.state && game.setup.rules.ask ? ok(game.questions!) : refused('has-no-questions')
}
