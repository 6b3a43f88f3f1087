// A pupil rolls, chooses and answers. Each names the seat's own number for the roll, counted from 0,
// and what was first stored for that roll stands.
import { beginTurn, decide, type Faces, ok, unwrap } from '@ladders/engine'
import { isRight } from '@ladders/engine/questions'
import { createRaceDice, type Roller, soloState } from '@ladders/fair-dice'
import { nextQuestion } from '../../asking/deck.ts'
import { unlessAnswer } from '../../asking/marking.ts'
import {
  type Command,
  type CommandResult,
  type DecisionStep,
  type TurnStep,
  UNCHANGED,
} from '../../commands/command.ts'
import { countFaces } from '../../history.ts'
import { type Refused, refused } from '../../refusals.ts'
import type { Racer } from '../full-race.ts'
import { timeLeft } from '../race.ts'
import { type RaceGame, raceDiceInputsOf, racingSeatOf } from '../race-game.ts'
import {
  afterDecision,
  afterTurn,
  deckOrderOf,
  type RaceDecisionRecord,
  type RaceTurnRecord,
  readyAtOf,
  rollLimitOf,
} from '../racer.ts'
import { inRace, unlessOpen } from './command.ts'

/** A step in which a pupil's roll is played. */
export interface RaceTurnStep extends TurnStep {
  readonly game: RaceGame
  readonly record: RaceTurnRecord
}

/** A step in which a pupil's roll comes to wait for a choice or an answer. */
export interface RaceDecisionStep extends DecisionStep {
  readonly game: RaceGame
  readonly decision: RaceDecisionRecord
}

interface Move {
  readonly game: RaceGame
  readonly seat: number
  readonly racer: Racer
  readonly now: number
}

/** Rolls the dice. It is refused in a pause, when time is up, and during the wait after a wrong answer. */
export function roll(userId: string, number: number): Command {
  return onRoll(userId, number, (move) => {
    const { game, seat, racer } = move
    if (racer.open) return UNCHANGED
    const refusal = unlessReady(move)
    if (refusal) return refusal
    const { board, rules } = game.setup
    const faces = diceOf(game)(seat)(number)
    const { decision } = unwrap(beginTurn(board, rules, soloState(racer), faces)).state
    if (!decision) return played(move, faces, {})
    return waiting(move, faces, decision.kind === 'choice' ? 'choose' : 'ask')
  })
}

/** Picks a step. Like an answer, it is taken in a pause, and until the race has finished. */
export function choose(userId: string, number: number, step: number): Command {
  return onRoll(userId, number, (move) => {
    const { open } = move.racer
    if (open?.step !== undefined) return UNCHANGED
    if (open?.decision.kind !== 'choice') return refused('no-choice')
    const { board, rules } = move.game.setup
    const { decision } = open
    const chosen = decide(board, rules, { ...soloState(move.racer), decision }, { step })
    if (!chosen.ok) {
      const steps = decision.options.map((option) => option.step)
      return refused('invalid-step', { params: { step, steps } })
    }
    return chosen.value.turn
      ? played(move, decision.faces, { step })
      : waiting(move, decision.faces, 'ask', step)
  })
}

/** Marks an answer, and moves the token if it is right. */
export function answer(userId: string, number: number, given: string): Command {
  return onRoll(userId, number, (move) => {
    const { open } = move.racer
    if (open?.drawn === undefined) return refused('nothing-asked')
    const { decision, step, drawn } = open
    const question = move.game.questions!.list[drawn]!
    const refusal = unlessAnswer(question, given)
    if (refusal) return refusal
    const right = isRight(question, given)
    return played(move, decision.faces, { step, right }, { question: drawn, given })
  })
}

/** A command about a pupil's roll, which reaches `play` only if that roll is the one at hand. */
function onRoll(userId: string, number: number, play: (move: Move) => CommandResult): Command {
  return inRace((game, now) => {
    const seat = racingSeatOf(game, userId)?.id
    if (seat === undefined) return refused('not-seated', { reason: 'not-racing' })
    const racer = game.race.racers[seat]!
    if (number < racer.rolls) return UNCHANGED
    if (game.status === 'lobby') return refused('not-started', { reason: 'race-not-started' })
    if (racer.damaged) return refused('game-damaged')
    if (number > racer.rolls) return refused('turn-not-reached')
    return unlessOpen(game) ?? play({ game, seat, racer, now })
  })
}

function unlessReady({ game, racer, now }: Move): Refused | null {
  if (game.status === 'paused') return refused('race-paused')
  if (timeLeft(game.race.settings.clock, now) === 0) {
    return refused('game-over', { reason: 'race-over' })
  }
  const rolls = rollLimitOf(game)
  if (racer.rolls >= rolls) return refused('out-of-rolls', { params: { rolls } })
  const waitMs = (readyAtOf(game, racer, now) ?? now) - now
  return waitMs > 0 ? refused('not-ready', { params: { waitMs } }) : null
}

/** Rolls leave a race's `seats` as they are, so it keeps its dice between other changes. */
const dice = new WeakMap<RaceGame['seats'], (seat: number) => Roller>()

function diceOf(game: RaceGame): (seat: number) => Roller {
  if (!dice.has(game.seats)) dice.set(game.seats, createRaceDice(raceDiceInputsOf(game)))
  return dice.get(game.seats)!
}

function waiting(
  { game, seat, racer, now }: Move,
  faces: Faces,
  kind: RaceDecisionRecord['kind'],
  step?: number,
): CommandResult<RaceDecisionStep> {
  const decision: RaceDecisionRecord = {
    version: game.version + 1,
    index: racer.rolls,
    seat,
    kind,
    faces,
    by: 'player',
    at: now,
    ...(step !== undefined && { step, chosenBy: 'player' }),
    ...(kind === 'ask' && { drawn: nextQuestion(racer.deck, deckOrderOf(game, seat), seat) }),
  }
  const racers = game.race.racers.with(seat, afterDecision(game, racer, decision)!)
  const race = { ...game.race, racers }
  return ok({ game: { ...game, race, version: decision.version, waitingSince: now }, decision })
}

function played(
  { game, seat, racer, now }: Move,
  faces: Faces,
  { step, right }: Pick<RaceTurnRecord, 'step' | 'right'>,
  answer?: RaceTurnRecord['answer'],
): CommandResult<RaceTurnStep> {
  const { rolls, answered, racers } = game.race
  const record: RaceTurnRecord = {
    version: game.version + 1,
    index: rolls,
    seat,
    faces,
    by: 'player',
    at: now,
    ...(step !== undefined && { step, chosenBy: 'player' }),
    ...(answer && { right, answeredBy: 'player', answer }),
  }
  const next = afterTurn(game, racer, record)!
  const turn = { ...next.lastTurn!, index: rolls, seat }
  const race = {
    ...game.race,
    rolls: rolls + 1,
    answered: answered + next.answered - racer.answered,
    racers: racers.with(seat, next),
  }
  const faceCounts = countFaces(game.faceCounts, turn)
  const version = record.version
  return ok({ game: { ...game, race, faceCounts, version, waitingSince: now }, turn, record })
}
