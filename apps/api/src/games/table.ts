import type { GameState, Turn } from '@ladders/engine'
import type { DiceInputs } from '@ladders/fair-dice'
import {
  type GameInfo,
  type GameOptions,
  type GameStatus,
  hasEnded,
  type Presence,
} from './contract/game.ts'
import type { Setup } from './setup.ts'

/** A seat as the server knows it. */
export interface TableSeat {
  readonly id: number
  /** `null` for a bot or an erased person. */
  readonly userId: string | null
  readonly name: string
  readonly bot: boolean
  readonly presence: Presence
  readonly presenceAt: number
  readonly contribution: string | null
  readonly requestKey: string | null
  readonly offer: string | null
}

/** All that the server knows of a game at one version. It holds the secret: clients get `infoOf`. */
export interface Table {
  /** `null` until the game is stored. */
  readonly id: number | null
  readonly code: string
  readonly requestKey: string
  readonly version: number
  readonly status: GameStatus
  readonly hostId: string | null
  readonly setup: Setup
  readonly options: GameOptions
  readonly seats: readonly TableSeat[]
  readonly state: GameState | null
  readonly lastTurn: Turn | undefined
  /** Face 1 first. */
  readonly faceCounts: readonly number[]
  readonly commitment: string
  readonly secret: string
  readonly rematch: string | null
  readonly createdAt: number
  readonly startedAt: number | null
  readonly endedAt: number | null
  readonly waitingSince: number
}

/** A person's first seat. */
export function seatOf(table: Table, userId: string): TableSeat | undefined {
  return table.seats.find((seat) => seat.userId === userId)
}

/** Whether a seat is a person's, and they are connected or within their grace. */
export function isAttended(seat: TableSeat): boolean {
  return seat.userId !== null && seat.presence === 'here'
}

/**
 * Who acts as host. While the host is away the first person present stands in, and only until the
 * host is back: a phone drops its connection whenever its owner switches app to share the link.
 */
export function actingHost({ seats, hostId }: Table): string | null {
  const attended = seats.filter(isAttended)
  return attended.some((seat) => seat.userId === hostId) ? hostId : (attended[0]?.userId ?? hostId)
}

/** The dice's inputs, which are fixed once play has begun. */
export function diceInputsOf({ secret, setup, seats }: Table): DiceInputs {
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

/** What one person, or with `null` an onlooker, may see. */
export function infoOf(table: Table, userId: string | null): GameInfo {
  const hostId = actingHost(table)
  const hostSeat = hostId === null ? undefined : seatOf(table, hostId)
  return {
    code: table.code,
    version: table.version,
    status: table.status,
    board: table.setup.boardJson,
    rules: table.setup.houseRules,
    setupKey: table.setup.key,
    options: table.options,
    seats: table.seats.map((seat) => ({
      id: seat.id,
      name: seat.name,
      bot: seat.bot,
      presence: seat.presence,
      mine: userId !== null && seat.userId === userId,
      host: seat === hostSeat,
    })),
    hosting: userId !== null && userId === hostId,
    state: table.state,
    commitment: table.commitment,
    contributions: table.seats.map((seat) => seat.contribution),
    secret: hasEnded(table.status) ? table.secret : null,
    rematch: table.rematch,
    createdAt: table.createdAt,
    startedAt: table.startedAt,
    endedAt: table.endedAt,
    waitingSince: table.waitingSince,
  }
}

/** The counts of faces after one more roll. */
export function countFaces(counts: readonly number[], { faces }: Turn): number[] {
  const next = [...counts]
  for (const face of faces) {
    while (next.length < face) next.push(0)
    next[face - 1]!++
  }
  return next
}
