import {
  type Board,
  type HouseRules,
  ok,
  parseBoard,
  parseRules,
  type Result,
  type Rules,
  refuse,
} from '@ladders/engine'
import * as z from 'zod/mini'
import type { InvalidGameFile, RecordedTurn } from '../game-file.ts'
import { checkShape, facesShape, hexShape, listShape } from '../shape.ts'
import type { Progress, RaceDiceInputs } from './rolls.ts'

/** One roll in a race's file. */
export type RaceTurn = Pick<RecordedTurn, 'faces' | 'step' | 'right' | 'from' | 'landed' | 'to'>

/** All the rolls of one seat, and where they left it. */
export interface RaceSeat extends Pick<Progress, 'laps' | 'square'> {
  readonly seat: number
  readonly turns: readonly RaceTurn[]
}

/** An ended race with its secret revealed. It holds no name, question or answer. */
export interface RaceFile extends RaceDiceInputs {
  readonly format: 'ladders-race'
  readonly version: 1
  readonly code?: string | undefined
  readonly status: 'finished' | 'abandoned' | 'stopped'
  readonly commitment: string
  /** Any of the race's seats, each once. No seat's rolls depend on another's. */
  readonly seats: readonly RaceSeat[]
}

const MOST_SEATS = 1000

/** Whether some parsed JSON says that it is a race's file. */
export function isRaceFile(input: unknown): boolean {
  return (input as Partial<RaceFile> | null)?.format === 'ladders-race'
}

function makeSchemas() {
  const seat = z.strictObject({
    seat: z.int().check(z.gte(0), z.lt(MOST_SEATS)),
    laps: z.int(),
    square: z.int(),
    turns: z.array(z.unknown()),
  })
  return {
    file: z.strictObject({
      format: z.literal('ladders-race'),
      version: z.literal(1, 'must be 1: this release reads no other version'),
      code: z.optional(z.string()),
      status: z.enum(['finished', 'abandoned', 'stopped']),
      commitment: hexShape(),
      secret: hexShape(),
      setup: z.strictObject({ board: z.unknown(), rules: z.unknown() }),
      seats: listShape(seat, 0, MOST_SEATS),
    }),
    turn: z.strictObject({
      faces: facesShape(),
      step: z.optional(z.int()),
      right: z.optional(z.boolean()),
      from: z.int(),
      landed: z.int(),
      to: z.int(),
    }),
  }
}

let schemas: ReturnType<typeof makeSchemas> | undefined

/** Checks the shape of a race's file, and builds its board and rules. */
export function readRaceFile(
  input: unknown,
): Result<{ file: RaceFile; board: Board; rules: Rules }, InvalidGameFile> {
  schemas ??= makeSchemas()
  const parsed = checkShape(schemas.file, input)
  if (!parsed.ok) return invalid(parsed.error.message)
  const { setup, seats } = parsed.value
  for (const [place, { turns }] of seats.entries()) {
    for (const [index, turn] of turns.entries()) {
      const checked = checkShape(schemas.turn, turn, ['seats', place, 'turns', index])
      if (!checked.ok) return invalid(checked.error.message)
    }
  }
  if (new Set(seats.map(({ seat }) => seat)).size < seats.length) {
    return invalid('It lists a seat twice.')
  }
  const board = parseBoard(setup.board)
  if (!board.ok) return invalid(board.error.message)
  const rules = parseRules(setup.rules ?? null)
  if (!rules.ok) return invalid(rules.error.message)
  const { ask, extraRoll } = setup.rules as HouseRules
  if (ask !== 'rolls' || extraRoll) {
    return invalid('A race asks a question on every roll, and has no extra rolls.')
  }
  return ok({ file: parsed.value as RaceFile, board: board.value, rules: rules.value })
}

function invalid(cause: string): Result<never, InvalidGameFile> {
  return refuse({ code: 'invalid-game-file', message: `This is not a valid race file. ${cause}` })
}
