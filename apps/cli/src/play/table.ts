import {
  beginTurn,
  createGame,
  type Decided,
  type DecidedRoll,
  decide,
  type GameState,
  MIN_PLAYERS,
  type Played,
  playTurn,
  type RandomSource,
  seededRandom,
  startState,
  type Turn,
  type Undecided,
  unwrap,
} from '@ladders/engine'
import { type TurnContext, english as text } from '@ladders/text'
import { count } from '../numbers.ts'
import type { Setting } from '../setting.ts'
import { writeRoll } from './script.ts'
import type { Seat } from './seats.ts'

const MAX_ROLLS = 1_000_000

/** How a game starts. */
export interface Start {
  /** Every token's square. */
  readonly from: number
  /** One token plays, as in the figures for one player. */
  readonly alone?: boolean
}

/** A game in play. Unlike the engine's `Game` it keeps no past state, since games may be very long. */
export class Table {
  readonly setting: Setting
  readonly seats: readonly Seat[]
  readonly context: TurnContext
  readonly turns: Turn[] = []
  state: GameState
  readonly #random: RandomSource

  constructor(setting: Setting, seats: readonly Seat[], seed: string, { from, alone }: Start) {
    const { board, rules, house } = setting
    const players = seats.map(({ name }) => name)
    this.setting = setting
    this.seats = seats
    this.context = { board, rules: house, names: players }
    this.#random = seededRandom(seed)
    if (!Number.isInteger(from) || from < 0 || from > board.size || from === board.goal) {
      throw new Error(`--from must be a square from 0 to ${board.size}, and not the goal.`)
    }
    // A `Game` checks the names, and that there are enough for a contest.
    const start = alone
      ? unwrap(startState(MIN_PLAYERS))
      : unwrap(createGame({ board, rules, players, random: this.#random })).state
    this.state = { ...start, squares: seats.map(() => from), turnsToMiss: seats.map(() => 0) }
  }

  roll(): void {
    if (this.turns.length >= MAX_ROLLS) {
      throw new Error(`The game had not ended after ${count(MAX_ROLLS, 'roll')}.`)
    }
    const { board, rules } = this.setting
    this.#record(unwrap(beginTurn(board, rules, this.state, rules.dice.roll(this.#random))))
  }

  decide(decided: Decided): void {
    const { board, rules } = this.setting
    this.#record(unwrap(decide(board, rules, this.state, decided)))
  }

  /** Plays a scripted roll. With `mayWait`, a step or an answer that it lacks is left open. */
  follow(roll: DecidedRoll, mayWait: boolean): void {
    const { board, rules } = this.setting
    const played = playTurn(board, rules, this.state, roll)
    if (played.ok) {
      this.#record(played.value)
      return
    }
    const { reason, params } = played.error
    const isUndecided = reason === 'needs-step' || reason === 'needs-answer'
    if (mayWait && isUndecided && roll.right === undefined) {
      this.#record(unwrap(beginTurn(board, rules, this.state, roll.faces)))
      if (roll.step !== undefined && this.state.decision?.kind === 'choice') this.decide(roll)
      return
    }
    const ways =
      reason === 'needs-step'
        ? (params!.choices as number[]).map((step) => writeRoll({ ...roll, step }))
        : [true, false].map((right) => writeRoll({ ...roll, right }))
    const advice = isUndecided ? ` Write ${ways.join(' or ')}.` : ''
    throw new Error(
      `Roll ${this.turns.length + 1}, ${writeRoll(roll)}, cannot be played. ${text.fault(played.error)}${advice}`,
    )
  }

  /** The game so far as `--rolls` takes it, with any roll that waits for a decision. */
  toScript(): string {
    const { decision } = this.state
    const step =
      decision?.kind === 'question' && this.setting.rules.choice ? decision.options[0]!.step : null
    return [...this.turns, ...(decision ? [{ faces: decision.faces, step }] : [])]
      .map(writeRoll)
      .join(',')
  }

  #record({ state, turn }: Played | Undecided): void {
    this.state = state
    if (turn) this.turns.push(turn)
  }
}
