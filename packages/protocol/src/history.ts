// From what is stored of a game to the game itself, and to the events that tell of it.
import { startState, type Turn, unwrap } from '@ladders/engine'
import type { Change, DecisionEvent, TurnEvent, UpdateEvent } from './events.ts'
import { foldRolls } from './fold.ts'
import type { FullGame } from './full-game.ts'
import type { DecisionRecord, GameInfo, TurnRecord } from './game.ts'

type FromChanges = 'setup' | 'seats' | 'departures' | 'commitment' | 'secret'
type FromTurns = 'state' | 'openRoll' | 'choiceCounts' | 'lastTurn' | 'faceCounts' | 'mismatch'

/** What is stored of a game after some version, all as of one moment. */
export interface History {
  readonly head: Omit<FullGame, FromChanges | FromTurns>
  /** What rolls cannot alter. `null` if no change is newer than the reader's copy. */
  readonly body: Pick<FullGame, FromChanges> | null
  readonly turns: readonly TurnRecord[]
  /** May be left out for a game without choices. */
  readonly decisions?: readonly DecisionRecord[]
  readonly changes: readonly Change[]
}

/** The rolls, decisions and changes that lead up to a game. */
export type Versions = Pick<History, 'turns' | 'decisions' | 'changes'>

/** No versions at all. */
export const NO_VERSIONS: Versions = { turns: [], decisions: [], changes: [] }

/** A game brought up to date by a history that reaches back to its version, or further. */
export function applyHistory(known: FullGame | null, history: History): FullGame {
  const { head, body, turns, decisions = [] } = history
  const { setup, seats, departures, commitment, secret } = body ?? known!
  const started = head.startedAt !== null
  const state = known?.state ?? (started ? unwrap(startState(seats.length)) : null)
  const {
    lastTurn,
    faceCounts = [],
    choiceCounts = [],
    openRoll = null,
    mismatch = null,
  } = known ?? {}
  const unplayed = { setup, seats, departures, commitment, secret }
  const game = {
    ...head,
    ...unplayed,
    state,
    openRoll,
    choiceCounts,
    lastTurn,
    faceCounts,
    mismatch,
  }
  if (!state || mismatch) return game
  const unseen = turns.filter(({ version }) => version > (known?.version ?? 0))
  const folded = foldRolls(setup, state, unseen, decisions.at(-1) ?? openRoll)
  return {
    ...game,
    state: folded.state,
    openRoll: folded.openRoll,
    choiceCounts: folded.turns.reduce(countChoice, choiceCounts),
    lastTurn: folded.turns.at(-1) ?? lastTurn,
    faceCounts: folded.turns.reduce(countFaces, faceCounts),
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
  if (step === undefined) return counts
  const length = Math.max(counts.length, seat + 1)
  return Array.from({ length }, (_, at) => (counts[at] ?? 0) + Number(at === seat))
}

/** A roll as an event. The one that finishes the game reveals the secret. */
export function turnEvent(game: FullGame, record: TurnRecord): TurnEvent {
  const last = game.status === 'finished' && record.index + 1 === game.state!.rolls
  return last ? { type: 'turn', ...record, secret: game.secret } : { type: 'turn', ...record }
}

/** An open decision as an event. */
export function decisionEvent(record: DecisionRecord): DecisionEvent {
  return { type: 'decision', ...record }
}

/** The rolls and decisions among some versions as events, in order. */
export function playEvents(
  game: FullGame,
  { turns, decisions = [] }: Versions,
): (TurnEvent | DecisionEvent)[] {
  const played = turns.map((record) => turnEvent(game, record))
  if (decisions.length === 0) return played
  return [...played, ...decisions.map(decisionEvent)].sort((a, b) => a.version - b.version)
}

/** The versions after `after` as an event, with the game as one subscriber sees it. */
export function updateEvent(
  game: GameInfo,
  after: number,
  versions: Versions,
  now: number,
): UpdateEvent {
  const isNew = ({ version }: { readonly version: number }) => version > after
  const turns = versions.turns.filter(isNew)
  const decisions = versions.decisions?.filter(isNew) ?? []
  const changes = versions.changes.filter(isNew)
  return { type: 'update', after, game, turns, decisions, changes, now }
}
