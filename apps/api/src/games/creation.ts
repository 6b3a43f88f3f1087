import { randomInt } from 'node:crypto'
import { ok, unwrap } from '@ladders/engine'
import { createSecret } from '@ladders/fair-dice'
import { Queues } from '../limits/queues.ts'
import { CODE_ALPHABET, CODE_LENGTH } from './contract/code.ts'
import { GAME_LIMITS, type GameInfo, hasEnded } from './contract/game.ts'
import type { CreateInput } from './contract/inputs.ts'
import {
  create,
  DEFAULT_OPTIONS,
  firstSeats,
  type Plan,
  started,
  withOptions,
} from './decisions/opening.ts'
import { acceptRematch, isAgreed, linkRematch, offerRematch } from './decisions/rematch.ts'
import { UNCHANGED } from './decisions/step.ts'
import { digest } from './digest.ts'
import type { Player } from './doorway.ts'
import { clearToStart, type Parts } from './parts.ts'
import { type Answer, refused } from './refusals.ts'
import { Batcher } from './store/batcher.ts'
import { readStandings, type StandingRequest } from './store/lookups.ts'
import { seatOf, type Table } from './table.ts'

/** The two ways in which a game comes to be. */
export interface Creation {
  create(player: Player, input: CreateInput): Promise<Answer<GameInfo>>
  /** Offers a rematch of a game that is over, or accepts the offer that stands. */
  rematch(player: Player, code: string): Promise<Answer<GameInfo>>
}

export function createCreation(parts: Parts): Creation {
  const { prisma, doorway, playability, allowance, chooseSetup } = parts
  const { rooms, clock, infoOf } = parts.live
  const standings = new Batcher((requests: StandingRequest[]) => readStandings(prisma, requests))
  /** One person's requests take turns, or many at once would all pass the limits. */
  const queues = new Queues()

  async function store(plan: Plan): Promise<Answer<Table>> {
    const step = create(plan, randomCode(), createSecret(), clock.now())
    if (!step.ok) return step
    const table = await rooms.get(step.value.table.code).open(step.value)
    return table ? ok(table) : store(plan)
  }

  async function createOnce(
    userId: string,
    requestKey: string,
    makePlan: () => Promise<Answer<Omit<Plan, 'requestKey'>>>,
  ): Promise<Answer<Table>> {
    const { existing, active, today } = await standings.add({ userId, requestKey })
    if (existing) return doorway.current(null, existing)
    if (active >= GAME_LIMITS.activeGames || today >= GAME_LIMITS.gamesADay) {
      return refused('too-many-games')
    }
    const plan = await makePlan()
    if (!plan.ok) return plan
    const room = await allowance.forGameBoard(userId, plan.value.setup.boardJson)
    if (!room.ok) return room
    try {
      return await store({ ...plan.value, requestKey })
    } catch (error) {
      // The same request may have got in first, from another player or by another server.
      const { existing: winner } = await standings.add({ userId, requestKey })
      if (winner) return doorway.current(null, winner)
      throw error
    }
  }

  async function planOf(userId: string, input: CreateInput) {
    const setup = await chooseSetup(userId, input)
    if (!setup.ok) return setup
    const seats = firstSeats(userId, input.seats, clock.now())
    if (!seats.ok) return seats
    const options = withOptions(DEFAULT_OPTIONS, input.options)
    const start = input.start ?? false
    const plan = { hostId: userId, ...setup.value, seats: seats.value, options, start }
    const playable = await (start
      ? clearToStart(parts, plan, userId)
      : playability.checkGame(plan, userId))
    return playable.ok ? ok(plan) : playable
  }

  /** With fewer players the set-up may no longer do, and then the host gets a lobby to mend it in. */
  async function rematchPlanOf(userId: string, last: Table) {
    const plan = offerRematch(last, userId, clock.now())
    return ok({ ...plan, start: plan.start && (await clearToStart(parts, plan, userId)).ok })
  }

  /** The rematch that stands, or else a new one. One that expired was withdrawn. */
  async function standingRematch(userId: string, last: Table): Promise<Answer<Table>> {
    const { code, rematch } = last
    const earlier = rematch === null ? null : await doorway.current(null, rematch)
    if (earlier?.ok && earlier.value.status !== 'expired') return earlier
    const requestKey = digest(code + (rematch ?? ''))
    const game = await createOnce(userId, requestKey, () => rematchPlanOf(userId, last))
    if (game.ok) unwrap(await rooms.get(code).change(linkRematch(game.value.code, rematch)))
    return game
  }

  async function startIfAgreed(userId: string, last: Table, seen: Table): Promise<Table> {
    const isDue = (table: Table) =>
      table.status === 'lobby' && table.seats.length === seen.seats.length && isAgreed(last, table)
    if (!isDue(seen) || !(await clearToStart(parts, seen, userId)).ok) return seen
    const outcome = await rooms
      .get(seen.code)
      .change((table, now) => (isDue(table) ? started(table, now) : UNCHANGED))
    return unwrap(outcome).table
  }

  return {
    async create({ userId }, input) {
      const requestKey = digest(`${userId} ${input.requestId}`)
      const game = await queues.run(userId, () =>
        createOnce(userId, requestKey, () => planOf(userId, input)),
      )
      return game.ok ? ok(infoOf(game.value, userId)) : game
    },

    async rematch(player, code) {
      const { userId } = player
      const ended = await doorway.change(player, code, 'rematch', (table) => {
        if (!seatOf(table, userId)) return refused('not-seated')
        return hasEnded(table.status) ? UNCHANGED : refused('game-not-over')
      })
      if (!ended.ok) return ended
      const last = ended.value.table
      const next = await queues.run(userId, () => standingRematch(userId, last))
      if (!next.ok) return next
      const accepted = await rooms.get(next.value.code).change(acceptRematch(last, userId))
      if (!accepted.ok) return accepted
      return ok(infoOf(await startIfAgreed(userId, last, accepted.value.table), userId))
    },
  }
}

function randomCode(): string {
  const letter = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]
  return Array.from({ length: CODE_LENGTH }, letter).join('')
}
