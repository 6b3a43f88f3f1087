import { type Board, type BoardOptions, parseBoard } from './board.ts'
import type { BoardJson, InvalidBoard } from './board-json.ts'
import { refuseUndecided } from './decisions.ts'
import type { Dice } from './dice.ts'
import { Game, type SavedGame } from './game.ts'
import type { HouseRules, InvalidRules } from './house-rules.ts'
import { isWhole, type Problem, show } from './input.ts'
import { drawnFrom, type RandomSource } from './random.ts'
import { advance } from './referee.ts'
import { type ReplayMismatch, replay, type StoredTurn, unplayable } from './replay.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import { parseRules, type Rules } from './rules.ts'
import { type GameState, type InvalidPlayers, MAX_PLAYERS } from './state.ts'
import type { DecidedRoll } from './turn.ts'

/** What a saved game cannot hold. The engine has no randomness of its own: give `random` or `dice`. */
export type RestoreOptions = BoardOptions & {
  readonly rules?: Rules | Partial<HouseRules>
  /** What the dice draw on. */
  readonly random?: RandomSource
  /** Rolled in place of the rules' dice. */
  readonly dice?: Dice
} & ({ readonly random: RandomSource } | { readonly dice: Dice })

/** What {@link createGame} needs. The board and the rules may be in their JSON forms. */
export type GameOptions = RestoreOptions & {
  readonly board: Board | BoardJson
  /** Two to six distinct names, in the order of play. */
  readonly players: readonly string[]
  /** Stored turns to go on from. */
  readonly turns?: readonly StoredTurn[]
}

/** Why there is no game. */
export type CannotCreateGame = InvalidBoard | InvalidRules | InvalidPlayers | ReplayMismatch

/** What was given is no saved game, or lacks the rules that it was played by. */
export type InvalidSave = Refusal<'invalid-save'>

/** Winding a source on by this many words takes about a second. */
const MOST_WOUND = 100_000_000

/**
 * Starts a game, or goes on with one from its stored `turns`. An unused source from `seededRandom`
 * is then wound on past their rolls. Any other is taken to be where it should be.
 */
export function createGame(options: GameOptions): Result<Game, CannotCreateGame> {
  return open(options)
}

/** Goes on with a game from its `toJSON()`. A source from `seededRandom` is wound on to where it was. */
export function restoreGame(
  saved: unknown,
  options: RestoreOptions,
): Result<Game, CannotCreateGame | InvalidSave> {
  const { version, board, rules, players, turns, open: waiting, drawn } = (saved ?? {}) as SavedGame
  const reach = (drawnFrom(options.random!) ?? Number.POSITIVE_INFINITY) + MOST_WOUND
  if (version !== 1 || !rules || !Array.isArray(turns) || !isWhole(drawn ?? 0, 0, reach)) {
    return refuse({ code: 'invalid-save', message: 'This is not the parsed JSON of a saved game.' })
  }
  const given = options.rules ?? rules
  if (given === 'custom') {
    return refuse({
      code: 'invalid-save',
      reason: 'needs-rules',
      message: 'Pass the rules of your own as `rules` again.',
    })
  }
  return open({ ...options, board, rules: given, players, turns }, drawn, waiting)
}

function open(
  options: GameOptions,
  drawn?: number,
  waiting?: DecidedRoll,
): Result<Game, CannotCreateGame> {
  const { players, turns = [], random = missingRandom } = options
  const board = parseBoard(options.board, options)
  if (!board.ok) return board
  const rules = parseRules(options.rules)
  if (!rules.ok) return rules
  const fault = faultInNames(players)
  if (fault) return refuse({ code: 'invalid-players', message: fault[0], params: fault[1] })
  const history = replay(board.value, rules.value, players.length, turns)
  if (!history.ok) return history
  const last = history.value.states.at(-1)!
  const now = waiting ? reopen(board.value, rules.value, last, waiting) : ok(last)
  if (!now.ok) return now

  const { dice = rules.value.dice } = options
  if (drawn !== undefined) while (drawnFrom(random)! < drawn) random()
  // Dice whose `roll` takes no source, as scripted ones do, would only be used up.
  else if (drawnFrom(random) === 0 && dice.roll.length > 0) for (const _ of turns) dice.roll(random)
  return ok(new Game(board.value, rules.value, players, dice, random, history.value, now.value))
}

/** The state in which a saved roll waits for its decision again. */
function reopen(
  board: Board,
  rules: Rules,
  state: GameState,
  roll: DecidedRoll,
): Result<GameState, ReplayMismatch> {
  let opened = advance(board, rules, state, state.seat, roll.faces, roll)
  if (opened.ok && opened.value.turn) opened = refuseUndecided(undefined)
  return opened.ok ? ok(opened.value.state) : unplayable(state.rolls, opened.error)
}

function faultInNames(players: readonly string[]): Problem | undefined {
  if (!Array.isArray(players))
    return [
      `The players must be a list, not ${show(players)}.`,
      { expected: 'list', value: show(players) },
    ]
  // `replay` refuses a longer list.
  for (const [seat, name] of players.slice(0, MAX_PLAYERS).entries()) {
    if (typeof name !== 'string' || name.trim() === '')
      return [`Player ${seat + 1} has no name.`, { expected: 'name', player: seat + 1 }]
    if (players.indexOf(name) < seat)
      return [`Two players are called ${show(name)}.`, { expected: 'another', value: show(name) }]
  }
  return undefined
}

function missingRandom(): never {
  throw new TypeError('These dice need a random source: pass `random` to createGame.')
}
