import { ok } from '@ladders/engine'
import type { RaceFile } from '@ladders/fair-dice'
import type { Command } from '@ladders/protocol/commands'
import {
  RACE_LIMITS,
  type RaceEvent,
  type RacePage,
  type RacePlan,
  type RaceReport,
  type RaceView,
  type SeatEvent,
  type SeatOffer,
} from '@ladders/protocol/race'
import * as race from '@ladders/protocol/race/commands'
import { namesIn } from '@ladders/text/names-in'
import { isAbusive } from '../games/abusive-names.ts'
import type { Player } from '../games/access.ts'
import { randomCode } from '../games/creation.ts'
import { type Dependencies, ROWS_BY_ASKING_ROLL } from '../games/dependencies.ts'
import { outlastingOutages } from '../games/live/feed.ts'
import type { Reply } from '../games/refusals.ts'
import { DamagedGameError } from '../games/store/history-reads.ts'
import type { Platform } from '../platform.ts'
import { RaceCreation } from './creation.ts'
import type { CreateInput, PlanInput } from './inputs.ts'
import { Reports } from './reports.ts'
import { eraseNamesInRows, listRaces, someNamedRaces } from './store.ts'
import { SuitedBoards } from './suited-boards.ts'

/** A pupil pays for a quick pupil's rolls on joining, so that no roll is refused for want of bytes. */
const PAID_ROLLS_A_MINUTE = 15

/** Class races. They are games, in the rooms and rows of any other, that show each person less. */
export class Races {
  readonly #deps: Dependencies
  readonly #reports: Reports
  readonly #creation: RaceCreation

  constructor(platform: Platform, deps: Dependencies) {
    const boards = new SuitedBoards()
    platform.onClose(() => boards.close())
    this.#deps = deps
    this.#reports = new Reports(deps)
    this.#creation = new RaceCreation(deps, boards, this.#reports)
  }

  plan(player: Player, input: PlanInput): Promise<Reply<RacePlan>> {
    return this.#creation.plan(player, input)
  }

  async create(player: Player, input: CreateInput): Promise<Reply<RaceView>> {
    return this.#viewOf(player, await this.#creation.create(player, input))
  }

  async racesOf(userId: string | undefined, cursor?: number | null): Promise<RacePage> {
    if (userId === undefined) return { races: [], nextCursor: null }
    return listRaces(this.#deps.prisma, userId, cursor ?? null)
  }

  async read(player: Player, code: string): Promise<Reply<RaceView>> {
    return this.#viewOf(player, await this.#deps.access.currentRace(player, code))
  }

  /** It opens with the whole view, so a subscriber who comes back has missed nothing. */
  async watch(
    player: Player,
    code: string,
    signal: AbortSignal | undefined,
  ): Promise<Reply<AsyncIterable<RaceEvent>>> {
    const { access, live } = this.#deps
    for (;;) {
      const found = await outlastingOutages(signal, () => access.currentRace(player, code))
      if (!found.ok) return found
      // An idle room may have been forgotten meanwhile.
      const subscribers = live.rooms.peek(code)?.raceSubscribers
      if (subscribers) return ok(subscribers.add(player.userId).until(signal))
    }
  }

  /** Makes a request, and gives the race as the caller then sees it. */
  async change(
    player: Player,
    code: string,
    request: string,
    command: Command,
  ): Promise<Reply<RaceView>> {
    const outcome = await this.#deps.access.changeRace(player, code, request, command)
    return this.#viewOf(player, outcome.ok ? ok(outcome.value.game) : outcome)
  }

  /** Makes a pupil's roll, choice or answer, or finds it made, and gives their seat as it stands. */
  async play(
    player: Player,
    code: string,
    request: string,
    command: Command,
  ): Promise<Reply<SeatEvent>> {
    const { access, live } = this.#deps
    const outcome = await access.changeRace(player, code, request, command, 'final')
    if (!outcome.ok) return outcome
    return ok(race.seatEvent(outcome.value.game, player.userId, live.clock.now())!)
  }

  async join(
    player: Player,
    code: string,
    name: string | undefined,
    language?: string,
  ): Promise<Reply<RaceView>> {
    const { access, allowance, live } = this.#deps
    const found = await access.currentRace(player, code)
    if (!found.ok) return found
    const join = race.join(player.userId, name, { isAbusive, madeUp: namesIn(language) })
    const tried = join(found.value, live.clock.now())
    if (tried.ok && tried.value) {
      const rolls = found.value.race.settings.minutes * PAID_ROLLS_A_MINUTE
      const paid = await allowance.forRolls(player.userId, rolls * (1 + ROWS_BY_ASKING_ROLL.rolls))
      if (!paid.ok) return paid
    }
    return this.change(player, code, 'join', join)
  }

  rename(player: Player, code: string, seatId: number, name: string): Promise<Reply<RaceView>> {
    const rename = race.rename(player.userId, seatId, name, { isAbusive })
    return this.change(player, code, 'rename', rename)
  }

  async offerSeat(player: Player, code: string, seatId: number): Promise<Reply<SeatOffer>> {
    const { access, live } = this.#deps
    const offer = race.offerSeat(player.userId, seatId, randomCode(RACE_LIMITS.moveCodeLength))
    const outcome = await access.changeRace(player, code, 'offerSeat', offer)
    return outcome.ok ? ok(race.offerOf(outcome.value.game, seatId, live.clock.now())!) : outcome
  }

  /** Each try counts as a guess before it is made, or many at once would all pass the limit. */
  async claimSeat(player: Player, code: string, token: string): Promise<Reply<RaceView>> {
    const claim = race.claimSeat(player.userId, token)
    return this.#deps.access.noteGuess(player) ?? this.change(player, code, 'claimSeat', claim)
  }

  async report(player: Player, code: string): Promise<Reply<RaceReport>> {
    const read = await this.#reports.read(player, code)
    return read.ok ? ok(read.value.report) : read
  }

  exportRace(player: Player, code: string, from?: number): Promise<Reply<RaceFile>> {
    return this.#reports.file(player, code, from)
  }

  /** Erases pupils' names and typed answers from the races that have had them long enough. */
  async eraseOldNames(signal?: AbortSignal): Promise<void> {
    const { prisma, live } = this.#deps
    for (;;) {
      const codes = await someNamedRaces(prisma, RACE_LIMITS.nameDays)
      let erased = 0
      for (const code of codes) {
        if (signal?.aborted) return
        try {
          const outcome = await live.rooms.get(code).change(race.eraseNames)
          if (outcome.ok) erased++
        } catch (error) {
          if (!(error instanceof DamagedGameError)) throw error
          await eraseNamesInRows(prisma, code)
          erased++
        }
      }
      if (erased === 0) return
    }
  }

  #viewOf({ userId }: Player, found: Reply<race.RaceGame>): Reply<RaceView> {
    if (!found.ok) return found
    const { rooms, clock } = this.#deps.live
    const game = found.value
    const connected = rooms.peek(game.code)?.raceSubscribers?.connected()
    return ok(race.raceViewOf(game, userId, clock.now(), connected))
  }
}
