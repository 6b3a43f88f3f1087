import type { GameState, ReplayMismatch } from '@ladders/engine'
import type { Question } from '@ladders/engine/questions'
import type { DiceInputs } from '@ladders/fair-dice'
import type { MarkedTurn } from './animation.ts'
import type { AskedQuestion } from './asking/asked.ts'
import type { Deck } from './asking/deck.ts'
import { askedOf } from './asking/marking.ts'
import {
  ACCURACY,
  type BotLevel,
  type DecisionRecord,
  type Departure,
  type GameInfo,
  type GameOptions,
  type GameStatus,
  hasEnded,
  type Presence,
  type QuestionsInfo,
  type TurnRecord,
} from './game.ts'
import type { FullRace } from './race/full-race.ts'
import { digest, type Setup } from './setup.ts'
import { type TokenName, tokensOf } from './tokens.ts'

/** A seat, with what only its server may know. */
export interface FullSeat {
  readonly id: number
  /** `null` for a bot or an erased person. */
  readonly userId: string | null
  readonly name: string
  readonly bot: boolean
  readonly level: BotLevel | null
  /** The one that was chosen, if any. `tokensOf` gives the one that is shown. */
  readonly token: TokenName | null
  readonly presence: Presence
  readonly presenceAt: number
  readonly contribution: string | null
  readonly requestKey: string | null
  /** The token with which another browser can claim the seat. */
  readonly offer: string | null
  /** Such an offer ends when the seat's owner is back. */
  readonly offeredByHost: boolean
  readonly nameLocked: boolean
  /** See {@link changesBy}. */
  readonly changes: number
}

/** What a game remembers of a person who lost a seat. */
export interface FullDeparture extends Omit<Departure, 'mine'> {
  /** `null` once they are erased. */
  readonly userId: string | null
  /** The seat, if it is still there, has the name that they played under. */
  readonly named: boolean
  /** The name that an admin gave the seat. */
  readonly lockedName: string | null
  readonly changes: number
}

/** A game's own copy of its questions, answers and all. */
export interface GameQuestions extends Omit<QuestionsInfo, 'count'> {
  /** Equal for equal lists. Answers could be guessed against a hash, so no client sees it. */
  readonly key: string
  readonly list: readonly Question[]
}

/** A roll that waits, as it is stored. */
export interface FullDecisionRecord extends Omit<DecisionRecord, 'question'> {
  /** The index in the game's questions of the one that a person was asked. */
  readonly drawn?: number
}

/** A played roll, as it is stored. */
export interface FullTurnRecord extends Omit<TurnRecord, 'question' | 'marking'> {
  /** If a person was asked: the index of the question, and any text that is kept. */
  readonly answer?: { readonly question: number; readonly given?: string }
}

/** When any server last came out of an outage, and how long players then had to reconnect. */
export interface Outage {
  readonly end: number
  readonly graceMs: number
}

/** All that is known of a game at one version. It holds the secret: clients get `infoOf`. */
export interface FullGame {
  /** `null` until the game is stored. */
  readonly id: number | null
  readonly code: string
  readonly requestKey: string
  readonly version: number
  readonly status: GameStatus
  readonly hostId: string | null
  readonly setup: Setup
  /** Who wrote the board, for as long as its text can be erased: until the start. */
  readonly boardAuthorId: string | null
  readonly options: GameOptions
  /** They are kept while a host tries rules without `ask`. */
  readonly questions: GameQuestions | null
  readonly seats: readonly FullSeat[]
  readonly departures: readonly FullDeparture[]
  readonly state: GameState | null
  readonly openRoll: FullDecisionRecord | null
  readonly choiceLimit: number | null
  /** How many choices each seat has made, or had made for it. Empty until the first. */
  readonly choiceCounts: readonly number[]
  readonly questionLimit: number | null
  /** The same for answers. */
  readonly answerCounts: readonly number[]
  readonly deck: Deck
  readonly lastTurn: MarkedTurn | undefined
  /** Face 1 first. */
  readonly faceCounts: readonly number[]
  /** The first stored roll that does not replay. Such a game takes no more rolls. */
  readonly mismatch: ReplayMismatch | null
  readonly commitment: string
  readonly secret: string
  readonly rematch: string | null
  readonly follows: string | null
  readonly createdAt: number
  readonly startedAt: number | null
  readonly endedAt: number | null
  readonly waitingSince: number
  /** It may start with one seat. */
  readonly solo?: true
  /** Only in a class race. */
  readonly race?: FullRace
}

const NO_OUTAGE: Outage = { end: 0, graceMs: 0 }

/** A person's first seat. */
export function seatOf(game: FullGame, userId: string): FullSeat | undefined {
  return game.seats.find((seat) => seat.userId === userId)
}

/** How many changes a person has asked for. The count stays with them when they lose a seat. */
export function changesBy({ seats, departures }: FullGame, userId: string): number {
  const own = [...seats, ...departures].filter((row) => row.userId === userId)
  return Math.max(0, ...own.map(({ changes }) => changes))
}

/** The name that an admin gave a person in this game, in a seat that they have or had. */
export function lockedNameOf({ seats, departures }: FullGame, userId: string): string | undefined {
  return (
    seats.find((seat) => seat.userId === userId && seat.nameLocked)?.name ??
    departures.findLast((one) => one.userId === userId && one.lockedName)?.lockedName ??
    undefined
  )
}

/** The earliest start of a seat's turn clock. An outage restarts it, after time to reconnect. */
export function clockFrom({ presenceAt }: FullSeat, outage: Outage): number {
  return presenceAt > outage.end ? presenceAt : outage.end + outage.graceMs
}

/** Equal for the same board, rules, questions and options. */
export function settingsKeyOf({ setup, options, questions, secret }: FullGame): string {
  const { clockSeconds, showChances, hints, botAccuracy } = options
  const key = `${setup.key}.${clockSeconds ?? 0}.${Number(showChances)}${hints ? '.hints' : ''}`
  if (!questions && botAccuracy === ACCURACY.usual) return key
  const asking = [secret, questions?.key, questions?.name, botAccuracy]
  return `${key}.${digest(JSON.stringify(asking))}`
}

/** What everyone may know of some questions. */
export function questionsInfoOf({ name, list, arithmetic }: GameQuestions): QuestionsInfo {
  return { name, count: list.length, ...(arithmetic && { arithmetic }) }
}

/** Whether a seat is a person's, and they are connected or within their grace. */
export function isAttended(seat: FullSeat): boolean {
  return seat.userId !== null && seat.presence === 'here'
}

/**
 * Who acts as host. While the host is away the first person present stands in, and only until the
 * host is back: a phone drops its connection whenever its owner switches app to share the link.
 */
export function actingHost({ seats, hostId }: FullGame): string | null {
  const attended = seats.filter(isAttended)
  return attended.some((seat) => seat.userId === hostId) ? hostId : (attended[0]?.userId ?? hostId)
}

/** The dice's inputs, which are fixed once play has begun. */
export function diceInputsOf({ secret, setup, seats }: FullGame): DiceInputs {
  return {
    secret,
    setup: {
      board: setup.boardJson,
      rules: setup.houseRules,
      seatOrder: seats.map(({ id }) => id),
    },
    contributions: seats.map((seat) => seat.contribution),
  }
}

/** A person's oldest seat, which no change to the order of play alters. */
function oldestSeatId({ seats }: FullGame, userId: string | null): number | null {
  const ids = seats.flatMap((seat) => (userId !== null && seat.userId === userId ? seat.id : []))
  return ids.length > 0 ? Math.min(...ids) : null
}

/** A question as the whole table sees it on some roll. */
export function askedIn(
  { secret }: Pick<FullGame, 'secret'>,
  question: Question,
  roll: number,
): AskedQuestion {
  return askedOf(question, { secret, seat: 0, roll })
}

/** A roll that waits, with the question that it was given. */
export function shownDecision(game: FullGame, record: FullDecisionRecord): DecisionRecord {
  if (record.drawn === undefined) return record
  const { drawn, ...shown } = record
  const question = game.questions?.list[drawn]
  return question ? { ...shown, question: askedIn(game, question, shown.index) } : shown
}

/** What one person, or with `null` an onlooker, may see. */
export function infoOf(
  game: FullGame,
  userId: string | null,
  outage: Outage = NO_OUTAGE,
): GameInfo {
  const isCaller = (id: string | null) => userId !== null && id === userId
  const acting = actingHost(game)
  const actingSeatId = oldestSeatId(game, acting)
  const tokens = tokensOf(game.seats)
  return {
    code: game.code,
    version: game.version,
    status: game.status,
    board: game.setup.boardJson,
    rules: game.setup.houseRules,
    setupKey: game.setup.key,
    options: game.options,
    questions: game.setup.rules.ask && game.questions ? questionsInfoOf(game.questions) : null,
    settingsKey: settingsKeyOf(game),
    seats: game.seats.map((seat, index) => ({
      id: seat.id,
      name: seat.name,
      bot: seat.bot,
      level: seat.level,
      token: tokens[index]!,
      presence: seat.presence,
      mine: isCaller(seat.userId),
      host: seat.id === actingSeatId,
      nameLocked: seat.nameLocked,
      clockFrom: clockFrom(seat, outage),
    })),
    departures: game.departures.map(({ version, seatId, reason, userId: was }) => ({
      version,
      seatId,
      reason,
      mine: isCaller(was),
    })),
    hosting: isCaller(acting),
    standingIn: isCaller(acting) && acting !== game.hostId,
    hostSeatId: oldestSeatId(game, game.hostId),
    state: game.state,
    openRoll: game.openRoll && shownDecision(game, game.openRoll),
    choiceLimit: game.choiceLimit,
    questionLimit: game.questionLimit,
    commitment: game.commitment,
    contributions: game.seats.map((seat) => seat.contribution),
    secret: hasEnded(game.status) ? game.secret : null,
    rematch: game.rematch,
    follows: game.follows,
    createdAt: game.createdAt,
    startedAt: game.startedAt,
    endedAt: game.endedAt,
    waitingSince: game.waitingSince,
  }
}
