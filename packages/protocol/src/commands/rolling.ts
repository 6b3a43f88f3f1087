import { beginTurn, type GameState, ok, type Played, unwrap } from '@ladders/engine'
import { createRoller, type Roller } from '@ladders/fair-dice'
import { nextQuestion } from '../asking/deck.ts'
import { afterTurn, deckOrderOf } from '../asking/table.ts'
import {
  diceInputsOf,
  type FullDecisionRecord,
  type FullGame,
  type FullTurnRecord,
  isAttended,
  seatOf,
} from '../full-game.ts'
import { hasEnded, type RolledBy } from '../game.ts'
import { countAnswer, countChoice, countFaces } from '../history.ts'
import { refused } from '../refusals.ts'
import {
  begun,
  type Command,
  type CommandResult,
  change,
  type DecisionStep,
  type TurnStep,
  UNCHANGED,
} from './command.ts'
import { resume } from './presence.ts'

/** Rolls leave a game's `seats` as they are, so a game keeps its roller between other changes. */
const rollers = new WeakMap<FullGame['seats'], Roller>()

/**
 * Rolls the dice for some index. A roll that has been made is left as it was.
 * For a person who was away or had left, it takes their seats back instead: ask again for the roll.
 * Likewise it begins play that has waited `startMs` for randomness, which a script may never send.
 */
export function roll(
  userId: string,
  index: number,
  startMs: number = Number.POSITIVE_INFINITY,
): Command {
  return (game, now) => {
    const isOverdue = game.status === 'starting' && now >= game.waitingSince + startMs
    if (isOverdue && seatOf(game, userId) && isAlone(game, userId)) {
      return change(begun(game, now), now, 'began')
    }
    return (
      unlessOnTurn(game, userId, index, now) ??
      (game.openRoll ? UNCHANGED : nextTurn(game, 'player', now))
    )
  }
}

/** What a request about some roll comes to, unless that is the person's own, and they are here. */
export function unlessOnTurn(
  game: FullGame,
  userId: string,
  index: number,
  now: number,
): CommandResult | null {
  const { state, status } = game
  if (!seatOf(game, userId)) return refused('not-seated')
  if (state && index < state.rolls) return UNCHANGED
  if (hasEnded(status)) return refused('game-over')
  if (!state || status === 'starting') return refused('not-started')
  if (index > state.rolls) return refused('turn-not-reached')
  const seat = game.seats[state.seat!]!
  if (seat.userId !== userId) return refused('not-your-turn')
  return seat.presence === 'here' ? null : resume(userId)(game, now)
}

function isAlone({ seats }: FullGame, userId: string): boolean {
  return seats.filter(isAttended).every((seat) => seat.userId === userId)
}

/** The next roll of a game in play that has no decision open. */
export function nextTurn(
  game: FullGame,
  by: RolledBy,
  now: number,
): CommandResult<TurnStep | DecisionStep> {
  if (game.mismatch) return refused('game-damaged')
  let roller = rollers.get(game.seats)
  if (!roller) {
    roller = createRoller(diceInputsOf(game))
    rollers.set(game.seats, roller)
  }
  const { board, rules } = game.setup
  const index = game.state!.rolls
  const faces = roller(index)
  const played = unwrap(beginTurn(board, rules, game.state!, faces))
  const version = game.version + 1
  const record = { version, index, faces, by, at: now }
  return ok(played.turn ? turnStep(game, played, record) : decisionStep(game, played.state, record))
}

/** Whether the seat whose turn it is may answer no more questions. */
export function isOutOfQuestions({ state, answerCounts, questionLimit }: FullGame): boolean {
  return (answerCounts[state!.seat!] ?? 0) >= questionLimit!
}

/** The step that a roll makes when it has to wait. Only a person who is here uses up a question. */
export function decisionStep(
  game: FullGame,
  state: GameState,
  record: Omit<FullDecisionRecord, 'kind'>,
): DecisionStep {
  const seat = state.seat!
  const kind = state.decision!.kind === 'choice' ? 'choose' : 'ask'
  const isAsked = kind === 'ask' && isAttended(game.seats[seat]!) && !isOutOfQuestions(game)
  const drawn = isAsked && { drawn: nextQuestion(game.deck, deckOrderOf(game), seat) }
  const decision: FullDecisionRecord = { ...record, kind, ...drawn }
  const { version, at } = record
  return { game: { ...game, version, state, openRoll: decision, waitingSince: at }, decision }
}

/** The step that a played roll makes. */
export function turnStep(
  game: FullGame,
  { state, turn }: Played,
  record: FullTurnRecord,
): TurnStep {
  const { deck, lastTurn } = afterTurn(game, turn, record)
  const over = state.seat === null
  return {
    game: {
      ...game,
      version: record.version,
      state,
      openRoll: null,
      choiceCounts: countChoice(game.choiceCounts, turn),
      answerCounts: countAnswer(game.answerCounts, turn),
      deck,
      lastTurn,
      faceCounts: countFaces(game.faceCounts, turn),
      waitingSince: record.at,
      status: over ? 'finished' : 'playing',
      endedAt: over ? record.at : null,
    },
    turn,
    record,
  }
}
