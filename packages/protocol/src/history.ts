// From what is stored of a game to the game itself, and to the events that tell of it.
import { startState, type Turn, unwrap } from '@ladders/engine'
import type { Change, TurnEvent, UpdateEvent } from './events.ts'
import { foldRolls } from './fold.ts'
import type { FullGame } from './full-game.ts'
import type { GameInfo, TurnRecord } from './game.ts'

type FromChanges = 'setup' | 'seats' | 'departures' | 'commitment' | 'secret'
type FromTurns = 'state' | 'lastTurn' | 'faceCounts' | 'mismatch'

/** What is stored of a game after some version, all as of one moment. */
export interface History {
  readonly head: Omit<FullGame, FromChanges | FromTurns>
  /** What rolls cannot alter. `null` if no change is newer than the reader's copy. */
  readonly body: Pick<FullGame, FromChanges> | null
  readonly turns: readonly TurnRecord[]
  readonly changes: readonly Change[]
}

/** The rolls and changes that lead up to a game. */
export type Versions = Pick<History, 'turns' | 'changes'>

/** A game brought up to date by a history that reaches back to its version, or further. */
export function applyHistory(known: FullGame | null, { head, body, turns }: History): FullGame {
  const { setup, seats, departures, commitment, secret } = body ?? known!
  const started = head.startedAt !== null
  const state = known?.state ?? (started ? unwrap(startState(seats.length)) : null)
  const { lastTurn, faceCounts = [], mismatch = null } = known ?? {}
  const unplayed = { setup, seats, departures, commitment, secret }
  const game = { ...head, ...unplayed, state, lastTurn, faceCounts, mismatch }
  if (!state || mismatch) return game
  const unseen = turns.filter(({ version }) => version > (known?.version ?? 0))
  const folded = foldRolls(setup, state, unseen)
  return {
    ...game,
    state: folded.states.at(-1)!,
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

/** A roll as an event. The one that finishes the game reveals the secret. */
export function turnEvent(game: FullGame, record: TurnRecord): TurnEvent {
  const last = game.status === 'finished' && record.index + 1 === game.state!.rolls
  return last ? { type: 'turn', ...record, secret: game.secret } : { type: 'turn', ...record }
}

/** The versions after `after` as an event, with the game as one subscriber sees it. */
export function updateEvent(
  game: GameInfo,
  after: number,
  versions: Versions,
  now: number,
): UpdateEvent {
  const turns = versions.turns.filter(({ version }) => version > after)
  const changes = versions.changes.filter(({ version }) => version > after)
  return { type: 'update', after, game, turns, changes, now }
}
