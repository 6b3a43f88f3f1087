import { isSpecialistBoard } from '@ladders/engine/boards'
import { api } from '../../api/client.ts'
import type { BoardList } from '../client.ts'

type BoardPage = Awaited<ReturnType<typeof api.boards.mine.query>>

/** The host's own boards and then the gallery's, each a page further on than `before`. */
export async function listBoards(before: readonly BoardPage[] = []): Promise<BoardList> {
  const lists = await Promise.all(
    [api.boards.mine, api.boards.gallery].map(async (list, index) => {
      const { boards = [], cursor } = before[index] ?? {}
      if (cursor === null) return { boards, cursor }
      const page = await list.query({ cursor })
      return { ...page, boards: [...boards, ...page.boards] }
    }),
  )
  return {
    boards: lists
      .flatMap(({ boards }) => boards.filter(({ hidden }) => !hidden))
      .map(({ id, board, rules, builtIn }) =>
        builtIn ? { board, specialist: isSpecialistBoard(id) } : { board, rules },
      ),
    more: lists.some(({ cursor }) => cursor !== null) ? () => listBoards(lists) : undefined,
  }
}
