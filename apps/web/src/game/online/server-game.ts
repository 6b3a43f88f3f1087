import { readAllPages } from '@ladders/client/follow'
import { canSkipToEnd } from '@ladders/protocol'
import { api, newRequestId } from '../../api/client.ts'
import { publicOrigin } from '../../api/public-origin.ts'
import { locale } from '../../language/formats.ts'
import type { GameClient } from '../client.ts'
import { listBoards } from './list-boards.ts'
import { createGame } from './start-game.ts'
import { GameSubscription } from './subscription.ts'

/** A game that runs on the server. Rolls, choices and answers go over its socket, and every other command over HTTP. */
export function serverGame(code: string): GameClient {
  const { read, subscribe, connect, roll, choose, answer } = new GameSubscription(code)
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

    join: (name, token) => games.join.mutate({ code, name, token }),
    addBot: () => games.addBot.mutate({ code, requestId: newRequestId(), language: locale }),
    setBotLevel: (seatId, level) => games.setBotLevel.mutate({ code, seatId, level }),
    setToken: (seatId, token) => games.setToken.mutate({ code, seatId, token }),
    rename: (seatId, name) => games.rename.mutate({ code, seatId, name }),
    remove: (seatId) => games.remove.mutate({ code, seatId }),
    arrange: (order) => games.arrange.mutate({ code, order }),
    listBoards: () => listBoards(),
    estimate: (change) => games.estimate.mutate({ code, ...change }),
    configure: (change, seen) => games.configure.mutate({ code, seen, ...change }),
    start: (seen) => games.start.mutate({ code, seen }),

    roll,
    choose,
    answer,
    react: (emoji) => void games.react.mutate({ code, emoji }).catch(() => undefined),
    leave: () => games.leave.mutate({ code }),
    resume: () => games.resume.mutate({ code }),
    async skipToEnd() {
      // One call plays only so many rolls.
      while (canSkipToEnd(await games.skipToEnd.mutate({ code })));
    },

    rematch: async () => (await games.rematch.mutate({ code })).code,
    playBot(level) {
      const { board, rules, questions } = read().view!
      if (!questions) return createGame(level, { board, rules })
      const { arithmetic } = questions
      // A set's answers are the server's to know, so without it the lobby asks for other questions.
      const onDevice = arithmetic
        ? { questions: { arithmetic } }
        : { questions: undefined, start: false }
      return createGame(level, { board, rules, questions: { game: code }, onDevice })
    },
    related: serverGame,
    exportFile: () => readAllPages((from) => games.export.query({ code, from })),
  }
}
