import { parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import type { ListedBoard } from '../studio/sharing/board-link.tsx'

const rules = unwrap(parseHouseRules()) as ListedBoard['rules']
const standing = { builtIn: true, featured: true, mine: false, hidden: false, editedAt: null }

/** What the server's gallery begins with, and all of it that needs no server. */
export const builtInBoards: readonly ListedBoard[] = builtInBoardNames.map((id) => {
  const board = builtInBoard(id).toJSON() as ListedBoard['board']
  return { id, board, rules, revision: 1, ...standing }
})
