import { MAX_PLAYERS, ok, startState } from '@ladders/engine'
import { commitTo } from '@ladders/fair-dice'
import { type FullGame, type FullSeat, seatOf, settingsKeyOf } from '../full-game.ts'
import {
  ACCURACY,
  type BotLevel,
  GAME_LIMITS,
  type GameOptions,
  hasEnded,
  type QuestionSource,
} from '../game.ts'
import { UNPLAYED } from '../history.ts'
import { searchNameOf } from '../names.ts'
import { type Refused, refused } from '../refusals.ts'
import type { TokenName } from '../tokens.ts'
import {
  type ChangeStep,
  type Command,
  type CommandResult,
  change,
  requestedChange,
  UNCHANGED,
  unlessHost,
  unlessLobby,
  withSeats,
} from './command.ts'
import { botName, gameFull, type NameRules, newSeat, unlessDecent } from './seating.ts'

export const DEFAULT_OPTIONS: GameOptions = {
  clockSeconds: null,
  showChances: true,
  hints: false,
  botAccuracy: ACCURACY.usual,
}

/** What a game asks until its host chooses, as when a saved board's rules have `ask`. */
export const DEFAULT_QUESTIONS: QuestionSource = { arithmetic: { kind: 'sums', within: 20 } }

/** A game that is yet to get its code and secret. */
export interface NewGame
  extends Pick<FullGame, 'requestKey' | 'hostId' | 'setup' | 'options' | 'seats' | 'solo'> {
  readonly start: boolean
  /** About how many rolls the game will take, from which its limits follow. */
  readonly expectedRolls?: number
  /** Needed by the start, if the rules have `ask`. */
  readonly questions?: FullGame['questions']
  readonly follows?: string
  readonly boardAuthorId?: string | null
}

/** A board and rules, who wrote the board, and any other questions than the game has. */
export type ChosenSetup = Pick<FullGame, 'setup' | 'boardAuthorId'> & Pick<NewGame, 'questions'>

/** The options to change, and the `settingsKey` that the host was looking at. */
export interface SettingsChoice {
  readonly options?: Partial<GameOptions>
  readonly seen?: string
}

/** The seats that someone asks for when creating a game. */
export function firstSeats(
  userId: string,
  wanted: readonly (
    | { readonly name: string; readonly token?: TokenName }
    | { readonly bot: true; readonly level?: BotLevel }
  )[],
  now: number,
  rules: NameRules = {},
): CommandResult<FullSeat[]> {
  const names = wanted.flatMap((seat) => ('name' in seat ? [seat.name] : []))
  if (names.length === 0) return refused('invalid-players', { reason: 'no-person' })
  if (wanted.length > MAX_PLAYERS) return gameFull()
  if (names.some((name) => unlessDecent(name, rules))) return refused('abusive-name')
  if (new Set(names.map(searchNameOf)).size < names.length) return refused('name-taken')
  const seats = wanted.map((seat, id) => {
    if ('name' in seat) return { ...newSeat(id, seat.name, userId, now), token: seat.token ?? null }
    const name = botName(names, rules)
    names.push(name)
    return newSeat(id, name, null, now, seat.level)
  })
  return ok(seats)
}

/** A game before its first version. */
export function newLobby(
  plan: Omit<NewGame, 'start' | 'expectedRolls'>,
  code: string,
  secret: string,
  now: number,
): FullGame {
  const { follows = null, boardAuthorId = null, questions = null, ...fields } = plan
  return {
    ...fields,
    id: null,
    code,
    version: 0,
    status: 'lobby',
    departures: [],
    ...UNPLAYED,
    questions,
    choiceLimit: null,
    questionLimit: null,
    secret,
    commitment: commitTo(secret),
    rematch: null,
    follows,
    boardAuthorId,
    createdAt: now,
    startedAt: null,
    endedAt: null,
    waitingSince: now,
  }
}

export function create(
  { start, expectedRolls, ...plan }: NewGame,
  code: string,
  secret: string,
  now: number,
): CommandResult<ChangeStep> {
  const lobby = newLobby(plan, code, secret, now)
  const game = start ? frozen(lobby, now, expectedRolls) : ok(lobby)
  return game.ok ? change(game.value, now, 'created') : game
}

/** The options with whichever of them were given replaced. */
export function withOptions(options: GameOptions, given: Partial<GameOptions> = {}): GameOptions {
  const { clockSeconds = options.clockSeconds, showChances = options.showChances } = given
  const { hints = options.hints, botAccuracy = options.botAccuracy } = given
  return { clockSeconds, showChances, hints, botAccuracy }
}

function unlessSeen(game: FullGame, seen: string | undefined): Refused | null {
  return seen === undefined || seen === settingsKeyOf(game) ? null : refused('settings-changed')
}

/** The options are no input to the dice, so all but `botAccuracy` can change in mid-game too. */
export function configure(userId: string, chosen: ChosenSetup, choice: SettingsChoice): Command {
  const { setup, boardAuthorId } = chosen
  return (game, now) => {
    const sameSetup = setup.key === game.setup.key
    const questions = chosen.questions ?? game.questions
    const options = withOptions(game.options, choice.options)
    const samePlay =
      sameSetup &&
      questions?.key === game.questions?.key &&
      options.botAccuracy === game.options.botAccuracy
    const refusal = unlessHost(game, userId) ?? (!samePlay && unlessLobby(game))
    if (refusal) return refusal
    const next = { ...game, ...(!sameSetup && { setup, boardAuthorId }), questions, options }
    if (settingsKeyOf(next) === settingsKeyOf(game)) return UNCHANGED
    if (hasEnded(game.status)) return refused('game-over')
    const stale = unlessSeen(game, choice.seen)
    if (stale) return stale
    const sameClock = options.clockSeconds === game.options.clockSeconds
    const waitingSince = !sameClock && game.status === 'playing' ? now : game.waitingSince
    return requestedChange(userId, { ...next, waitingSince }, now, 'configured')
  }
}

/** `expectedRolls` is as in {@link NewGame}. */
export function start(userId: string, seen?: string, expectedRolls?: number): Command {
  return (game, now) => {
    if (game.state && seatOf(game, userId)) return UNCHANGED
    const refusal = unlessHost(game, userId) ?? unlessLobby(game) ?? unlessSeen(game, seen)
    return refusal ?? started(game, now, expectedRolls)
  }
}

/** The start of a lobby's game. */
export function started(
  game: FullGame,
  now: number,
  expectedRolls?: number,
): CommandResult<ChangeStep> {
  const next = frozen(game, now, expectedRolls)
  return next.ok ? change(next.value, now, 'started') : next
}

function frozen(game: FullGame, now: number, expectedRolls = 0): CommandResult<FullGame> {
  const state = startState(game.seats.length, { solo: game.solo })
  if (!state.ok) return state
  const { choice, ask } = game.setup.rules
  if (ask && !game.questions?.list.length) return refused('has-no-questions')
  const limit = decisionLimitOf(game, expectedRolls)
  return ok({
    ...game,
    status: 'starting',
    boardAuthorId: null,
    state: state.value,
    choiceLimit: choice ? limit : null,
    questionLimit: ask ? limit : null,
    startedAt: now,
    waitingSince: now,
  })
}

/**
 * How many choices each seat gets, and how many questions. A player who may go backwards, stand still
 * or answer wrongly could otherwise keep a game going for ever, and so could a bot.
 */
function decisionLimitOf({ seats }: FullGame, expectedRolls: number): number {
  const { choicesByExpectedRoll, leastChoices } = GAME_LIMITS
  return Math.max(leastChoices, Math.ceil((choicesByExpectedRoll * expectedRolls) / seats.length))
}

export function contribute(userId: string, contribution: string): Command {
  return (game, now) => {
    const own = game.seats.filter((seat) => seat.userId === userId)
    const [first] = own
    if (!first) return refused('not-seated')
    if (own.some((seat) => seat.contribution === contribution)) return UNCHANGED
    if (game.status === 'lobby') return refused('not-started')
    if (game.status !== 'starting' || own.some((seat) => seat.contribution)) {
      return refused('too-late')
    }
    const added = withSeats(game, (seat) => seat === first, { contribution })
    return change(added, now, 'contributed', first.id)
  }
}
