import { randomInt } from 'node:crypto'
import { ok, unwrap } from '@ladders/engine'
import { createSecret } from '@ladders/fair-dice'
import { CODE_ALPHABET, CODE_LENGTH } from './contract/code.ts'
import { GAME_LIMITS, type GameInfo, hasEnded } from './contract/game.ts'
import type { CreateInput } from './contract/inputs.ts'
import { erase, transfer } from './decisions/moderation.ts'
import {
  create,
  DEFAULT_OPTIONS,
  firstSeats,
  linkRematch,
  type Plan,
  rematchOf,
  withOptions,
} from './decisions/opening.ts'
import { UNCHANGED } from './decisions/step.ts'
import { digest } from './digest.ts'
import type { Player } from './doorway.ts'
import type { Parts } from './parts.ts'
import { type Answer, refused } from './refusals.ts'
import { Batcher } from './store/batcher.ts'
import { readStandings, type StandingRequest } from './store/lookups.ts'
import { infoOf, seatOf, type Table } from './table.ts'

/** The two ways in which a game comes to be. */
export interface Creation {
  create(player: Player, input: CreateInput): Promise<Answer<GameInfo>>
  /** The game that follows one that is over. Everyone who asks gets the same one. */
  rematch(player: Player, code: string): Promise<Answer<GameInfo>>
}

export function createCreation(parts: Parts): Creation {
  const { prisma, doorway, playability, chooseSetup } = parts
  const { rooms, clock } = parts.live
  const standings = new Batcher((requests: StandingRequest[]) => readStandings(prisma, requests))
  const lastRequests = new Map<string, Promise<unknown>>()

  /** One person's requests take turns, or many at once would all pass the limits. */
  async function inTurn<Value>(userId: string, work: () => Promise<Value>): Promise<Value> {
    const request = (lastRequests.get(userId) ?? Promise.resolve()).then(work, work)
    lastRequests.set(userId, request)
    try {
      return await request
    } finally {
      if (lastRequests.get(userId) === request) lastRequests.delete(userId)
    }
  }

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
    const setup = await chooseSetup(input)
    if (!setup.ok) return setup
    const seats = firstSeats(userId, input.seats, clock.now())
    if (!seats.ok) return seats
    const options = withOptions(DEFAULT_OPTIONS, input.options)
    const start = input.start ?? false
    const plan = { hostId: userId, setup: setup.value, seats: seats.value, options, start }
    const playable = await playability.checkGame(plan, userId)
    return playable.ok ? ok(plan) : playable
  }

  /** With fewer players the set-up may no longer do, and then the host gets a lobby to mend it in. */
  async function rematchPlanOf(userId: string, last: Table) {
    const plan = rematchOf(last, userId, clock.now())
    return ok({ ...plan, start: plan.start && (await playability.checkGame(plan, userId)).ok })
  }

  /** Whoever was erased or signed up while their seat was being copied must not linger in the copy. */
  async function carryOver(copied: Table, current: Table, rematch: string): Promise<void> {
    for (const [at, { userId: was }] of copied.seats.entries()) {
      const now = current.seats[at]!.userId
      if (was !== null && was !== now) {
        await rooms.get(rematch).change(now === null ? erase(was) : transfer(was, now))
      }
    }
  }

  return {
    async create({ userId }, input) {
      const requestKey = digest(`${userId} ${input.requestId}`)
      const game = await inTurn(userId, () =>
        createOnce(userId, requestKey, () => planOf(userId, input)),
      )
      return game.ok ? ok(infoOf(game.value, userId)) : game
    },

    async rematch(player, code) {
      const { userId } = player
      const last = await doorway.change(player, code, 'rematch', (table) => {
        if (!seatOf(table, userId)) return refused('not-seated')
        return hasEnded(table.status) ? UNCHANGED : refused('game-not-over')
      })
      if (!last.ok) return last
      const plan = () => rematchPlanOf(userId, last.value.table)
      const game = await inTurn(userId, () => createOnce(userId, digest(code), plan))
      if (!game.ok) return game
      const linked = unwrap(await rooms.get(code).change(linkRematch(game.value.code)))
      await carryOver(last.value.table, linked.table, game.value.code)
      return ok(infoOf(game.value, userId))
    },
  }
}

function randomCode(): string {
  const letter = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]
  return Array.from({ length: CODE_LENGTH }, letter).join('')
}
