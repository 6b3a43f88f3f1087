import type { BoardJson, HouseRules } from '@ladders/engine'
import type { GameFile } from '@ladders/fair-dice'
import type {
  BotLevel,
  GameInfo,
  GameOptions,
  GameView,
  QuestionSource,
  Reaction,
  TokenName,
} from '@ladders/protocol'
import { type Context, createContext, use, useEffect, useState, useSyncExternalStore } from 'react'
import type { TypicalLength } from '../analysis/typical-length/length-badge.tsx'
import type { Refusal } from '../api/errors.ts'

/** What links to the game begin with: `undefined` until that is known, and `null` if it has none. */
export function useSharedOrigin(): string | null | undefined {
  const { sharing } = useGame()
  const [origin, setOrigin] = useState<string>()
  useEffect(() => void sharing?.origin().then(setOrigin), [sharing])
  return sharing && origin
}

/**
 * All that the lobby, play and results know of a game, wherever it runs. A command that fails
 * rejects with an error that `refusalOf` can read. What one changes arrives in the snapshot.
 */
export interface GameClient {
  /** The same object, until something has changed. */
  readonly read: () => Snapshot
  /** The game is followed for as long as anything is subscribed. */
  readonly subscribe: (listener: () => void) => () => void
  /** Tries again to follow the game, after a refusal. */
  retry(): void
  /** `null` for a game that no other device can reach. */
  readonly sharing: Sharing | null

  /** With that token, if it is free. */
  join(name: string, token?: TokenName): Promise<unknown>
  addBot(): Promise<unknown>
  setBotLevel(seatId: number, level: BotLevel): Promise<unknown>
  setToken(seatId: number, token: TokenName): Promise<unknown>
  rename(seatId: number, name: string): Promise<unknown>
  remove(seatId: number): Promise<unknown>
  arrange(order: number[] | 'shuffle'): Promise<unknown>
  /** The boards that the host can choose from. */
  listBoards(): Promise<BoardList>
  /** How the game would go for its seats, with this board or these rules in place of its own. */
  estimate(change: Pick<SettingsChange, 'board' | 'rules'>): Promise<TypicalLength>
  /** `seen` is the `settingsKey` that was on screen. Both are refused if the game's is another. */
  configure(change: SettingsChange, seen: string): Promise<GameInfo>
  start(seen: string): Promise<unknown>

  /** Asks for the next roll until it comes. The snapshot's `asked` and `rollError` tell how it goes. */
  roll(): void
  /** Picks a step for the roll with this index, and asks until its turn comes. A second pick does nothing. */
  choose(index: number, step: number): void
  /** Answers the question of the roll with this index, until its turn comes. A second answer does nothing. */
  answer(index: number, given: string): void
  /** It may be lost, and nobody is told. */
  react(emoji: Reaction): void
  leave(): Promise<unknown>
  /** Takes back the seats that this person left. */
  resume(): Promise<unknown>
  /** Plays all the rolls that are left, when only bots are racing. */
  skipToEnd(): Promise<unknown>

  /** Offers a rematch, or accepts the offer. Gives the new game's code. */
  rematch(): Promise<string>
  /** Starts a game on this board, with these rules and questions, against one bot. Gives its code. */
  playBot(level: BotLevel): Promise<string>
  /** The game that the view names as its `rematch`, or as the one that it `follows`. */
  related(code: string): GameClient
  exportFile(): Promise<GameFile>
}

/** A game as it stands, and how well this page is keeping up with it. */
export interface Snapshot {
  /** `null` until the game has been read. */
  readonly view: GameView | null
  /** Whether `view` is up to date. */
  readonly live: boolean
  /** Whether an attempt to connect has failed since the page was last live. */
  readonly unreachable: boolean
  /** Grows each time that turns arrive as a backlog, which is not to be animated. */
  readonly catchUps: number
  /** The index of the roll that was asked for and has not come yet. */
  readonly asked: number | null
  /** The step that was picked for the open choice, until its turn comes. */
  readonly picked: number | null
  /** The answer that was given to the open question, until its turn comes. */
  readonly given: string | null
  /** The game's clock less this device's. */
  readonly clockSkew: number
  /** By seat, for a few seconds each. */
  readonly reactions: Readonly<Record<number, { readonly emoji: Reaction } | undefined>>
  /** Why this game cannot be shown. */
  readonly refusal: Refusal | null
  /** Why the last roll, pick or answer was refused. */
  readonly rollError: string | null
}

/** How other devices get into a game. */
export interface Sharing {
  /** What their links begin with. It never fails. */
  origin(): Promise<string>
  /** The token of a one-time link to a seat: the one that stands if `reuse`, or else a new one. */
  offerSeat(seatId: number, reuse: boolean): Promise<string>
}

/** Some of a game's settings. */
export interface SettingsChange {
  readonly board?: BoardJson
  readonly rules?: HouseRules
  readonly questions?: QuestionSource
  readonly options?: Partial<GameOptions>
}

export interface BoardList {
  readonly boards: readonly {
    readonly board: BoardJson
    /** A board that someone saved comes with the rules that they saved. */
    readonly rules?: HouseRules
    /** It is folded away. */
    readonly specialist?: boolean
  }[]
  /** Gives a longer list, while there is one. */
  readonly more?: () => Promise<BoardList>
}

export const GameContext: Context<GameClient | null> = createContext<GameClient | null>(null)

/** The game that the page is about. */
export function useGame(): GameClient {
  return use(GameContext)!
}

/** Follows a game for as long as the component lives. */
export function useSnapshot({ subscribe, read }: GameClient): Snapshot {
  return useSyncExternalStore(subscribe, read, read)
}
