import { type BoardJson, type HouseRules, ok, parseHouseRules } from '@ladders/engine'
import { builtInBoard, isBuiltInBoardName } from '@ladders/engine/boards'
import { type ChosenSetup, isBuiltIn, makeSetup, type Setup } from '@ladders/protocol/commands'
import { LRUCache } from 'lru-cache'
import { isSameBoard, parseSentBoard } from './board-sizes.ts'
import type { BoardChoice, SetupInput } from './inputs.ts'
import { type Reply, refused } from './refusals.ts'

const known = new LRUCache<string, Setup>({ max: 200 })

/** As `makeSetup`. Most games are played on a few boards, so games in memory share them. */
export function sharedSetup(board: BoardJson, rules: HouseRules): Setup {
  const json = JSON.stringify([board, rules])
  const setup = known.get(json) ?? makeSetup(board, rules)
  known.set(json, setup)
  return setup
}

/** A valid board, who wrote it, and any rules that go with it. */
export interface FoundBoard {
  readonly board: BoardJson
  readonly ownerId: string | null
  readonly rules?: HouseRules
}

/** Finds a saved board by its id. */
export type FindBoard = (id: string) => Promise<FoundBoard | null>

/** Turns what a host chose into a valid board and rules. `current` fills the gaps. */
export type ChooseSetup = (
  userId: string,
  choice: SetupInput,
  current?: ChosenSetup,
) => Promise<Reply<ChosenSetup>>

export function createSetupChooser(findBoard: FindBoard): ChooseSetup {
  async function resolve(
    userId: string,
    choice: BoardChoice | undefined,
    current: FoundBoard | undefined,
  ): Promise<Reply<FoundBoard>> {
    if (choice === undefined) return current ? ok(current) : resolve(userId, 'classic', current)
    if (typeof choice === 'string') {
      if (!isBuiltInBoardName(choice)) return refused('board-not-found')
      return ok({ board: builtInBoard(choice).toJSON(), ownerId: null })
    }
    if (isSavedBoard(choice)) {
      const saved = /^[\w-]{1,64}$/.test(choice.id) ? await findBoard(choice.id) : null
      return saved ? ok(saved) : refused('board-not-found')
    }
    const sent = parseSentBoard(choice as BoardJson, current?.board)
    if (!sent.ok) return sent
    const board = sent.value.toJSON()
    if (current && isSameBoard(board, current.board)) return ok(current)
    return ok({ board, ownerId: isBuiltIn(board) ? null : userId })
  }

  return async (userId, choice, current) => {
    const kept = current && { board: current.setup.boardJson, ownerId: current.boardAuthorId }
    const found = await resolve(userId, choice.board, kept)
    if (!found.ok) return found
    const { board, ownerId, rules: usual = current?.setup.houseRules } = found.value
    const rules = parseHouseRules(choice.rules === undefined ? usual : choice.rules)
    if (!rules.ok) return rules
    return ok({ setup: sharedSetup(board, rules.value), boardAuthorId: ownerId })
  }
}

function isSavedBoard(choice: object | null): choice is { readonly id: string } {
  return typeof (choice as { id?: unknown })?.id === 'string' && Object.keys(choice!).length === 1
}
