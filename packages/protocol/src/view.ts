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
import type { GameEvent, TurnEvent, UpdateEvent } from './events.ts'
import { foldRolls } from './fold.ts'
import type { GameInfo, GameRecord, TurnRecord } from './game.ts'

/** All that a roll did, with who rolled it and when. */
export interface PlayedTurn extends Turn, TurnRecord {}

/** A game as a client holds it. `board` and `rules` keep their identity until the host changes them. */
export interface GameView extends GameInfo {
  readonly turns: readonly PlayedTurn[]
  /** `states[n]` is the state after n rolls. There are none until the start. */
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
  return event.type === 'turn' ? applyTurn(view, event) : view
}

/** The view of a game that was read whole. */
export function viewOf({ turns, ...game }: GameRecord): GameView {
  return { ...game, ...play(game, null, turns) }
}

function applyTurn(view: GameView, event: TurnEvent): GameView {
  if (event.version <= view.version) return view
  assertFollows(view.version, event.version - 1)
  return {
    ...view,
    ...play(view, view, [event]),
    version: event.version,
    waitingSince: event.at,
    ...(event.secret && { status: 'finished', secret: event.secret, endedAt: event.at }),
  }
}

function applyUpdate(view: GameView | null, { after, game, turns }: UpdateEvent): GameView {
  const known = view?.version ?? 0
  // At the same version it still counts: `mine` and `hosting` follow the caller, who may be new.
  if (view && game.version < known) return view
  assertFollows(known, after)
  const { board, rules } = view?.setupKey === game.setupKey ? view : game
  const next = { ...game, board, rules }
  const unseen = turns.filter((turn) => turn.version > known)
  return { ...next, ...play(next, view, unseen) }
}

function assertFollows(known: number, after: number): void {
  if (after > known) throw new RangeError(`Versions ${known + 1} to ${after} are missing.`)
}

function play(
  game: GameInfo,
  before: GameView | null,
  records: readonly TurnRecord[],
): Pick<GameView, 'state' | 'turns' | 'states' | 'mismatch'> {
  if (!game.state) return { state: null, turns: before?.turns ?? [], states: [], mismatch: null }
  if (before?.state && (records.length === 0 || before.mismatch)) {
    const { state, turns, states, mismatch } = before
    return { state, turns, states, mismatch }
  }
  const from = before?.state ?? unwrap(startState(game.seats.length))
  const { turns, states, mismatch } = foldRolls(setupOf(game), from, records)
  const played = turns.map((turn, place) => {
    const { version, by, at } = records[place]!
    return { ...turn, version, by, at }
  })
  return {
    state: states.at(-1)!,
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
