import type { api } from '../api/client.ts'

/** A built-in or saved board, as the server gives it. */
export type ListedBoard = Awaited<ReturnType<typeof api.boards.get.query>>
