import { ok } from '@ladders/engine'
import type { TurnEvent } from './contract/events.ts'
import { GAME_LIMITS, type GameInfo, type Reaction } from './contract/game.ts'
import { leave, resume } from './decisions/attendance.ts'
import { contribute } from './decisions/opening.ts'
import { roll, skipPause } from './decisions/rolling.ts'
import { UNCHANGED } from './decisions/step.ts'
import type { Player } from './doorway.ts'
import { turnEvent } from './live/audience.ts'
import type { Parts } from './parts.ts'
import { type Answer, refused, retryLater } from './refusals.ts'
import { readTurn } from './store/lookups.ts'
import type { Table } from './table.ts'
import { Tally } from './tally.ts'

/** The most rolls that one request to skip plays. */
const MAX_SKIPPED = 1000

/** What seated players do once a game has started. */
export interface Play {
  contribute(player: Player, code: string, randomness: string): Promise<Answer<GameInfo>>
  /** Plays the roll with some index, or gives it again if it has been played. */
  roll(player: Player, code: string, index: number): Promise<Answer<TurnEvent>>
  /** Plays on without pauses, once no person is racing. */
  skipToEnd(player: Player, code: string): Promise<Answer<GameInfo>>
  leave(player: Player, code: string): Promise<Answer<GameInfo>>
  resume(player: Player, code: string): Promise<Answer<GameInfo>>
  react(player: Player, code: string, emoji: Reaction, seatId?: number): Promise<Answer<null>>
}

export function createPlay({ prisma, live, doorway }: Parts): Play {
  const reactions = new Tally(GAME_LIMITS.reactions, 10_000)

  async function playedRoll(table: Table, userId: string, index: number) {
    const last = live.rooms.peek(table.code)?.lastRecord
    const { seat, record } =
      last?.index === index && table.lastTurn?.index === index
        ? { seat: table.lastTurn.seat, record: last }
        : await readTurn(prisma, table.id!, index)
    const own = table.seats[seat]?.userId === userId
    return own ? ok(turnEvent(table, record)) : refused('not-your-turn')
  }

  return {
    contribute: (player, code, randomness) =>
      doorway.ask(player, code, 'contribute', contribute(player.userId, randomness)),

    async roll(player, code, index) {
      const decide = roll(player.userId, index, live.timings.startMs)
      for (;;) {
        const outcome = await doorway.change(player, code, 'roll', decide, 'final')
        if (!outcome.ok) return outcome
        const { table, step } = outcome.value
        if (!step) return playedRoll(table, player.userId, index)
        if ('turn' in step) return ok(turnEvent(table, step.record))
      }
    },

    async skipToEnd(player, code) {
      for (let rolls = 1; ; rolls++) {
        const outcome = await doorway.change(player, code, 'skipToEnd', skipPause(player.userId))
        if (!outcome.ok) return outcome
        const { table, step } = outcome.value
        if (!step || rolls === MAX_SKIPPED) return ok(live.infoOf(table, player.userId))
      }
    },

    leave: (player, code) => doorway.ask(player, code, 'leave', leave(player.userId)),

    resume: (player, code) => doorway.ask(player, code, 'resume', resume(player.userId)),

    async react(player, code, emoji, seatId) {
      const seconds = reactions.secondsToWait(player.userId)
      if (seconds > 0) return retryLater('too-many-reactions', seconds)
      reactions.add(player.userId)
      const seatIn = ({ seats }: Table) =>
        seats.findIndex(({ userId, id }) => userId === player.userId && id === (seatId ?? id))
      const check = (table: Table) => (seatIn(table) < 0 ? refused('not-seated') : UNCHANGED)
      const outcome = await doorway.change(player, code, 'react', check, 'final')
      if (!outcome.ok) return outcome
      live.react(code, { type: 'reaction', seat: seatIn(outcome.value.table), emoji })
      return ok(null)
    },
  }
}
