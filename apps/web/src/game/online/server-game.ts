import { readAllPages } from '@ladders/client/follow'
import { canSkipToEnd } from '@ladders/protocol'
import { api, newRequestId } from '../../api/client.ts'
import { publicOrigin } from '../../api/public-origin.ts'
import type { BoardList, GameClient } from '../client.ts'
import { createGame } from './start-game.ts'
import { GameSubscription } from './subscription.ts'

/** A game that runs on the server. Rolls and choices go over its socket, and every other command over HTTP. */
export function serverGame(code: string): GameClient {
  const { read, subscribe, connect, roll, choose } = new GameSubscription(code)
  const { games } = api
  return {
    read,
    subscribe,
    retry: connect,
    sharing: {
      origin: publicOrigin,
      offerSeat: async (seatId, reuse) =>
        (await games.offerSeat.mutate({ code, seatId, reuse })).token,
    },

    join: (name) => games.join.mutate({ code, name }),
    addBot: () => games.addBot.mutate({ code, requestId: newRequestId() }),
    setBotLevel: (seatId, level) => games.setBotLevel.mutate({ code, seatId, level }),
    rename: (seatId, name) => games.rename.mutate({ code, seatId, name }),
    remove: (seatId) => games.remove.mutate({ code, seatId }),
    arrange: (order) => games.arrange.mutate({ code, order }),
    listBoards: () => listBoards(),
    estimate: (change) => games.estimate.mutate({ code, ...change }),
    configure: (change, seen) => games.configure.mutate({ code, seen, ...change }),
    start: (seen) => games.start.mutate({ code, seen }),

    roll,
    choose,
    react: (emoji) => void games.react.mutate({ code, emoji }).catch(() => undefined),
    leave: () => games.leave.mutate({ code }),
    resume: () => games.resume.mutate({ code }),
    async skipToEnd() {
      // One call plays only so many rolls.
      while (canSkipToEnd(await games.skipToEnd.mutate({ code })));
    },

    rematch: async () => (await games.rematch.mutate({ code })).code,
    playBot(level) {
      const { board, rules } = read().view!
      return createGame(level, { board, rules })
    },
    related: serverGame,
    exportFile: () => readAllPages((from) => games.export.query({ code, from })),
  }
}

type BoardPage = Awaited<ReturnType<typeof api.boards.mine.query>>

/** The host's own boards and then the gallery's, each a page further on than `before`. */
async function listBoards(before: readonly BoardPage[] = []): Promise<BoardList> {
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
      .map(({ board, rules, builtIn }) => (builtIn ? { board } : { board, rules })),
    more: lists.some(({ cursor }) => cursor !== null) ? () => listBoards(lists) : undefined,
  }
}
