import { setTimeout as sleep } from 'node:timers/promises'
import { ok } from '@ladders/engine'
import {
  type DecisionEvent,
  GAME_LIMITS,
  type GameInfo,
  hasEnded,
  type Reaction,
  type TurnEvent,
} from '@ladders/protocol'
import {
  choose,
  contribute,
  decisionEvent,
  type FullGame,
  leave,
  resume,
  roll,
  skipPause,
  turnEvent,
  UNCHANGED,
} from '@ladders/protocol/commands'
import type { Player } from './access.ts'
import { SOLVING_POLL_MS } from './bots.ts'
import type { Dependencies } from './dependencies.ts'
import { RateCounter } from './rate-counter.ts'
import { type Reply, refused, retryLater } from './refusals.ts'
import { readTurn } from './store/lookups.ts'

/** The most rolls and choices that one request to skip plays. */
const MAX_SKIPPED = 1000

/** What seated players do once a game has started. */
export interface Play {
  contribute(player: Player, code: string, randomness: string): Promise<Reply<GameInfo>>
  /** Makes the roll with some index, or gives it as it now stands if it has been made. */
  roll(player: Player, code: string, index: number): Promise<Reply<TurnEvent | DecisionEvent>>
  /** Makes that roll's choice, and gives its turn, with whichever step was stored first. */
  choose(player: Player, code: string, index: number, step: number): Promise<Reply<TurnEvent>>
  /** Plays on without pauses, once no person is racing. */
  skipToEnd(player: Player, code: string): Promise<Reply<GameInfo>>
  leave(player: Player, code: string): Promise<Reply<GameInfo>>
  resume(player: Player, code: string): Promise<Reply<GameInfo>>
  react(player: Player, code: string, emoji: Reaction, seatId?: number): Promise<Reply<null>>
}

export function createPlay({ prisma, live, access }: Dependencies): Play {
  const reactions = new RateCounter(GAME_LIMITS.reactions, 10_000)

  async function playedRoll(game: FullGame, userId: string, index: number) {
    const last = live.rooms.peek(game.code)?.lastRecord
    const { seat, record } =
      last?.index === index && game.lastTurn?.index === index
        ? { seat: game.lastTurn.seat, record: last }
        : await readTurn(prisma, game.id!, index)
    const own = game.seats[seat]?.userId === userId
    return own ? ok(turnEvent(game, record)) : refused('not-your-turn')
  }

  return {
    contribute: (player, code, randomness) =>
      access.changeAndRead(player, code, 'contribute', contribute(player.userId, randomness)),

    async roll(player, code, index) {
      const command = roll(player.userId, index, live.timings.startMs)
      for (;;) {
        const outcome = await access.change(player, code, 'roll', command, 'final')
        if (!outcome.ok) return outcome
        const { game, step } = outcome.value
        if (step && 'turn' in step) return ok(turnEvent(game, step.record))
        if (step && 'change' in step) continue
        if (game.openRoll?.index === index) return ok(decisionEvent(game.openRoll))
        return playedRoll(game, player.userId, index)
      }
    },

    async choose(player, code, index, chosen) {
      const command = choose(player.userId, index, chosen)
      for (;;) {
        const outcome = await access.change(player, code, 'choose', command, 'final')
        if (!outcome.ok) return outcome
        const { game, step } = outcome.value
        if (step && 'turn' in step) return ok(turnEvent(game, step.record))
        if (step) continue
        const played = await playedRoll(game, player.userId, index)
        return played.ok && !played.value.chosenBy ? refused('no-choice') : played
      }
    },

    async skipToEnd(player, code) {
      const command = skipPause(player.userId, live.bots.choose)
      for (let tries = 1; ; tries++) {
        const outcome = await access.change(player, code, 'skipToEnd', command)
        if (!outcome.ok) return outcome
        const { game, step } = outcome.value
        if (hasEnded(game.status) || tries === MAX_SKIPPED)
          return ok(live.infoOf(game, player.userId))
        if (!step) while (live.bots.isSolvingFor(game)) await sleep(SOLVING_POLL_MS)
      }
    },

    leave: (player, code) => access.changeAndRead(player, code, 'leave', leave(player.userId)),

    resume: (player, code) => access.changeAndRead(player, code, 'resume', resume(player.userId)),

    async react(player, code, emoji, seatId) {
      const seconds = reactions.secondsToWait(player.userId)
      if (seconds > 0) return retryLater('too-many-reactions', seconds)
      reactions.add(player.userId)
      const seatIn = ({ seats }: FullGame) =>
        seats.findIndex(({ userId, id }) => userId === player.userId && id === (seatId ?? id))
      const check = (game: FullGame) => (seatIn(game) < 0 ? refused('not-seated') : UNCHANGED)
      const outcome = await access.change(player, code, 'react', check, 'final')
      if (!outcome.ok) return outcome
      live.react(code, { type: 'reaction', seat: seatIn(outcome.value.game), emoji })
      return ok(null)
    },
  }
}
