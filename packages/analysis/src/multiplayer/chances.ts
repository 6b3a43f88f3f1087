import { type GameState, ok, type Refusal, type Result, refuse, unwrap } from '@ladders/engine'
import { Budget, EXTRA_SHARE } from '../budget.ts'
import { type Calculations, type CannotAnalyze, startCalculations } from '../calculations.ts'
import { derive, type Figure, type NoFigure } from '../figure.ts'
import { rollClock, turnClock } from '../length/clocks.ts'
import { Countdown } from '../length/countdown.ts'
import type { Interval, Sampling } from '../length/intervals.ts'
import { type AnalysisOptions, type BoardInput, isState, type RulesInput } from '../options.ts'
import { tokensInteract } from '../playable/endless.ts'
import { hasChoices, MOST_MISSED, stateAt, type TokenChain } from '../token/chain.ts'
import { listMarked, markLeadingTo } from '../token/graph.ts'
import { rollsAreTurns } from '../token/means.ts'
import { solveDuel } from './duel.ts'
import { endingChain } from './game.ts'
import { type Runner, race } from './race.ts'
import { type Position, sampleOutcome } from './sampled.ts'
import { solveToWin } from './to-win/solve.ts'
import { chanceAgainst } from './to-win/values.ts'

/** Enough for a chance within 1.6 points, in a few milliseconds. */
const GAMES = 4000
/** The most chances of still playing that are kept, over all states and rounds. */
const MOST_KEPT = 8_000_000
const NEGLIGIBLE = 1e-13

/** Each player's chance to win. */
export interface Chances {
  /** By seat. They sum to 1. */
  readonly bySeat: readonly number[]
  /** `null` if exact; otherwise each chance's interval. */
  readonly simulated: (Sampling & { readonly bySeat: readonly Interval[] }) | null
  /** Present if there are choices: two play to win where that value is known, and otherwise all follow best play. */
  readonly play?: 'toWin' | 'best'
}

/** A state that is not from a game with this board, these rules and this many players. */
export type ForeignState = Refusal<'foreign-state'>

/** The chances in any state of one game. */
export type ChancesAt = (state: GameState) => Result<Chances, ForeignState | NoFigure>

/** Exact chances in a position, or `null` if they cannot be had. */
type ExactChances = (position: Position) => number[] | null

/** Does a game's heavy work once, so that each state's chances are then cheap. */
export function prepareChances(
  board: BoardInput,
  rules: RulesInput,
  options: Omit<AnalysisOptions, 'from'> = {},
): Result<ChancesAt, CannotAnalyze | NoFigure> {
  const begun = startCalculations(board, rules, options)
  if (!begun.ok) return begun
  const calculations = begun.value
  const { players, budget } = calculations
  return derive(endingChain(calculations), (chain) => {
    // No game gets to these states, but a caller may ask about them.
    const risky = unwrap(calculations.stuck())?.slice() ?? new Uint8Array(chain.states)
    if (risky.includes(1)) markLeadingTo(chain, risky)
    const toWin = players === 2 ? solveToWin(calculations) : null
    const prepareExact = () =>
      tokensInteract(chain, players)
        ? duelChances(calculations, chain)
        : raceChances(calculations, chain, risky)
    let exact = toWin?.ok ? undefined : prepareExact()
    const play = hasChoices(unwrap(calculations.moves)) && { play: 'best' as const }

    return ok<ChancesAt>((state) => {
      const position = isState(state) && readPosition(chain, state, players)
      if (!position) {
        const message = `That is not a state of a game of ${players} on this board, under these rules.`
        return refuse({ code: 'foreign-state', message })
      }
      const [winner] = state.finishOrder
      if (winner !== undefined) {
        return ok({
          bySeat: state.squares.map((_, seat) => Number(seat === winner)),
          simulated: null,
        })
      }
      const stranded = state.squares.find((_, seat) => risky[position.states[seat]!] === 1)
      if (stranded !== undefined) {
        return refuse({
          code: 'trap',
          reason: 'token-trapped',
          message: `A token on ${stranded} may never finish.`,
          params: { square: stranded },
        })
      }
      const first = toWin?.ok ? chanceAgainst(toWin.value, state, 0, 1) : null
      if (first !== null) return ok({ bySeat: [first, 1 - first], simulated: null, play: 'toWin' })
      exact ??= prepareExact()
      const bySeat = exact(position)
      const chances = bySeat
        ? ok({ bySeat, simulated: null })
        : sampleChances(chain, position, budget)
      return derive(chances, (found) => ok({ ...found, ...play }))
    })
  })
}

function readPosition(chain: TokenChain, state: GameState, players: number): Position | null {
  const { squares, turnsToMiss, memory, finishOrder } = state
  const seat = state.seat ?? finishOrder[0] ?? -1
  const states = squares.map((square, owner) => stateAt(chain, square, owner === seat ? memory : 0))
  const fits =
    states.length === players &&
    turnsToMiss.length === players &&
    turnsToMiss.every((turns) => Number.isInteger(turns) && turns >= 0 && turns <= MOST_MISSED) &&
    turnsToMiss[seat] === 0 &&
    !states.includes(-1) &&
    states.includes(chain.goal) === finishOrder.length > 0
  return fits ? { seat, states, turnsToMiss } : null
}

function duelChances({ players, budget }: Calculations, chain: TokenChain): ExactChances {
  const duel = players === 2 ? solveDuel(chain, 0, new Budget(budget)) : null
  return ({ seat, states, turnsToMiss }) => {
    const chance = duel?.chance(states[seat]!, states[1 - seat]!, turnsToMiss[1 - seat]!) ?? null
    if (chance === null) return null
    return seat === 0 ? [chance, 1 - chance] : [1 - chance, chance]
  }
}

function raceChances({ budget }: Calculations, chain: TokenChain, risky: Uint8Array): ExactChances {
  const states = listMarked(risky.map((mark, state) => Number(mark === 0 && state !== chain.goal)))
  const clock = rollsAreTurns(chain)
    ? ok(rollClock(chain, states))
    : turnClock(chain, states, new Budget(budget))
  if (!clock.ok) return () => null
  // By round, then state: the chance of still playing.
  const kept: Float64Array[] = []
  const affordable = Math.min(budget, (clock.value.steps * MOST_KEPT) / chain.states)
  const byTurn = new Countdown(clock.value, 0, new Budget(affordable), ({ alive }) => {
    kept.push(alive.slice())
  })

  function runner(state: number, delay: number): Runner {
    function alive(round: number): number {
      const tick = round - delay
      if (tick <= 0) return 1
      if (tick <= byTurn.settledAt) return kept[tick - 1]![state]!
      return kept[byTurn.settledAt - 1]![state]! * byTurn.fade(tick)
    }
    function finish(round: number): number {
      if (round - delay > byTurn.settledAt) return alive(round) * Math.expm1(byTurn.decay)
      return Math.max(0, alive(round - 1) - alive(round))
    }
    return { alive, finish, rolls: () => 0 }
  }

  return ({ seat, states: tokens, turnsToMiss }) => {
    const players = tokens.length
    const order = tokens.map((_, place) => (seat + place) % players)
    const runners = order.map((owner) => runner(tokens[owner]!, turnsToMiss[owner]!))
    const result = race(runners, byTurn, Math.max(...turnsToMiss), NEGLIGIBLE)
    if (!result.ok) return null
    return tokens.map((_, owner) => Math.min(1, result.value.wins[order.indexOf(owner)]!))
  }
}

function sampleChances(chain: TokenChain, position: Position, budget: number): Figure<Chances> {
  const sample = sampleOutcome(
    chain,
    { start: position, games: GAMES, playOn: false },
    new Budget(budget / EXTRA_SHARE),
  )
  return derive(sample, ({ wins, games, confidence, winIntervals }) =>
    ok({ bySeat: wins, simulated: { games, confidence, bySeat: winIntervals } }),
  )
}
