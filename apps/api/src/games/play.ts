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
  answer,
  type Command,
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
import { isAbusive } from './abusive-names.ts'
import type { Player } from './access.ts'
import { SOLVING_POLL_MS } from './bots.ts'
import type { Dependencies } from './dependencies.ts'
import { RateCounter } from './rate-counter.ts'
import { type Reply, refused, retryLater } from './refusals.ts'
import { readTurnPage, recordOf } from './store/lookups.ts'

/** The most rolls and decisions that one request to skip plays. */
const MAX_SKIPPED = 1000

/** What seated players do once a game has started. */
export interface Play {
  contribute(player: Player, code: string, randomness: string): Promise<Reply<GameInfo>>
  /** Makes the roll with some index, or gives it as it now stands if it has been made. */
  roll(player: Player, code: string, index: number): Promise<Reply<TurnEvent | DecisionEvent>>
  /** Makes that roll's choice, and gives its turn or question, with the step that was stored first. */
  choose(
    player: Player,
    code: string,
    index: number,
    step: number,
  ): Promise<Reply<TurnEvent | DecisionEvent>>
  /** Answers that roll's question, and gives its turn, with the answer that was stored first. */
  answer(player: Player, code: string, index: number, given: string): Promise<Reply<TurnEvent>>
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
    const isLast = last?.index === index && game.lastTurn?.index === index
    const [row] = isLast ? [] : await readTurnPage(prisma, game, index, 1)
    const [seat, record] = row ? [row.seat, recordOf(row)] : [game.lastTurn!.seat, last!]
    const own = game.seats[seat]?.userId === userId
    return own ? ok(turnEvent(game, record)) : refused('not-your-turn')
  }

  /** Makes a request about the roll with some index, and gives that roll as it then stands. */
  async function advance(
    player: Player,
    code: string,
    index: number,
    request: string,
    command: Command,
  ): Promise<Reply<TurnEvent | DecisionEvent>> {
    for (;;) {
      const outcome = await access.change(player, code, request, command, 'final')
      if (!outcome.ok) return outcome
      const { game, step } = outcome.value
      if (step && 'turn' in step) return ok(turnEvent(game, step.record))
      if (step && 'change' in step) continue
      if (game.openRoll?.index === index) return ok(decisionEvent(game, game.openRoll))
      return playedRoll(game, player.userId, index)
    }
  }

  return {
    contribute: (player, code, randomness) =>
      access.changeAndRead(player, code, 'contribute', contribute(player.userId, randomness)),

    roll: (player, code, index) =>
      advance(player, code, index, 'roll', roll(player.userId, index, live.timings.startMs)),

    async choose(player, code, index, step) {
      const rolled = await advance(
        player,
        code,
        index,
        'choose',
        choose(player.userId, index, step),
      )
      return rolled.ok && !rolled.value.chosenBy ? refused('no-choice') : rolled
    },

    async answer(player, code, index, given) {
      const command = answer(player.userId, index, given, { isAbusive })
      const rolled = await advance(player, code, index, 'answer', command)
      if (!rolled.ok) return rolled
      const { value } = rolled
      return value.type === 'turn' && value.answeredBy ? ok(value) : refused('nothing-asked')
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
