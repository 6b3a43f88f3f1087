import { builtInBoard, builtInBoardNames, isSpecialistBoard } from '@ladders/engine/boards'
import { createSecret } from '@ladders/fair-dice'
import { hasEnded } from '@ladders/protocol'
import * as commands from '@ladders/protocol/commands'
import { englishNames } from '@ladders/text/names'
import { lengthWorker } from '../../analysis/typical-length/use-typical-length.ts'
import { ownName, ownToken } from '../../browser/player-name.ts'
import type { GameClient } from '../client.ts'
import { deviceRandom } from './bots.ts'
import { nameOf } from './child-name.ts'
import { deleteDeviceGame } from './owned-games.ts'
import { RunningGame } from './running-game.ts'
import { checkName, checkPlayable, chooseSetup } from './setup.ts'
import { createDeviceGame, newCode, openGame, PLAYER } from './start.ts'
import { isForChildren } from './store.ts'

/** The rolls and decisions that are played between writes, when the rest of a game is skipped. */
const SKIPPED_AT_ONCE = 500

/** A game that runs on this device, by the commands that a server runs. */
export function deviceGame(code: string, { plays = true } = {}): GameClient {
  const running = new RunningGame(code, { plays })
  const { read, subscribe, refresh, react, bots } = running
  const run = (command: commands.Command) => running.run(command)
  return {
    read,
    subscribe,
    retry: refresh,
    sharing: null,

    async join(name, token) {
      const join = commands.join(PLAYER, checkName(name), { token })
      // A server takes a name that the person has already for a request that was sent twice.
      return run((game, now) => {
        const joined = join(game, now)
        return joined.ok && !joined.value ? { ok: false, error: { code: 'name-taken' } } : joined
      })
    },
    addBot: () => run(commands.addBot(PLAYER, createSecret(), undefined, { madeUp: englishNames })),
    setBotLevel: (seatId, level) => run(commands.setBotLevel(PLAYER, seatId, level)),
    rename: async (seatId, name) => run(commands.rename(PLAYER, seatId, checkName(name))),
    async setToken(seatId, token) {
      const command = commands.setToken(PLAYER, seatId, token)
      if (!(await isForChildren(code))) return run(command)
      const named = (seat: commands.FullSeat) =>
        seat.id === seatId ? { ...seat, name: nameOf(token) } : seat
      return run((game, now) => command({ ...game, seats: game.seats.map(named) }, now))
    },
    remove: (seatId) => run(commands.remove(PLAYER, seatId)),
    arrange: (order) =>
      run(
        commands.arrange(PLAYER, (ids) =>
          order === 'shuffle' ? commands.shuffled(ids, deviceRandom) : order,
        ),
      ),
    listBoards: async () => ({
      boards: builtInBoardNames.map((name) => ({
        board: builtInBoard(name).toJSON(),
        specialist: isSpecialistBoard(name),
      })),
    }),
    async estimate(change) {
      const game = await running.current()
      const { boardJson, houseRules } = (await chooseSetup(change, game)).setup
      const bots = game.seats.filter(({ bot }) => bot).length
      return lengthWorker.call((lengthOf) =>
        lengthOf(boardJson, houseRules, game.seats.length, bots),
      )
    },
    async configure(change, seen) {
      const game = await running.current()
      const chosen = await chooseSetup(change, game)
      if (game.status === 'lobby') await checkPlayable({ ...game, ...chosen })
      const changed = await run(commands.configure(PLAYER, chosen, { ...change, seen }))
      return commands.infoOf(changed, PLAYER)
    },
    start: (seen) => start(running, seen),

    roll() {
      const { state, openRoll } = read().view!
      if (!state || openRoll) return
      void running.play({ asked: state.rolls }, commands.roll(PLAYER, state.rolls))
    },
    choose: (index, picked) =>
      void running.play({ picked }, commands.choose(PLAYER, index, picked)),
    answer: (index, given) => void running.play({ given }, commands.answer(PLAYER, index, given)),
    react,
    async leave() {
      // A game in play has nobody else to go on without the person, so it simply waits for them.
      if ((await running.current()).status === 'lobby') await deleteDeviceGame(code)
    },
    resume: () => run(commands.resume(PLAYER)),
    async skipToEnd() {
      let game = await running.current()
      while (!hasEnded(game.status)) {
        await bots.ready(game)
        game = await running.run(commands.skipPause(PLAYER, bots.choose), SKIPPED_AT_ONCE)
      }
    },

    async rematch() {
      // The link comes first, so that two taps, or two tabs, agree on one game.
      const last = await run(commands.linkRematch(newCode(), null))
      const plan = commands.offerRematch(last, PLAYER, Date.now())
      await openGame(last.rematch!, plan, await isForChildren(code))
      return last.rematch!
    },
    async playBot(level) {
      const { setup, questions } = await running.current()
      return createDeviceGame({
        seats: [
          { name: ownName(), token: ownToken.read() ?? undefined },
          { bot: true, level },
        ],
        board: setup.boardJson,
        rules: setup.houseRules,
        questions: questions ?? undefined,
        options: { hints: true },
        start: true,
      })
    },
    related: (other) => deviceGame(other, { plays: false }),
    exportFile: async () => commands.gameFileOf(await running.current(), read().view!.turns),
  }
}

/** Checks the game for its seats, and again if another tab has changed those meanwhile. */
async function start(running: RunningGame, seen: string): Promise<void> {
  const checked = await running.current()
  const command = commands.start(PLAYER, seen, await checkPlayable(checked))
  const after = await running.run((game, now) =>
    game.version === checked.version ? command(game, now) : commands.UNCHANGED,
  )
  if (after.status === 'lobby') await start(running, seen)
}
