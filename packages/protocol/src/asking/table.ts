// The questions of a game at a table: what its stored records stand for, and what people see of them.
import type { Turn } from '@ladders/engine'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { askedIn, type FullGame, type FullTurnRecord } from '../full-game.ts'
import { GAME_LIMITS, type TurnRecord } from '../game.ts'
import { afterAnswer, type DeckOrder } from './deck.ts'
import { markingOf } from './marking.ts'

type WithQuestions = Pick<FullGame, 'questions' | 'secret'>

/** Everyone at a table hears every answer, so they all draw from one deck. */
export function deckOrderOf({ secret, questions }: WithQuestions): DeckOrder {
  return { secret, deck: 0, count: questions!.list.length }
}

/** A game's deck, and its last turn with how that was marked, after one more turn. */
export function afterTurn(
  game: WithQuestions & Pick<FullGame, 'deck'>,
  turn: Turn,
  { answer }: FullTurnRecord,
): Pick<FullGame, 'deck' | 'lastTurn'> {
  const question = answer && game.questions?.list[answer.question]
  if (!question) return { deck: game.deck, lastTurn: turn }
  const [seat, right] = [turn.seat, turn.right!]
  return {
    deck: afterAnswer(game.deck, deckOrderOf(game), { seat, question: answer.question, right }),
    lastTurn: { ...turn, marking: markingOf(question, null, right) },
  }
}

/** A played roll, with its question and how that was marked. */
export function shownTurn(game: WithQuestions, record: FullTurnRecord): TurnRecord {
  if (!record.answer) return record
  const { answer, ...shown } = record
  const question = game.questions?.list[answer.question]
  if (!question) return shown
  return {
    ...shown,
    question: askedIn(game, question, shown.index),
    marking: markingOf(question, answer.given ?? null, shown.right),
  }
}

/** Many played rolls. The latest have their questions and markings, as far as a reply has room. */
export function shownTurns(
  game: WithQuestions,
  records: readonly FullTurnRecord[],
): readonly TurnRecord[] {
  if (!game.questions) return records
  let room = GAME_LIMITS.markingBytes
  const show = (record: FullTurnRecord): TurnRecord => {
    const { answer, ...bare } = record
    if (!answer || room < 0) return bare
    const shown = shownTurn(game, record)
    room -= utf8ToBytes(JSON.stringify([shown.question, shown.marking])).length
    return room < 0 ? bare : shown
  }
  return records.toReversed().map(show).reverse()
}
