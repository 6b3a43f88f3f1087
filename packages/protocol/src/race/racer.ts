// One seat's rolls, folded. Commands and stored rows both come here, so they cannot disagree.
import { beginTurn, decide, playTurn, type Turn } from '@ladders/engine'
import { NO_PROGRESS, progressAfter, soloState } from '@ladders/fair-dice'
import { afterAnswer, type DeckOrder, NEW_DECK } from '../asking/deck.ts'
import type { FullDecisionRecord, FullTurnRecord } from '../full-game.ts'
import type { GivenAnswer, Racer } from './full-race.ts'
import { RACE_LIMITS } from './race.ts'
import type { RaceGame } from './race-game.ts'
import { isGuess, RECENT_ROLLS, waitAfterWrong } from './wait.ts'

/** A roll that waits on a pupil, as it is stored. `index` is the seat's own number for the roll. */
export interface RaceDecisionRecord extends FullDecisionRecord {
  readonly seat: number
}

/** A played roll, as it is stored. `index` counts the rolls of all seats, in the order played. */
export interface RaceTurnRecord extends FullTurnRecord {
  readonly seat: number
}

/** A seat before its first roll. */
export const NEW_RACER: Racer = {
  ...NO_PROGRESS,
  via: null,
  movedAt: 0,
  answered: 0,
  right: 0,
  deck: NEW_DECK,
  open: null,
  lastTurn: null,
  lastAnswer: null,
  missed: [],
  damaged: false,
}

/** Each seat has a deck of its own, so that neighbours are asked different questions. */
export function deckOrderOf({ secret, race }: RaceGame, seat: number): DeckOrder {
  return { secret, deck: seat, count: race.settings.questionCount }
}

/** A seat with a roll open, or `null` if the rules leave no such decision. */
export function afterDecision(
  { setup: { board, rules }, race }: RaceGame,
  racer: Racer,
  { index, kind, faces, step, drawn, at }: RaceDecisionRecord,
): Racer | null {
  const rolled = beginTurn(board, rules, soloState(racer), faces)
  const begun =
    rolled.ok && step !== undefined ? decide(board, rules, rolled.value.state, { step }) : rolled
  const decision = begun.ok ? begun.value.state.decision : undefined
  const due = kind === 'ask' ? 'question' : 'choice'
  if (index !== racer.rolls || decision?.kind !== due) return null
  const isInSet = drawn !== undefined && drawn >= 0 && drawn < race.settings.questionCount
  if (kind === 'ask' && !isInSet) return null
  return { ...racer, open: { decision, step, drawn, at } }
}

/** A seat after a roll is played, or `null` if the rules do not allow that roll. */
export function afterTurn(game: RaceGame, racer: Racer, record: RaceTurnRecord): Racer | null {
  const { board, rules } = game.setup
  const played = playTurn(board, rules, soloState(racer), record)
  if (!played.ok) return null
  const { turn } = played.value
  const progress = progressAfter(racer, turn, board)
  const next: Racer = {
    ...racer,
    ...progress,
    ...(turn.to !== turn.from && { via: viaOf(turn, progress.square), movedAt: record.version }),
    open: null,
    lastTurn: turn,
    lastAnswer: null,
  }
  if (turn.right === undefined) return next
  if (racer.open?.drawn === undefined) return null
  return withAnswer(next, deckOrderOf(game, record.seat), {
    question: racer.open.drawn,
    number: racer.rolls,
    given: record.answer?.given ?? null,
    right: turn.right,
    askedAt: racer.open.at,
    at: record.at,
  })
}

function viaOf({ landed }: Turn, square: number): number | null {
  return landed === square ? null : landed
}

function withAnswer(racer: Racer, order: DeckOrder, answer: GivenAnswer): Racer {
  const { question, right } = answer
  const others = () => racer.missed.filter((one) => one.question !== question)
  return {
    ...racer,
    answered: racer.answered + 1,
    right: racer.right + Number(right),
    deck: afterAnswer(racer.deck, order, { seat: order.deck, question, right }),
    lastAnswer: answer,
    missed: right ? racer.missed : [...others(), answer].slice(-RACE_LIMITS.missedShown),
  }
}

/**
 * When a seat whose last answer was wrong may roll again. If the clock has since been put back to
 * before that answer, nobody is kept waiting for it to catch up.
 */
export function readyAtOf({ questions }: RaceGame, racer: Racer, now: number): number | null {
  const { lastAnswer: answer, open } = racer
  const question = answer && !answer.right && !open && questions?.list[answer.question]
  if (!question) return null
  const guesses = racer.missed.filter(
    ({ number, question: index, askedAt, at }) =>
      number < answer.number &&
      number >= answer.number - RECENT_ROLLS &&
      isGuess(questions.list[index]!, at - askedAt),
  )
  const wait = waitAfterWrong(question, answer.at - answer.askedAt, guesses.length)
  return now < answer.at - wait ? null : answer.at + wait
}

/** How many rolls each seat has. */
export function rollLimitOf({ race }: RaceGame): number {
  return race.settings.minutes * RACE_LIMITS.rollsAMinute
}
