import {
  type Board,
  type Faces,
  type HouseRules,
  MAX_PLAYERS,
  ok,
  parseBoard,
  parseRules,
  type Refusal,
  type Result,
  type Rules,
  refuse,
} from '@ladders/engine'
import * as z from 'zod/mini'
import type { DiceInputs } from './roller.ts'
import { checkShape, facesShape, hexShape, listShape } from './shape.ts'

/** One roll in a game file. Who rolled, chose or answered, and when, are a record and are not proved. */
export interface RecordedTurn {
  readonly seat: number
  readonly faces: Faces
  /** From version 2: the step picked, if the roll offered a choice. */
  readonly step?: number | undefined
  /** From version 2: whether the answer was right, if a question was asked. */
  readonly right?: boolean | undefined
  readonly from: number
  readonly landed: number
  readonly to: number
  readonly rolledBy?: 'player' | 'clock' | 'bot' | undefined
  /** From version 2. `limit` is the server, choosing in a game that has gone on too long. */
  readonly chosenBy?: 'player' | 'clock' | 'bot' | 'limit' | undefined
  /** From version 2: the same for the answer. */
  readonly answeredBy?: RecordedTurn['chosenBy']
  /** ISO 8601. */
  readonly at?: string | undefined
}

/** An ended game with its secret revealed: all that anyone needs in order to check it. */
export interface GameFile extends DiceInputs {
  readonly format: 'ladders-game'
  /** See {@link gameFileVersion}. */
  readonly version: 1 | 2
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

/** The oldest version that can hold a game under some rules: 2 with choices or questions, else 1. */
export function gameFileVersion({ choose, ask }: HouseRules): GameFile['version'] {
  return choose || ask ? 2 : 1
}

function makeSchemas() {
  const hex = hexShape()
  const bySeat = <Item extends z.ZodMiniType>(item: Item) => listShape(item, 1, MAX_PLAYERS)
  const turn = z.strictObject({
    seat: z.int(),
    faces: facesShape(),
    from: z.int(),
    landed: z.int(),
    to: z.int(),
    rolledBy: z.optional(z.enum(['player', 'clock', 'bot'])),
    at: z.optional(z.string()),
  })
  const decider = z.optional(z.enum(['player', 'clock', 'bot', 'limit']))
  return {
    file: z.strictObject({
      format: z.literal('ladders-game'),
      version: z.literal([1, 2], 'must be 1 or 2: this release reads no other version'),
      code: z.optional(z.string()),
      status: z.enum(['finished', 'abandoned', 'stopped']),
      commitment: hex,
      secret: hex,
      setup: z.strictObject({ board: z.unknown(), rules: z.unknown(), seatOrder: bySeat(z.int()) }),
      contributions: bySeat(z.nullable(hex)),
      players: bySeat(z.string()),
      turns: z.array(z.unknown()),
      finishOrder: listShape(z.int(), 0, MAX_PLAYERS),
    }),
    turns: {
      1: turn,
      2: z.extend(turn, {
        step: z.optional(z.int()),
        right: z.optional(z.boolean()),
        chosenBy: decider,
        answeredBy: decider,
      }),
    },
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
  const { version, setup, contributions, players, turns } = parsed.value
  for (const [index, turn] of turns.entries()) {
    const checked = checkShape(schemas.turns[version], turn, ['turns', index])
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
  if (version < gameFileVersion(setup.rules as HouseRules)) {
    return invalid('Its rules have choices or questions, which version 1 cannot hold.')
  }
  return ok({ file: parsed.value as GameFile, board: board.value, rules: rules.value })
}

function invalid(cause: string): Result<never, InvalidGameFile> {
  return refuse({ code: 'invalid-game-file', message: `This is not a valid game file. ${cause}` })
}
