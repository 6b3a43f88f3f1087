import type { BoardJson, Faces, GameState, HouseRules } from '@ladders/engine'
import type { Arithmetic } from '@ladders/engine/questions'
import type { AskedQuestion, Marking } from './asking/asked.ts'
import type { TokenName } from './tokens.ts'

/** The states in which a game is over for good, and its secret is public. */
export const ENDED_STATUSES = ['finished', 'stopped', 'abandoned', 'expired'] as const

/**
 * `starting`: the set-up is frozen, and browsers add their randomness. `paused`: no person is
 * present. `stopped`: by an admin. `abandoned`: paused for a week. `expired`: a lobby never started.
 */
export type GameStatus =
  'lobby' | 'starting' | 'playing' | 'paused' | (typeof ENDED_STATUSES)[number]

/** Whether a game has left its lobby, and is not over. */
export function isUnderWay(status: GameStatus): boolean {
  return status !== 'lobby' && !hasEnded(status)
}

/** Whether a game is over for good. */
export function hasEnded(status: GameStatus): boolean {
  return (ENDED_STATUSES as readonly GameStatus[]).includes(status)
}

/** `away` ends when the player connects again, `left` when they resume or roll. */
export type Presence = 'here' | 'away' | 'left'

/** `clock` rolls for a person who is slow, away or has left. */
export type RolledBy = 'player' | 'clock' | 'bot'

/**
 * Who chose, or answered. `clock` does so as it rolls, and `limit` for a seat that has used up its
 * `choiceLimit` or `questionLimit`.
 */
export type ChosenBy = RolledBy | 'limit'

/** How well a bot chooses: at random, the step that ends highest, or the best there is. */
export const BOT_LEVELS = ['easy', 'fair', 'perfect'] as const

/** One of {@link BOT_LEVELS}. */
export type BotLevel = (typeof BOT_LEVELS)[number]

/** The chance that an answer is right, where no person gives it. */
export const ACCURACY = {
  /** A bot's by default, and that of any seat beyond its `questionLimit`. */
  usual: 0.75,
  /** For a person who is away or has left. */
  absent: 0.5,
  /** The least that a bot can be given. */
  least: 0.05,
} as const

/** All that players can say to each other. */
export const REACTIONS = ['👍', '😂', '😮', '😭', '🎉', '🐍'] as const

/** One of {@link REACTIONS}. */
export type Reaction = (typeof REACTIONS)[number]

/** Stated limits of online games. */
export const GAME_LIMITS = {
  squares: 400,
  /** A board as JSON, labels and all. */
  boardBytes: (64 * 1024) as number,
  /** The boards on one page of a list. */
  pageBytes: (256 * 1024) as number,
  /** In one reply or event. */
  rollsInReply: 4000,
  /** The questions and markings among those. Older rolls say only whether they were `right`. */
  markingBytes: (128 * 1024) as number,
  /** What one person may store: saved boards, their edits, games' boards, and long games' rolls. */
  bytesADay: (4 * 1024 * 1024) as number,
  /** In characters as a reader counts them. */
  nameLength: 20,
  minClockSeconds: 5,
  maxClockSeconds: 600,
  /** A seat has this many choices, and questions, for each roll that it is expected to need, */
  choicesByExpectedRoll: 5,
  /** and never fewer than this. */
  leastChoices: 100 as number,
  /** A person who is present in this many games that are not over cannot create another. */
  activeGames: 20,
  gamesADay: 300,
  /** Joins, settings and the like that one person may ask of one game. Leaving does not count. */
  changes: 300,
  /** The same, in all games together. */
  changesADay: 3000,
  /** The seats gone from a lobby that a game remembers. It allows as many hand-overs again. */
  departures: 50,
  /** Codes of no game, at once and in a minute. */
  wrongCodesByUser: 10,
  /** At once, and then one every five seconds. An address may be a whole school. */
  wrongCodesByAddress: 3000,
  /** By one person in ten seconds. */
  reactions: 10,
  /** The refused requests that a game's timeline keeps for each seat, and for all onlookers. */
  storedRefusals: 50,
} as const

/** One place in a game. Its index in `seats` is the seat number that turns use. */
export interface Seat {
  /** Stays the same when the host reorders seats. */
  readonly id: number
  readonly name: string
  readonly bot: boolean
  /** `null` for a person. It matters only in a game with choices. */
  readonly level: BotLevel | null
  /** No two seats of a game have the same. */
  readonly token: TokenName
  readonly presence: Presence
  /** The caller rolls for this seat. */
  readonly mine: boolean
  /** The oldest seat of whoever acts as host. */
  readonly host: boolean
  /** An admin has replaced the name, and its player cannot change it. */
  readonly nameLocked: boolean
  /** The seat's turn clock runs from this time at the earliest: see `clockDeadline`. */
  readonly clockFrom: number
}

/** `left`: its player gave the seat up. */
export type DepartureReason = 'left' | 'removed' | 'handed-over' | 'banned' | 'erased'

/** How a person lost a seat. It is forgotten if they join again, or get the seat back. */
export interface Departure {
  readonly version: number
  readonly seatId: number
  readonly reason: DepartureReason
  /** It was the caller. The banned and the erased come back as someone else, and go by `seatId`. */
  readonly mine: boolean
}

/** What the host chooses besides the board and rules. */
export interface GameOptions {
  /** The server plays for whoever takes longer over a roll, a choice or, once read, a question. */
  readonly clockSeconds: number | null
  readonly showChances: boolean
  /** Screens may point out the best step of a choice. */
  readonly hints: boolean
  /** The chance that a bot answers right. It is fixed at the start. */
  readonly botAccuracy: number
}

/** Built-in arithmetic, or a set by its owner's id for it or by the token that they shared. */
export type QuestionSource = { readonly set: string } | { readonly arithmetic: Arithmetic }

/** What everyone may know of the questions that a game asks. */
export interface QuestionsInfo {
  readonly name: string
  readonly count: number
  /** Set if they are built in. */
  readonly arithmetic?: Arithmetic
}

/** A game at one version, as one caller sees it. Times are epoch milliseconds on the server's clock. */
export interface GameInfo {
  readonly code: string
  readonly version: number
  readonly status: GameStatus
  readonly board: BoardJson
  readonly rules: HouseRules
  /** Equal for games with the same board and rules. */
  readonly setupKey: string
  readonly options: GameOptions
  /** `null` unless the rules have `ask`. */
  readonly questions: QuestionsInfo | null
  /** Equal for the same board, rules, questions and options. `configure` and `start` take it as `seen`. */
  readonly settingsKey: string
  readonly seats: readonly Seat[]
  /** Oldest first. */
  readonly departures: readonly Departure[]
  /** The caller acts as host. */
  readonly hosting: boolean
  /** The caller acts as host only until the host is back. */
  readonly standingIn: boolean
  /** The `id` of the host's oldest seat, even while someone stands in. */
  readonly hostSeatId: number | null
  /** `null` until the start. */
  readonly state: GameState | null
  /** The roll that `state.decision` waits on. It stays open in a game that is cut short. */
  readonly openRoll: DecisionRecord | null
  /** How many choices each seat may make. Set at the start of a game with choices. */
  readonly choiceLimit: number | null
  /** How many questions each seat may answer. Set at the start of a game with questions. */
  readonly questionLimit: number | null
  /** The SHA-256 of the secret, in hex. */
  readonly commitment: string
  /** By seat, in hex. A browser with several seats contributes for its first. */
  readonly contributions: readonly (string | null)[]
  /** In hex, once the game has ended. */
  readonly secret: string | null
  /** The code of the rematch, once someone has offered one. */
  readonly rematch: string | null
  /** In a rematch, the code of the game before. */
  readonly follows: string | null
  readonly createdAt: number
  readonly startedAt: number | null
  readonly endedAt: number | null
  /** When the wait for a roll or a decision began: at the last one, or when play began or resumed. */
  readonly waitingSince: number
}

/** What is known of a roll once the dice have fallen. The engine derives the rest. */
export interface RollRecord {
  readonly version: number
  /** Counts the game's rolls from 0. */
  readonly index: number
  readonly faces: Faces
  readonly by: RolledBy
  readonly at: number
}

/** A roll that waits on a decision. It may wait twice: for its step, and then for an answer. */
export interface DecisionRecord extends RollRecord {
  readonly kind: 'choose' | 'ask'
  /** With `ask`, if a choice came first, as is `chosenBy`. */
  readonly step?: number
  readonly chosenBy?: ChosenBy
  /** With `ask`, unless the server will answer: for a bot, someone absent, or beyond the limit. */
  readonly question?: AskedQuestion
}

/** A roll that has been played. After a decision, `version` and `at` are that of its settling. */
export interface TurnRecord extends RollRecord {
  /** Only if there was a choice, as is `chosenBy`. */
  readonly step?: number
  readonly chosenBy?: ChosenBy
  /** Only if the move needed an answer, as is `answeredBy`. */
  readonly right?: boolean
  readonly answeredBy?: ChosenBy
  /** If a person was asked, as is `marking`. See `GAME_LIMITS.markingBytes`. */
  readonly question?: AskedQuestion
  readonly marking?: Marking
}

/** A game with all its rolls. */
export interface GameRecord extends GameInfo {
  readonly turns: readonly TurnRecord[]
}

/** A line of "my games". */
export interface GameListing {
  readonly code: string
  readonly status: GameStatus
  readonly board: BoardJson
  readonly seats: readonly Pick<Seat, 'name' | 'bot' | 'token' | 'mine'>[]
  readonly rolls: number
  /** A seat number. */
  readonly winner: number | null
  readonly createdAt: number
  readonly endedAt: number | null
}

/** The caller's unfinished games and then the rest, each newest first. */
export interface GamePage {
  readonly games: readonly GameListing[]
  readonly nextCursor: number | null
}
