import { parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import type { ListedBoard } from './contract.ts'

/** The engine's boards, under the plain rules, as the gallery lists them. */
export const builtInBoards: readonly ListedBoard[] = builtInBoardNames.map((id) => ({
  id,
  board: builtInBoard(id).toJSON(),
  rules: unwrap(parseHouseRules()),
  builtIn: true,
  revision: 1,
  mine: false,
  featured: true,
  hidden: false,
  editedAt: null,
}))
