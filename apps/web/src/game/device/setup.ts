// From what a person picks to what the protocol's commands take.
import { type BoardJson, type HouseRules, parseHouseRules } from '@ladders/engine'
import { type BuiltInBoardName, builtInBoard } from '@ladders/engine/boards'
import { arithmeticQuestions, type Question } from '@ladders/engine/questions'
import { nameFaultOf, type QuestionSource, tidyName } from '@ladders/protocol'
import {
  type ChosenSetup,
  DEFAULT_QUESTIONS,
  digest,
  type FullGame,
  type GameQuestions,
  makeSetup,
  parseGameBoard,
} from '@ladders/protocol/commands'
import { api } from '../../api/client.ts'
import { loadScript } from '../../browser/loading/scripts.ts'
import { askingText } from '../../language/asking-text.ts'
import { accepted } from './accepted.ts'
import { trouble } from './refusals.ts'
import { worker } from './solver.ts'

/** Whatever is left out stays as it is, or else takes its default. */
export interface SetupChoice {
  readonly board?: BoardJson | BuiltInBoardName
  readonly rules?: Partial<Record<keyof HouseRules, unknown>>
  /** Where to take them from, or those of another game on this device. */
  readonly questions?: QuestionSource | GameQuestions
}

/** A valid board and rules, with any questions that they need and `current` lacks. */
export async function chooseSetup(choice: SetupChoice, current?: FullGame): Promise<ChosenSetup> {
  const { board = current?.setup.boardJson ?? 'classic', rules = current?.setup.houseRules } =
    choice
  const parsed =
    typeof board === 'string'
      ? builtInBoard(board)
      : accepted(parseGameBoard(board, current?.setup.boardJson))
  const setup = makeSetup(parsed.toJSON(), accepted(parseHouseRules(rules)))
  const source = choice.questions ?? current?.questions ?? DEFAULT_QUESTIONS
  return { setup, boardAuthorId: null, ...(setup.rules.ask && { questions: await freeze(source) }) }
}

/** The game's own copy, which no later change to a set alters. */
async function freeze(source: QuestionSource | GameQuestions): Promise<GameQuestions> {
  if ('list' in source) return source
  if ('set' in source) {
    const { name, questions } = await findSet(source.set)
    return frozen(name, questions)
  }
  const name = askingText.arithmeticName(source.arithmetic)
  return { ...frozen(name, arithmeticQuestions(source.arithmetic)), ...source }
}

function frozen(name: string, list: readonly Question[]): GameQuestions {
  return { key: digest(JSON.stringify(list)), name, list }
}

async function findSet(id: string): Promise<{ name: string; questions: readonly Question[] }> {
  const { heldSet } = await loadScript(() => import('../../questions/held-sets.ts'))
  return (
    (await heldSet(id)) ?? api.sets.get.query({ id }).catch(() => Promise.reject(trouble('noSet')))
  )
}

/** About how many rolls a game takes. It is refused if it might never end. */
export async function checkPlayable({
  setup,
  seats,
}: Pick<FullGame, 'setup' | 'seats'>): Promise<number> {
  const { boardJson, houseRules } = setup
  const verdict = await worker.call(async ({ check }) => check(boardJson, houseRules, seats.length))
  if (verdict.ok) return verdict.value
  const { code, reason = code } = verdict.error as { code: string; reason?: string }
  return accepted({ ok: false, error: { ...verdict.error, code: 'unplayable', reason } })
}

/** What joins on to the character before it. Not every browser has `Intl.Segmenter`. */
const JOINED = /[\u200d\u094d].|[\p{M}\p{Emoji_Modifier}]/gu

/** A typed name as it is kept. No other device sees it, so no word is barred. */
export function checkName(typed: string): string {
  const name = tidyName(typed)
  const error = nameFaultOf(name, (text) => [...text.replace(JOINED, '')].length)
  return error ? accepted({ ok: false, error }) : name
}
