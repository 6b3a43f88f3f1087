// From what is stored of a game to the game itself, and to the events that tell of it.
import { startState, type Turn, unwrap } from '@ladders/engine'
import { NEW_DECK } from './asking/deck.ts'
import { afterTurn, shownTurn, shownTurns } from './asking/table.ts'
import type { Change, DecisionEvent, TurnEvent, UpdateEvent } from './events.ts'
import { foldRolls } from './fold.ts'
import {
  type FullDecisionRecord,
  type FullGame,
  type FullTurnRecord,
  shownDecision,
} from './full-game.ts'
import type { GameInfo } from './game.ts'

type FromChanges = 'setup' | 'questions' | 'seats' | 'departures' | 'commitment' | 'secret'
type FromTurns =
  | 'state'
  | 'openRoll'
  | 'choiceCounts'
  | 'answerCounts'
  | 'deck'
  | 'lastTurn'
  | 'faceCounts'
  | 'mismatch'

/** What is stored of a game after some version, all as of one moment. */
export interface History {
  readonly head: Omit<FullGame, FromChanges | FromTurns>
  /** What rolls cannot alter. `null` if no change is newer than the reader's copy. */
  readonly body: Pick<FullGame, FromChanges> | null
  readonly turns: readonly FullTurnRecord[]
  /** May be left out for a game without choices or questions. */
  readonly decisions?: readonly FullDecisionRecord[]
  readonly changes: readonly Change[]
}

/** The rolls, decisions and changes that lead up to a game. */
export type Versions = Pick<History, 'turns' | 'decisions' | 'changes'>

/** No versions at all. */
export const NO_VERSIONS: Versions = { turns: [], decisions: [], changes: [] }

/** What follows from a game's rolls, before the first. */
export const UNPLAYED: Pick<FullGame, FromTurns> = {
  state: null,
  openRoll: null,
  choiceCounts: [],
  answerCounts: [],
  deck: NEW_DECK,
  lastTurn: undefined,
  faceCounts: [],
  mismatch: null,
}

function playOf(game: typeof UNPLAYED): typeof UNPLAYED {
  const { state, openRoll, choiceCounts, answerCounts, deck, lastTurn, faceCounts, mismatch } = game
  return { state, openRoll, choiceCounts, answerCounts, deck, lastTurn, faceCounts, mismatch }
}

/** A game brought up to date by a history that reaches back to its version, or further. */
export function applyHistory(known: FullGame | null, history: History): FullGame {
  const { head, body, turns, decisions = [] } = history
  const { setup, questions, seats, departures, commitment, secret } = body ?? known!
  const unplayed = { setup, questions, seats, departures, commitment, secret }
  const game = { ...head, ...unplayed, ...playOf(known ?? UNPLAYED) }
  const started = head.startedAt !== null
  const state =
    game.state ?? (started ? unwrap(startState(game.seats.length, { solo: true })) : null)
  if (!state || game.mismatch) return game
  const unseen = turns.filter(({ version }) => version > (known?.version ?? 0))
  const folded = foldRolls(game.setup, state, unseen, decisions.at(-1) ?? game.openRoll)
  let { deck, lastTurn } = game
  for (const [at, turn] of folded.turns.entries()) {
    ;({ deck, lastTurn } = afterTurn({ secret, questions, deck }, turn, unseen[at]!))
  }
  return {
    ...game,
    state: folded.state,
    openRoll: folded.openRoll,
    choiceCounts: folded.turns.reduce(countChoice, game.choiceCounts),
    answerCounts: folded.turns.reduce(countAnswer, game.answerCounts),
    deck,
    lastTurn,
    faceCounts: folded.turns.reduce(countFaces, game.faceCounts),
    mismatch: folded.mismatch,
  }
}

/** The counts of faces after one more roll. */
export function countFaces(counts: readonly number[], { faces }: Turn): readonly number[] {
  const next = [...counts]
  for (const face of faces) {
    while (next.length < face) next.push(0)
    next[face - 1]!++
  }
  return next
}

/** The counts of choices after one more turn. */
export function countChoice(counts: readonly number[], { seat, step }: Turn): readonly number[] {
  return step === undefined ? counts : countFor(counts, seat)
}

/** The counts of answers after one more turn. */
export function countAnswer(counts: readonly number[], { seat, right }: Turn): readonly number[] {
  return right === undefined ? counts : countFor(counts, seat)
}

function countFor(counts: readonly number[], seat: number): readonly number[] {
  const length = Math.max(counts.length, seat + 1)
  return Array.from({ length }, (_, at) => (counts[at] ?? 0) + Number(at === seat))
}

/** A roll as an event. The one that finishes the game reveals the secret. */
export function turnEvent(game: FullGame, stored: FullTurnRecord): TurnEvent {
  const record = shownTurn(game, stored)
  const last = game.status === 'finished' && record.index + 1 === game.state!.rolls
  return last ? { type: 'turn', ...record, secret: game.secret } : { type: 'turn', ...record }
}

/** An open decision as an event. */
export function decisionEvent(game: FullGame, record: FullDecisionRecord): DecisionEvent {
  return { type: 'decision', ...shownDecision(game, record) }
}

/** The rolls and decisions among some versions as events, in order. */
export function playEvents(
  game: FullGame,
  { turns, decisions = [] }: Versions,
): (TurnEvent | DecisionEvent)[] {
  const played = turns.map((record) => turnEvent(game, record))
  if (decisions.length === 0) return played
  const opened = decisions.map((record) => decisionEvent(game, record))
  return [...played, ...opened].sort((a, b) => a.version - b.version)
}

/**
 * The versions after `after` as an event, with the game as one subscriber sees it. Its decisions
 * leave their questions to `info.openRoll` and the turns.
 */
export function updateEvent(
  game: FullGame,
  info: GameInfo,
  after: number,
  versions: Versions,
  now: number,
): UpdateEvent {
  const isNew = ({ version }: { readonly version: number }) => version > after
  const turns = shownTurns(game, versions.turns.filter(isNew))
  const decisions = versions.decisions?.filter(isNew).map(({ drawn: _, ...bare }) => bare) ?? []
  const changes = versions.changes.filter(isNew)
  return { type: 'update', after, game: info, turns, decisions, changes, now }
}
