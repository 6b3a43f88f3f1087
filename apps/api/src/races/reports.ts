import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { ok } from '@ladders/engine'
import type { RaceFile } from '@ladders/fair-dice'
import { GAME_LIMITS, hasEnded } from '@ladders/protocol'
import type { RaceReport } from '@ladders/protocol/race'
import {
  exportableSeats,
  type RaceGame,
  raceFileOf,
  reportOf,
  type StoredAnswer,
  type StoredRaceTurn,
  unlessReported,
} from '@ladders/protocol/race/commands'
import type { Player } from '../games/access.ts'
import type { Dependencies } from '../games/dependencies.ts'
import { type Reply, refused, replyOf } from '../games/refusals.ts'
import { readAnswers, readTurns } from './store.ts'

/** Of versions or rolls. The embedded database runs each statement on the thread that serves. */
const ROWS_A_READ = 2000

/** Any class's race fits one file, and so do the rolls of any one seat. */
const ROLLS_IN_FILE = 5 * GAME_LIMITS.rollsInReply

interface Answers {
  readonly version: number
  readonly list: readonly StoredAnswer[]
}

/** What is read from a race's stored answers and rolls. */
export class Reports {
  readonly #deps: Dependencies
  /**
   * So that a live report reads only what is new. Whatever erases an answer alters the race's
   * seats, and they go from memory with their room.
   */
  readonly #answers = new WeakMap<RaceGame['seats'], Answers>()

  constructor(deps: Dependencies) {
    this.#deps = deps
  }

  /** For the teacher alone. */
  async read(player: Player, code: string): Promise<Reply<{ game: RaceGame; report: RaceReport }>> {
    const found = await this.#deps.access.currentRace(player, code)
    if (!found.ok) return found
    const game = found.value
    const refusal = unlessReported(game, player.userId)
    if (refusal) return replyOf(refusal)
    return ok({ game, report: reportOf(game, await this.#answersOf(game)) })
  }

  /**
   * An ended race as a file: for a pupil their own seat, and for the teacher every seat. A race too
   * long for one file comes in several, each with as many seats as fit, `from` some seat on.
   */
  async file(player: Player, code: string, from?: number): Promise<Reply<RaceFile>> {
    const { access, prisma } = this.#deps
    const found = await access.currentRace(player, code)
    if (!found.ok) return found
    const game = found.value
    const own = exportableSeats(game, player.userId)
    if (!own.ok) return replyOf(own)
    if (game.race.settings.reportDeleted) return refused('report-deleted')
    const wanted = own.value.filter((seat) => seat >= (from ?? 0))
    const seats = hasEnded(game.status) ? fitting(game, wanted) : wanted
    if (from === undefined && seats.length < wanted.length) {
      return refused('game-too-long', { params: { rolls: ROLLS_IN_FILE } })
    }
    const turns: StoredRaceTurn[] = []
    for (let at = 0; hasEnded(game.status) && at < game.race.rolls; at += ROWS_A_READ) {
      turns.push(...(await readTurns(prisma, game.id!, seats, at, at + ROWS_A_READ)))
      await yieldToOthers()
    }
    return replyOf(raceFileOf(game, turns, seats))
  }

  async #answersOf({ id, version, seats }: RaceGame): Promise<readonly StoredAnswer[]> {
    const known = this.#answers.get(seats)
    const { version: from, list: earlier } =
      known && known.version <= version ? known : { version: 0, list: [] }
    const list = [...earlier]
    for (let after = from; after < version; after += ROWS_A_READ) {
      const until = Math.min(after + ROWS_A_READ, version)
      list.push(...(await readAnswers(this.#deps.prisma, id!, after, until)))
      await yieldToOthers()
    }
    this.#answers.set(seats, { version, list })
    return list
  }
}

function fitting({ race }: RaceGame, seats: readonly number[]): number[] {
  let rolls = 0
  return seats.filter((seat) => {
    rolls += race.racers[seat]!.rolls
    return rolls <= ROLLS_IN_FILE
  })
}
