import {
  type Board,
  type BoardJson,
  type HouseRules,
  ok,
  parseBoard,
  parseHouseRules,
} from '@ladders/engine'
import { builtInBoard, isBuiltInBoardName } from '@ladders/engine/boards'
import { GAME_LIMITS } from './contract/game.ts'
import type { BoardChoice, SetupInput } from './contract/inputs.ts'
import { type Answer, refused } from './refusals.ts'
import { makeSetup, type Setup } from './setup.ts'

/** Finds a saved board by its id. */
export type FindBoard = (id: string) => Promise<{ board: BoardJson; rules: HouseRules } | null>

/** Turns what a host chose into a valid board and rules. `current` fills the gaps. */
export type ChooseSetup = (choice: SetupInput, current?: Setup) => Promise<Answer<Setup>>

interface Chosen {
  readonly board: Board
  readonly rules?: HouseRules
}

export function createSetupChooser(findBoard: FindBoard): ChooseSetup {
  async function resolve(choice: BoardChoice): Promise<Answer<Chosen>> {
    if (typeof choice === 'string') {
      if (!isBuiltInBoardName(choice)) return refused('board-not-found')
      return ok({ board: builtInBoard(choice) })
    }
    if (!isSavedBoard(choice)) return parsed(choice as BoardJson)
    const saved = /^[\w-]{1,64}$/.test(choice.id) ? await findBoard(choice.id) : null
    return saved ? parsed(saved.board, saved.rules) : refused('board-not-found')
  }

  return async (choice, current) => {
    const chosen: Answer<Chosen> =
      choice.board === undefined && current
        ? ok({ board: current.board })
        : await resolve(choice.board === undefined ? 'classic' : choice.board)
    if (!chosen.ok) return chosen
    const { board, rules: usual = current?.houseRules } = chosen.value
    const rules = parseHouseRules(choice.rules === undefined ? usual : choice.rules)
    if (!rules.ok) return rules
    return ok(makeSetup(board.toJSON(), rules.value))
  }
}

function isSavedBoard(choice: object | null): choice is { readonly id: string } {
  return typeof (choice as { id?: unknown })?.id === 'string' && Object.keys(choice!).length === 1
}

function parsed(json: BoardJson, rules?: HouseRules): Answer<Chosen> {
  if (json?.size > GAME_LIMITS.squares) return refused('board-too-large')
  const board = parseBoard(json)
  return board.ok ? ok({ board: board.value, rules }) : board
}
