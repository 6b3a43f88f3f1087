import type { Board } from './board.ts'
import type { Dice } from './dice.ts'
import { show } from './input.ts'
import { Listeners } from './listeners.ts'
import type { RandomSource } from './random.ts'
import { checkTurn, type InvalidRoll, playTurn, type TurnRefusal } from './referee.ts'
import { type Replay, type ReplayMismatch, replay, type StoredTurn } from './replay.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import { defaultRules, type Rules } from './rules.ts'
import type { GameState, InvalidPlayers } from './state.ts'
import type { Turn } from './turn.ts'

/** What {@link createGame} needs. The engine has no randomness of its own: give `random` or `dice`. */
export type GameOptions = {
  readonly board: Board
  readonly rules?: Rules
  /** Two to six distinct names, in the order of play. */
  readonly players: readonly string[]
  /** Stored turns to go on from. */
  readonly turns?: readonly StoredTurn[]
  /** What the dice draw on. */
  readonly random?: RandomSource
  /** Rolled in place of the rules' dice. */
  readonly dice?: Dice
} & ({ readonly random: RandomSource } | { readonly dice: Dice })

/** What listeners can hear. */
export interface GameEvents {
  turn: Turn
  /** The players by place, after the last turn. */
  end: readonly string[]
  /** The turn taken back. */
  undo: Turn
  /** What another listener threw. The game and the other listeners go on regardless. */
  listenerError: unknown
}

/** The game was still going after the most rolls allowed. */
export type EndlessGame = Refusal<'endless-game'>

const DEFAULT_MAX_ROLLS = 100_000

/** Dice, history and listeners around the pure referee. All that it hands out is frozen. */
export class Game {
  readonly board: Board
  readonly rules: Rules
  readonly players: readonly string[]
  readonly #dice: Dice
  readonly #random: RandomSource
  readonly #history: Replay
  readonly #listeners = new Listeners<GameEvents>()

  /** @internal */
  constructor(options: GameOptions, rules: Rules, history: Replay) {
    this.board = options.board
    this.rules = rules
    this.players = Object.freeze([...options.players])
    this.#dice = options.dice ?? rules.dice
    this.#random = options.random ?? missingRandom
    this.#history = history
  }

  /** The state now. */
  get state(): GameState {
    return this.stateAt(this.#history.turns.length)!
  }

  /** Every roll so far. */
  get turns(): readonly Turn[] {
    return this.#history.turns.map(freeze)
  }

  /** Who rolls next, or `null` when the game is over. */
  get player(): string | null {
    const { seat } = this.#now
    return seat === null ? null : this.players[seat]!
  }

  /** Those who have finished, the winner first. */
  get finishOrder(): readonly string[] {
    return Object.freeze(this.#now.finishOrder.map((seat) => this.players[seat]!))
  }

  /** The state after some number of rolls, if that many have been played. */
  stateAt(rolls: number): GameState | undefined {
    const state = this.#history.states[rolls]
    return state && freeze(state)
  }

  /** Adds a listener, and gives the function that removes it. */
  on<Name extends keyof GameEvents>(
    name: Name,
    listener: (event: GameEvents[Name]) => void,
  ): () => void {
    return this.#listeners.on(name, listener)
  }

  /** Rolls for a player, by default the one whose turn it is. A refusal leaves the dice untouched. */
  roll(player?: string): Result<Turn, TurnRefusal | InvalidRoll> {
    const now = this.#now
    const refusal = checkTurn(now, player === undefined ? now.seat : this.players.indexOf(player))
    if (refusal) return refuse(refusal)
    const played = playTurn(this.board, this.rules, now, this.#dice.roll(this.#random))
    if (!played.ok) return played

    const { state, turn } = played.value
    this.#history.states.push(state)
    this.#history.turns.push(freeze(turn))
    this.#listeners.queue('turn', turn)
    if (state.seat === null) this.#listeners.queue('end', this.finishOrder)
    this.#listeners.deliver()
    return ok(turn)
  }

  /** Rolls until the game is over, and gives the finish order. Stops after `maxRolls` (100,000). */
  playToEnd(
    maxRolls: number = DEFAULT_MAX_ROLLS,
  ): Result<readonly string[], EndlessGame | TurnRefusal | InvalidRoll> {
    for (let rolls = 0; this.#now.seat !== null; rolls++) {
      if (rolls >= maxRolls) {
        const message = `The game had not ended after ${maxRolls} rolls.`
        return refuse({ code: 'endless-game', message })
      }
      const rolled = this.roll()
      if (!rolled.ok) return rolled
    }
    return ok(this.finishOrder)
  }

  /** Takes back the last roll, if there is one, and gives it. The dice are not wound back. */
  undo(): Turn | undefined {
    const turn = this.#history.turns.pop()
    if (!turn) return undefined
    this.#history.states.pop()
    this.#listeners.queue('undo', freeze(turn))
    this.#listeners.deliver()
    return turn
  }

  get #now(): GameState {
    return this.#history.states.at(-1)!
  }
}

/** Starts a game, or goes on with one from its stored `turns`. */
export function createGame(options: GameOptions): Result<Game, InvalidPlayers | ReplayMismatch> {
  const { board, rules = defaultRules, players, turns = [] } = options
  const history = replay(board, rules, players.length, turns)
  if (!history.ok) return history
  for (const [seat, name] of players.entries()) {
    if (typeof name !== 'string' || name.trim() === '') {
      return refuse({ code: 'invalid-players', message: `Player ${seat + 1} has no name.` })
    }
    if (players.indexOf(name) < seat) {
      return refuse({ code: 'invalid-players', message: `Two players are called ${show(name)}.` })
    }
  }
  return ok(new Game(options, rules, history.value))
}

/** Turns and states hold lists of numbers or of a board's frozen jumps, so two levels are all. */
function freeze<Value extends Turn | GameState>(value: Value): Value {
  if (Object.isFrozen(value)) return value
  for (const key in value) Object.freeze(value[key])
  return Object.freeze(value)
}

function missingRandom(): never {
  throw new TypeError('These dice need a random source: pass `random` to createGame.')
}
