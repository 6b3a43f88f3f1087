import { randomInt } from 'node:crypto'
import { ok, unwrap } from '@ladders/engine'
import { createSecret } from '@ladders/fair-dice'
import { CODE_ALPHABET, CODE_LENGTH, GAME_LIMITS, type GameInfo, hasEnded } from '@ladders/protocol'
import {
  acceptRematch,
  type ChangeStep,
  type CommandResult,
  create,
  DEFAULT_OPTIONS,
  digest,
  type FullGame,
  firstSeats,
  isAgreed,
  linkRematch,
  type NewGame,
  offerRematch,
  seatOf,
  started,
  UNCHANGED,
  withOptions,
} from '@ladders/protocol/commands'
import { namesIn } from '@ladders/text/names-in'
import { Batcher } from '../database/batcher.ts'
import { Queues } from '../requests/concurrency.ts'
import { isAbusive } from './abusive-names.ts'
import type { Player } from './access.ts'
import { checkAndPayForStart, type Dependencies } from './dependencies.ts'
import type { CreateInput } from './inputs.ts'
import { withQuestions } from './questions.ts'
import { type Reply, refused, replyOf } from './refusals.ts'
import { type GameCounts, type GameCountsRequest, readGameCounts } from './store/lookups.ts'

/** The two ways in which a game comes to be. */
export interface Creation {
  create(player: Player, input: CreateInput): Promise<Reply<GameInfo>>
  /** Offers a rematch of a game that is over, or accepts the offer that stands. */
  rematch(player: Player, code: string): Promise<Reply<GameInfo>>
}

export function createCreation(deps: Dependencies): Creation {
  const { prisma, access, playability, chooseSetup } = deps
  const { rooms, clock, infoOf } = deps.live
  const gameCounts = new Batcher((requests: GameCountsRequest[]) =>
    readGameCounts(prisma, requests),
  )
  /** One person's requests take turns, or many at once would all pass the limits. */
  const queues = new Queues()

  function createOnce(
    userId: string,
    requestKey: string,
    makePlan: () => Promise<Reply<Omit<NewGame, 'requestKey'>>>,
  ): Promise<Reply<FullGame>> {
    return createGameOnce(deps, userId, {
      count: () => gameCounts.add({ userId, requestKey }),
      find: (code) => access.current(null, code),
      makePlan,
      open(plan, code, secret, now) {
        // The plan may have waited long for its check, which is no part of the host's grace.
        const seats = plan.seats.map((seat) => ({ ...seat, presenceAt: now }))
        return create({ ...plan, seats, requestKey }, code, secret, now)
      },
    })
  }

  async function planOf(
    player: Player,
    input: CreateInput,
  ): Promise<Reply<Omit<NewGame, 'requestKey'>>> {
    const { userId } = player
    const chosen = await chooseSetup(userId, input)
    if (!chosen.ok) return chosen
    const setup = await withQuestions(deps, player, chosen.value, input.questions)
    if (!setup.ok) return setup
    const seats = firstSeats(userId, input.seats, clock.now(), {
      isAbusive,
      madeUp: namesIn(input.language),
    })
    if (!seats.ok) return replyOf(seats)
    const options = withOptions(DEFAULT_OPTIONS, input.options)
    const start = input.start ?? false
    const plan = { hostId: userId, ...setup.value, seats: seats.value, options, start }
    const playable = await (start
      ? checkAndPayForStart(deps, plan, userId)
      : playability.checkGame(plan, userId))
    return playable.ok ? ok({ ...plan, expectedRolls: playable.value }) : playable
  }

  /** With fewer players the set-up may no longer do, and then the host gets a lobby to mend it in. */
  async function rematchPlanOf(userId: string, last: FullGame) {
    const plan = offerRematch(last, userId, clock.now())
    const rolls = plan.start ? await checkAndPayForStart(deps, plan, userId) : null
    return ok(rolls?.ok ? { ...plan, expectedRolls: rolls.value } : { ...plan, start: false })
  }

  /** The rematch that stands, or else a new one. One that expired was withdrawn. */
  async function standingRematch(userId: string, last: FullGame): Promise<Reply<FullGame>> {
    const { code, rematch } = last
    const earlier = rematch === null ? null : await access.current(null, rematch)
    if (earlier?.ok && earlier.value.status !== 'expired') return earlier
    const requestKey = digest(code + (rematch ?? ''))
    const found = await createOnce(userId, requestKey, () => rematchPlanOf(userId, last))
    if (found.ok) unwrap(await rooms.get(code).change(linkRematch(found.value.code, rematch)))
    return found
  }

  async function startIfAgreed(userId: string, last: FullGame, seen: FullGame): Promise<FullGame> {
    const isDue = (game: FullGame) =>
      game.status === 'lobby' && game.seats.length === seen.seats.length && isAgreed(last, game)
    const rolls = isDue(seen) ? await checkAndPayForStart(deps, seen, userId) : null
    if (!rolls?.ok) return seen
    const outcome = await rooms
      .get(seen.code)
      .change((game, now) => (isDue(game) ? started(game, now, rolls.value) : UNCHANGED))
    return unwrap(outcome).game
  }

  return {
    async create(player, input) {
      const { userId } = player
      const requestKey = digest(`${userId} ${input.requestId}`)
      const found = await queues.run(userId, () =>
        createOnce(userId, requestKey, () => planOf(player, input)),
      )
      return found.ok ? ok(infoOf(found.value, userId)) : found
    },

    async rematch(player, code) {
      const { userId } = player
      const ended = await access.change(player, code, 'rematch', (game) => {
        if (!seatOf(game, userId)) return refused('not-seated')
        return hasEnded(game.status) ? UNCHANGED : refused('game-not-over')
      })
      if (!ended.ok) return ended
      const last = ended.value.game
      const next = await queues.run(userId, () => standingRematch(userId, last))
      if (!next.ok) return next
      const accepted = await rooms.get(next.value.code).change(acceptRematch(last, userId))
      if (!accepted.ok) return accepted
      return ok(infoOf(await startIfAgreed(userId, last, accepted.value.game), userId))
    },
  }
}

/** What differs between making a table and making a race. */
interface GameMaker<Plan> {
  count(): Promise<GameCounts>
  find(code: string): Promise<Reply<FullGame>>
  makePlan(): Promise<Reply<Plan>>
  open(plan: Plan, code: string, secret: string, now: number): CommandResult<ChangeStep>
}

/** Makes a game within a person's limits, or finds the one that the same request has made. */
export async function createGameOnce<Plan extends Pick<FullGame, 'setup'>>(
  { live, allowance }: Dependencies,
  userId: string,
  maker: GameMaker<Plan>,
): Promise<Reply<FullGame>> {
  const { existing, active, today } = await maker.count()
  if (existing) return maker.find(existing)
  if (active >= GAME_LIMITS.activeGames || today >= GAME_LIMITS.gamesADay) {
    const params = { active: GAME_LIMITS.activeGames, daily: GAME_LIMITS.gamesADay }
    return refused('too-many-games', { params })
  }
  const plan = await maker.makePlan()
  if (!plan.ok) return plan
  const paid = await allowance.forGameBoard(userId, plan.value.setup.boardJson)
  if (!paid.ok) return paid
  try {
    for (;;) {
      const step = maker.open(plan.value, randomCode(CODE_LENGTH), createSecret(), live.clock.now())
      if (!step.ok) return replyOf(step)
      const game = await live.rooms.get(step.value.game.code).open(step.value)
      if (game) return ok(game)
    }
  } catch (error) {
    // The same request may have got in first, from another player or by another server.
    const { existing: winner } = await maker.count()
    if (winner) return maker.find(winner)
    throw error
  }
}

export function randomCode(length: number): string {
  const letter = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]
  return Array.from({ length }, letter).join('')
}
