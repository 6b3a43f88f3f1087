import {
  type Board,
  type Faces,
  MAX_PLAYERS,
  MIN_PLAYERS,
  ok,
  parseBoard,
  parseRules,
  type Refusal,
  type Result,
  type Rules,
  refuse,
} from '@ladders/engine'
import * as z from 'zod/mini'
import { HEX_32_BYTES } from './commitment.ts'
import type { DiceInputs } from './roller.ts'
import { checkShape } from './shape.ts'

/** One roll in a game file. Who pressed the button, and when, are a record and are not proved. */
export interface RecordedTurn {
  readonly seat: number
  readonly faces: Faces
  readonly from: number
  readonly landed: number
  readonly to: number
  readonly rolledBy?: 'player' | 'clock' | 'bot' | undefined
  /** ISO 8601. */
  readonly at?: string | undefined
}

/** An ended game with its secret revealed: all that anyone needs in order to check it. */
export interface GameFile extends DiceInputs {
  readonly format: 'ladders-game'
  readonly version: 1
  readonly code?: string | undefined
  readonly status: 'finished' | 'abandoned' | 'stopped'
  readonly commitment: string
  /** By seat. Names are no input to the dice, so a name can be erased and the game still verifies. */
  readonly players: readonly string[]
  readonly turns: readonly RecordedTurn[]
  /** Seats, the winner first. */
  readonly finishOrder: readonly number[]
}

/** The input is not a game file that this release can read. */
export type InvalidGameFile = Refusal<'invalid-game-file'>

const MOST_FACES = 10

/** Lists are measured before their items are read, since each wrong item would be a fault to keep. */
function makeSchemas() {
  const hex = z
    .string()
    .check(z.regex(HEX_32_BYTES, 'must be 64 characters from 0 to 9 and a to f'))
  const list = <Item extends z.ZodMiniType>(item: Item, least: number, most: number) =>
    z.pipe(z.array(z.any()).check(z.minLength(least), z.maxLength(most)), z.array(item))
  const bySeat = <Item extends z.ZodMiniType>(item: Item) => list(item, MIN_PLAYERS, MAX_PLAYERS)
  return {
    file: z.strictObject({
      format: z.literal('ladders-game'),
      version: z.literal(1, 'must be 1: this release reads version 1 only'),
      code: z.optional(z.string()),
      status: z.enum(['finished', 'abandoned', 'stopped']),
      commitment: hex,
      secret: hex,
      setup: z.strictObject({ board: z.unknown(), rules: z.unknown(), seatOrder: bySeat(z.int()) }),
      contributions: bySeat(z.nullable(hex)),
      players: bySeat(z.string()),
      turns: z.array(z.unknown()),
      finishOrder: list(z.int(), 0, MAX_PLAYERS),
    }),
    turn: z.strictObject({
      seat: z.int(),
      faces: list(z.int(), 0, MOST_FACES),
      from: z.int(),
      landed: z.int(),
      to: z.int(),
      rolledBy: z.optional(z.enum(['player', 'clock', 'bot'])),
      at: z.optional(z.string()),
    }),
  }
}

let schemas: ReturnType<typeof makeSchemas> | undefined

/** Checks the shape of a game file, and builds its board and rules. */
export function readGameFile(
  input: unknown,
): Result<{ file: GameFile; board: Board; rules: Rules }, InvalidGameFile> {
  if ((input as Partial<GameFile> | null)?.format !== 'ladders-game') {
    return invalid('It has no "format": "ladders-game".')
  }
  schemas ??= makeSchemas()
  const parsed = checkShape(schemas.file, input)
  if (!parsed.ok) return invalid(parsed.error.message)
  const { setup, contributions, players, turns } = parsed.value
  for (const [index, turn] of turns.entries()) {
    const checked = checkShape(schemas.turn, turn, ['turns', index])
    if (!checked.ok) return invalid(checked.error.message)
  }
  const seats = setup.seatOrder.length
  if (contributions.length !== seats || players.length !== seats) {
    return invalid(`It has ${seats} seats, but not that many players and contributions.`)
  }
  const board = parseBoard(setup.board)
  if (!board.ok) return invalid(board.error.message)
  const rules = parseRules(setup.rules ?? null)
  if (!rules.ok) return invalid(rules.error.message)
  return ok({ file: parsed.value as GameFile, board: board.value, rules: rules.value })
}

function invalid(cause: string): Result<never, InvalidGameFile> {
  return refuse({ code: 'invalid-game-file', message: `This is not a valid game file. ${cause}` })
}
