import {
  type Board,
  type BoardJson,
  type GameState,
  makeRules,
  parseBoard,
  type ReplayMismatch,
  type Rules,
  startState,
  type Turn,
  unwrap,
} from '@ladders/engine'
import type { DecisionEvent, GameEvent, TurnEvent, UpdateEvent } from './events.ts'
import { foldRolls } from './fold.ts'
import type { DecisionRecord, GameInfo, GameRecord, TurnRecord } from './game.ts'

/** All that a roll did, with who rolled, chose and answered, and when. */
export interface PlayedTurn extends Turn, TurnRecord {}

/** A game as a client holds it. `board` and `rules` keep their identity until the host changes them. */
export interface GameView extends GameInfo {
  readonly turns: readonly PlayedTurn[]
  /** `states[n]` is the state after n rolls, with no decision open. There are none until the start. */
  readonly states: readonly GameState[]
  /** In a game whose stored rolls are damaged: the first that does not replay, where it stands. */
  readonly mismatch: ReplayMismatch | null
}

/**
 * Folds an event into a view; start from `null`. A reaction, or a roll that the view already
 * has, gives the same view back. Throws if versions are missing between the two.
 */
export function applyEvent(view: GameView | null, event: GameEvent): GameView {
  if (event.type === 'update') return applyUpdate(view, event)
  if (!view) throw new RangeError('A view starts from an update.')
  return event.type === 'reaction' ? view : applyRoll(view, event)
}

/** The view of a game that was read whole. */
export function viewOf({ turns, ...game }: GameRecord): GameView {
  return { ...game, ...play(game, null, turns, game.openRoll) }
}

function applyRoll(view: GameView, event: TurnEvent | DecisionEvent): GameView {
  if (event.version <= view.version) return view
  assertFollows(view.version, event.version - 1)
  return {
    ...view,
    ...(event.type === 'turn'
      ? play(view, view, [event], null)
      : play(view, view, [], recordOf(event))),
    version: event.version,
    waitingSince: event.at,
    ...(event.secret && { status: 'finished', secret: event.secret, endedAt: event.at }),
  }
}

function recordOf({ type: _, ...record }: DecisionEvent): DecisionRecord {
  return record
}

function applyUpdate(view: GameView | null, { after, game, turns }: UpdateEvent): GameView {
  const known = view?.version ?? 0
  // At the same version it still counts: `mine` and `hosting` follow the caller, who may be new.
  if (view && game.version < known) return view
  assertFollows(known, after)
  const { board, rules } = view?.setupKey === game.setupKey ? view : game
  const next = { ...game, board, rules }
  const unseen = turns.filter((turn) => turn.version > known)
  return { ...next, ...play(next, view, unseen, game.openRoll) }
}

function assertFollows(known: number, after: number): void {
  if (after > known) throw new RangeError(`Versions ${known + 1} to ${after} are missing.`)
}

function play(
  game: GameInfo,
  before: GameView | null,
  records: readonly TurnRecord[],
  open: DecisionRecord | null,
): Pick<GameView, 'state' | 'openRoll' | 'turns' | 'states' | 'mismatch'> {
  if (!game.state) {
    return { state: null, openRoll: null, turns: before?.turns ?? [], states: [], mismatch: null }
  }
  const isSame = records.length === 0 && open?.version === before?.openRoll?.version
  if (before?.state && (isSame || before.mismatch)) {
    const { state, openRoll, turns, states, mismatch } = before
    return { state, openRoll, turns, states, mismatch }
  }
  const from = before?.states.at(-1) ?? unwrap(startState(game.seats.length, { solo: true }))
  const { state, openRoll, turns, states, mismatch } = foldRolls(setupOf(game), from, records, open)
  const played = turns.map((turn, place) => {
    const { version, by, at, chosenBy, answeredBy, question, marking } = records[place]!
    const answered = answeredBy && { answeredBy, ...(marking && { question, marking }) }
    return { ...turn, version, by, at, ...(chosenBy && { chosenBy }), ...answered }
  })
  if (before?.state && played.length === 0) {
    return { state, openRoll, turns: before.turns, states: before.states, mismatch }
  }
  return {
    state,
    openRoll,
    turns: (before?.turns ?? []).concat(played),
    states: (before?.states ?? []).slice(0, from.rolls).concat(states),
    mismatch,
  }
}

const setups = new WeakMap<BoardJson, { key: string; board: Board; rules: Rules }>()

/** A game's board and rules as the engine takes them, built once. */
export function setupOf(game: Pick<GameInfo, 'board' | 'rules' | 'setupKey'>): {
  readonly board: Board
  readonly rules: Rules
} {
  let setup = setups.get(game.board)
  if (setup?.key !== game.setupKey) {
    const board = unwrap(parseBoard(game.board))
    setup = { key: game.setupKey, board, rules: makeRules(game.rules) }
    setups.set(game.board, setup)
  }
  return setup
}
