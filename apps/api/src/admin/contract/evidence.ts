import { type HouseRules, makeRules, parseBoard, parseHouseRules, replay } from '@ladders/engine'
import {
  type GameFile,
  gameFileVersion,
  NO_PROGRESS,
  progressAfter,
  type RaceFile,
  type RaceTurn,
} from '@ladders/fair-dice'
import type {
  BotLevel,
  Change,
  DecisionRecord,
  GameStatus,
  Presence,
  RefusedRequest,
  TurnRecord,
} from '@ladders/protocol'
import type { RaceEnding, RaceNames } from '@ladders/protocol/race'
import type { EvidenceInput } from './inputs.ts'
import type { Person } from './people.ts'

/** What a game's own row says, which its other rows must bear out. Times are epoch milliseconds. */
export interface StoredGame {
  readonly code: string
  readonly status: GameStatus
  /** Each version up to this is one roll, one decision or one change. */
  readonly version: number
  readonly rolls: number
  readonly seatCount: number
  /** A seat number, written when the game ends. */
  readonly winner: number | null
  readonly setupKey: string
  readonly boardName: string | null
  readonly clockSeconds: number | null
  readonly hints: boolean
  /** How many choices each seat may make, once a game with choices has started. */
  readonly choiceLimit: number | null
  /** The same for questions. */
  readonly questionLimit: number | null
  readonly botAccuracy: number
  readonly rematch: string | null
  readonly commitment: string | null
  /** Hidden until the game has ended. */
  readonly secret: string | null
  readonly createdAt: number
  readonly startedAt: number | null
  readonly endedAt: number | null
  readonly waitingSince: number
}

export interface StoredSeat {
  readonly id: number
  readonly position: number
  readonly name: string
  readonly bot: boolean
  readonly level: BotLevel | null
  /** `null` unless one was chosen. `tokensOf` gives those that the players saw. */
  readonly token: string | null
  readonly presence: Presence
  readonly contribution: string | null
  /** `null` for a bot, and once the person is gone. */
  readonly holder: Person | null
}

/** It holds no question and no answer: an admin may be playing, and a class's answers are private. */
export interface StoredRoll extends Omit<TurnRecord, 'question' | 'marking'> {
  readonly seat: number
  readonly from: number
  readonly landed: number
  readonly to: number
}

/** In a race, `index` is the seat's own number for the roll. */
export interface StoredDecision extends Omit<DecisionRecord, 'question'> {
  readonly seat: number
}

/** How a teacher set a race up, and what has become of it. */
export interface StoredRaceSettings {
  readonly minutes: number
  readonly names: RaceNames
  readonly questionCount: number
  readonly locked: boolean
  readonly ending: RaceEnding | null
  readonly namesErased: boolean
  readonly reportDeleted: boolean
}

/** What a class race has beside a game's rows. */
export interface StoredRace {
  /** `null` once they are gone. */
  readonly teacher: Person | null
  /** `null` if they are missing or cannot be read. */
  readonly settings: StoredRaceSettings | null
}

type Unchecked = object | string | number | boolean | null

/** The board and rules, unchecked. They are `intact` if they still hash to the game's `setupKey`. */
export type StoredSetup =
  | { readonly state: 'intact' | 'altered'; readonly board: Unchecked; readonly rules: Unchecked }
  | { readonly state: 'missing' | 'too-large' | 'later-format' }

/** A game's rows as they are stored, however damaged. Nothing in it is derived. */
export interface Evidence {
  readonly game: StoredGame
  readonly setup: StoredSetup
  /** `null` for a game at a table. */
  readonly race: StoredRace | null
  /** By position. */
  readonly seats: readonly StoredSeat[]
  /** By index. */
  readonly rolls: readonly StoredRoll[]
  /** The rolls that waited on a choice or an answer, as they fell. By version. */
  readonly decisions: readonly StoredDecision[]
  readonly changes: readonly Change[]
  readonly refusals: readonly RefusedRequest[]
}

/** The rows as of one moment, with the next of the rolls, decisions and changes. */
export interface EvidencePage extends Omit<Evidence, 'setup'> {
  /** `null` if the caller has it. */
  readonly setup: StoredSetup | null
  readonly more: boolean
}

/** Reads page after page. Given an earlier reading, it fetches only the rows added since. */
export async function readEvidence(
  ask: (input: EvidenceInput) => Promise<EvidencePage>,
  code: string,
  earlier?: Evidence,
): Promise<Evidence> {
  const rolls = [...(earlier?.rolls ?? [])]
  const decisions = [...(earlier?.decisions ?? [])]
  const changes = [...(earlier?.changes ?? [])]
  for (let last = earlier; ; ) {
    const { more, ...page } = await ask({
      code,
      afterRoll: rolls.at(-1)?.index,
      afterDecision: decisions.at(-1)?.version,
      afterChange: changes.at(-1)?.version,
      knownSetup: last?.game.setupKey,
    })
    rolls.push(...page.rolls)
    decisions.push(...page.decisions)
    changes.push(...page.changes)
    last = { ...page, setup: page.setup ?? last!.setup, rolls, decisions, changes }
    if (!more) return last
  }
}

/** The rows of an ended game as a game file, faults and all. `null` if they make none. */
export function gameFileOf(evidence: Evidence): GameFile | null {
  const { game, setup, seats, rolls } = evidence
  const { code, status, commitment, secret, startedAt } = game
  if (!('board' in setup) || !secret || startedAt === null) return null
  return {
    format: 'ladders-game',
    version: gameFileVersion((setup.rules ?? {}) as HouseRules),
    code,
    status,
    commitment,
    secret,
    setup: { board: setup.board, rules: setup.rules, seatOrder: seats.map(({ id }) => id) },
    contributions: seats.map(({ contribution }) => contribution),
    players: seats.map(({ name }) => name),
    turns: rolls.map(
      ({ seat, faces, from, landed, to, by, at, step, chosenBy, right, answeredBy }) => ({
        ...{ seat, faces, from, landed, to },
        ...(step !== undefined && { step, chosenBy }),
        ...(right !== undefined && { right, answeredBy }),
        rolledBy: by,
        at: new Date(at).toISOString(),
      }),
    ),
    finishOrder: finishOrderOf(evidence, setup),
  } as GameFile
}

/** The same for a race. Only its rolls say how far each seat came. */
export function raceFileOf({ game, setup, seats, rolls }: Evidence): RaceFile | null {
  const { code, status, commitment, secret, startedAt } = game
  if (!('board' in setup) || !secret || startedAt === null) return null
  const board = parseBoard(setup.board)
  const bySeat = new Map<number, RaceTurn[]>(seats.map(({ id }) => [id, []]))
  for (const { seat, faces, step, right, from, landed, to } of rolls) {
    const decided = { ...(step !== undefined && { step }), ...(right !== undefined && { right }) }
    const turn = { faces, ...decided, from, landed, to }
    if (!bySeat.get(seat)?.push(turn)) bySeat.set(seat, [turn])
  }
  return {
    format: 'ladders-race',
    version: 1,
    code,
    status,
    commitment,
    secret,
    setup: { board: setup.board, rules: setup.rules },
    seats: Array.from(bySeat, ([seat, turns]) => {
      const { laps, square } = board.ok
        ? turns.reduce((before, turn) => progressAfter(before, turn, board.value), NO_PROGRESS)
        : NO_PROGRESS
      return { seat, laps, square, turns }
    }),
  } as RaceFile
}

/** Only the winner is stored. The other places are added where the moves bear the winner out. */
function finishOrderOf(
  { game: { winner }, seats, rolls }: Evidence,
  setup: { board: unknown; rules: unknown },
): readonly number[] {
  if (winner === null) return []
  const [board, rules] = [parseBoard(setup.board), parseHouseRules(setup.rules)]
  if (!board.ok || !rules.ok) return [winner]
  const played = replay(board.value, makeRules(rules.value), seats.length, rolls)
  const order = played.ok ? played.value.states.at(-1)!.finishOrder : []
  return order[0] === winner ? order : [winner]
}
