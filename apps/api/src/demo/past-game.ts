import { stepFor } from '@ladders/analysis/choosers'
import { type RandomSource, randomBelow, randomFraction, unwrap } from '@ladders/engine'
import {
  BOT_LEVELS,
  type Change,
  hasEnded,
  pauseMs,
  type RefusedRequest,
  type RolledBy,
} from '@ladders/protocol'
import {
  addBot,
  type Command,
  contribute,
  create,
  DEFAULT_GAME_TIMINGS,
  DEFAULT_OPTIONS,
  deadlineOf,
  type FullDecisionRecord,
  type FullGame,
  firstSeats,
  isAttended,
  join,
  lapse,
  meetDeadline,
  nextChoice,
  nextTurn,
  reconnect,
  roll,
  type Setup,
  type Step,
  seatOf,
  start,
  stop,
  type TurnStep,
  wayToChoose,
} from '@ladders/protocol/commands'
import { replyOf } from '../games/refusals.ts'
import { type DemoPlayer, madeUpCode, madeUpSecret, pick } from './players.ts'
import { solutionOf } from './setups.ts'

/** A game played from its creation on, by the commands that the server itself makes. */
export interface PastGame {
  readonly game: FullGame
  readonly changes: readonly Change[]
  readonly turns: readonly Pick<TurnStep, 'turn' | 'record'>[]
  readonly decisions: readonly (FullDecisionRecord & { readonly seat: number })[]
  readonly refusals: readonly RefusedRequest[]
}

/** What a past game starts from. */
export interface PastGameOptions {
  readonly random: RandomSource
  readonly people: readonly DemoPlayer[]
  readonly setup: Setup
  readonly createdAt: number
  /** Nothing happens after this. */
  readonly until: number
}

const UNWATCHED = { timings: DEFAULT_GAME_TIMINGS, outageEnd: 0 }

export function playPastGame({
  random,
  people,
  setup,
  createdAt,
  until,
}: PastGameOptions): PastGame {
  const chance = (share: number) => randomFraction(random) < share
  const hex = () => madeUpSecret(random)
  const changes: Change[] = []
  const turns: PastGame['turns'][number][] = []
  const decisions: PastGame['decisions'][number][] = []
  const refusals: RefusedRequest[] = []
  const host = pick(random, people)
  let now = createdAt
  let game: FullGame

  function take(step: Step): void {
    game = step.game
    if ('turn' in step) turns.push({ turn: step.turn, record: step.record })
    else if ('decision' in step) decisions.push({ ...step.decision, seat: game.state!.seat! })
    else changes.push(step.change)
  }

  /** A refused join, such as one with a name that is taken, is simply not made. */
  function after(ms: number, command: Command): void {
    now += ms + randomBelow(random, ms + 1)
    const result = command(game, now)
    if (result.ok && result.value) take(result.value)
  }

  function open(): void {
    const code = madeUpCode(random)
    const seats = unwrap(replyOf(firstSeats(host.id, [{ name: host.name }], now)))
    const options = { ...DEFAULT_OPTIONS, clockSeconds: chance(0.2) ? 20 : null }
    const plan = { requestKey: code, hostId: host.id, setup, options, seats, start: false }
    take(unwrap(replyOf(create(plan, code, hex(), now))))
    const players = chance(0.85) ? 2 : 3 + randomBelow(random, chance(0.8) ? 2 : 4)
    while (game.seats.length < players) {
      const guest = pick(random, people)
      const bot = addBot(host.id, `${game.version}`, pick(random, BOT_LEVELS))
      after(9000, chance(0.35) ? bot : join(guest.id, guest.name))
    }
  }

  function rollOrChoose(): void {
    const seat = game.seats[game.state!.seat!]!
    const { clockSeconds } = game.options
    const dozes = clockSeconds !== null && isAttended(seat) && chance(0.04)
    const by: RolledBy = seat.bot ? 'bot' : dozes || !isAttended(seat) ? 'clock' : 'player'
    now += pauseMs(game.state!, game.lastTurn)
    if (dozes) now += clockSeconds * 1000
    else if (by === 'player') now += 300 + randomBelow(random, 2500)
    take(game.openRoll ? choice(by) : unwrap(replyOf(nextTurn(game, by, now))))
  }

  /** People choose well, greedily and carelessly by turns. */
  function choice(by: RolledBy): Step {
    const usual = wayToChoose(game)
    const way = by === 'player' && usual !== 'finishing' ? pick(random, BOT_LEVELS) : usual
    const step = stepFor({ setup, state: game.state!, way }, solutionOf(setup), random)
    return unwrap(replyOf(nextChoice(game, step, way === 'finishing' ? 'limit' : by, now)))
  }

  /** Someone taps out of turn, or drops out, or comes back. */
  function mishap(): void {
    const { userId, presence } = pick(random, game.seats)
    if (userId === null) return
    const asked = roll(userId, game.state!.rolls)(game, now)
    if (presence === 'away') after(500, reconnect(userId))
    else if (!asked.ok && chance(0.5)) {
      const [version, seatId] = [game.version, seatOf(game, userId)!.id]
      refusals.push({ version, request: 'roll', code: asked.error.code, seatId, at: ++now })
    } else if (chance(0.3)) after(DEFAULT_GAME_TIMINGS.graceMs, lapse(userId, now))
    if (game.status === 'paused') after(20_000, reconnect(userId))
  }

  function play(): void {
    after(5000, start(host.id))
    for (const { userId } of game.seats) if (userId) after(60, contribute(userId, hex()))
    const lastRoll = chance(0.07) ? 3 + randomBelow(random, 40) : Number.POSITIVE_INFINITY
    while (game.status === 'playing' && turns.length < lastRoll && now < until - 300_000) {
      if (chance(game.seats.some((seat) => seat.presence === 'away') ? 0.3 : 0.02)) mishap()
      rollOrChoose()
    }
    const isCutShort = game.status === 'playing' && turns.length === lastRoll
    if (isCutShort && setup.rules.choice) rollOrChoose()
    if (chance(0.04)) after(4000, stop)
  }

  open()
  if (chance(0.98)) play()
  now += DEFAULT_GAME_TIMINGS.graceMs
  for (const { userId } of game!.seats) if (userId) after(0, lapse(userId, now))
  const deadline = hasEnded(game!.status) ? null : deadlineOf(game!, UNWATCHED)
  if (deadline !== null && deadline < until) {
    now = deadline
    after(0, meetDeadline(UNWATCHED))
  }
  return { game: game!, changes, turns, decisions, refusals }
}
