import type { Board } from './board.ts'
import type { BoardJson } from './board-json.ts'
import type { Dice } from './dice.ts'
import type { HouseRules } from './house-rules.ts'
import { Listeners } from './listeners.ts'
import { drawnFrom, type RandomSource } from './random.ts'
import { checkTurn, type InvalidRoll, playTurn, type TurnRefusal } from './referee.ts'
import type { Replay, StoredTurn } from './replay.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import { houseRulesOf, type Rules } from './rules.ts'
import type { GameState } from './state.ts'
import type { Turn } from './turn.ts'

/** A game as plain JSON, from which `restoreGame` goes on. It holds no seed, so foretells no roll. */
export interface SavedGame {
  readonly version: 1
  readonly board: BoardJson
  /** `'custom'` if they hold a strategy of your own, which JSON cannot. */
  readonly rules: HouseRules | 'custom'
  readonly players: readonly string[]
  readonly turns: readonly StoredTurn[]
  /** How far a source from `seededRandom` had got. */
  readonly drawn?: number | undefined
}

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
  constructor(
    board: Board,
    rules: Rules,
    players: readonly string[],
    dice: Dice,
    random: RandomSource,
    history: Replay,
  ) {
    this.board = board
    this.rules = rules
    this.players = Object.freeze([...players])
    this.#dice = dice
    this.#random = random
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
        return refuse({ code: 'endless-game', message, params: { rolls: maxRolls } })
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

  /** Saves the game. `JSON.stringify` calls this. */
  toJSON(): SavedGame {
    return {
      version: 1,
      board: this.board.toJSON(),
      rules: houseRulesOf.get(this.rules) ?? 'custom',
      players: this.players,
      turns: this.turns.map(({ seat, faces, from, landed, to }) => ({
        seat,
        faces,
        from,
        landed,
        to,
      })),
      drawn: drawnFrom(this.#random),
    }
  }

  get #now(): GameState {
    return this.#history.states.at(-1)!
  }
}

/** Turns and states hold lists of numbers or of a board's frozen jumps, so two levels are all. */
function freeze<Value extends Turn | GameState>(value: Value): Value {
  if (Object.isFrozen(value)) return value
  for (const key in value) Object.freeze(value[key])
  return Object.freeze(value)
}
