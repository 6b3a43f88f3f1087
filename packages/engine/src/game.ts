import type { Played } from './apply-roll.ts'
import type { Board } from './board.ts'
import type { BoardJson } from './board-json.ts'
import { type InvalidRoll, refuseSecondRoll, refuseUndecided, type Undecided } from './decisions.ts'
import type { Dice } from './dice.ts'
import type { HouseRules } from './house-rules.ts'
import { Listeners } from './listeners.ts'
import { drawnFrom, type RandomSource } from './random.ts'
import { advance, beginTurn, checkTurn, decide, type TurnRefusal } from './referee.ts'
import type { Replay, StoredTurn } from './replay.ts'
import { ok, type Refusal, type Result, refuse, unwrap } from './result.ts'
import { houseRulesOf, type Rules } from './rules.ts'
import type { GameState } from './state.ts'
import type { Decided, DecidedRoll, Decision, Turn } from './turn.ts'

/** A game as plain JSON, from which `restoreGame` goes on. It holds no seed, so foretells no roll. */
export interface SavedGame {
  readonly version: 1
  readonly board: BoardJson
  /** `'custom'` if they hold a strategy of your own, which JSON cannot. */
  readonly rules: HouseRules | 'custom'
  readonly players: readonly string[]
  readonly turns: readonly StoredTurn[]
  /** The roll that waits for a decision, with its step if only the answer is left. */
  readonly open?: DecidedRoll | undefined
  /** How far a source from `seededRandom` had got. */
  readonly drawn?: number | undefined
}

/** What listeners can hear. */
export interface GameEvents {
  turn: Turn
  /** A roll waits for a choice or an answer. The listener may give it at once. */
  decision: Decision
  /** The players by place, after the last turn. */
  end: readonly string[]
  /** The turn taken back. */
  undo: Turn
  /** What another listener threw. The game and the other listeners go on regardless. */
  listenerError: unknown
}

/** The game was still going after the most rolls allowed. */
export type EndlessGame = Refusal<'endless-game'>

type Progress = Result<Turn | null, TurnRefusal | InvalidRoll>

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
  /** The history's last state, with the open decision if there is one. */
  #now: GameState

  /** @internal */
  constructor(
    board: Board,
    rules: Rules,
    players: readonly string[],
    dice: Dice,
    random: RandomSource,
    history: Replay,
    now: GameState,
  ) {
    this.board = board
    this.rules = rules
    this.players = Object.freeze([...players])
    this.#dice = dice
    this.#random = random
    this.#history = history
    this.#now = now
  }

  /** The state now. Its `decision` lists the options while a roll waits for one. */
  get state(): GameState {
    if (this.#now.decision) freezeDecision(this.#now.decision)
    return freeze(this.#now)
  }

  /** Every roll so far. */
  get turns(): readonly Turn[] {
    return this.#history.turns.map(freeze)
  }

  /** Who rolls or decides next, or `null` when the game is over. */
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

  /**
   * Rolls for a player, by default the one whose turn it is, and plays the roll. A refusal leaves the
   * dice untouched, except when the roll opens a decision that no listener settles: that stays open.
   */
  roll(player?: string): Result<Turn, TurnRefusal | InvalidRoll> {
    const { rolls } = this.#now
    const begun = this.beginTurn(player)
    if (!begun.ok) return begun
    const turn = begun.value ?? this.#history.turns[rolls]
    return turn ? ok(turn) : refuseUndecided(this.#now.decision)
  }

  /** Rolls, and gives the turn, or `null` if the roll left a decision open. */
  beginTurn(player?: string): Progress {
    const refusal = checkTurn(this.#now, this.#seatOf(player))
    if (refusal) return refuse(refusal)
    if (this.#now.decision) return refuseSecondRoll()
    return this.#record(
      advance(this.board, this.rules, this.#now, this.#now.seat, this.#dice.roll(this.#random)),
    )
  }

  /** Picks a step of the open choice, and gives the turn, or `null` if a question follows. */
  choose(step: number, player?: string): Progress {
    return this.#decide({ step }, player)
  }

  /** Says whether the open question was answered right, and gives the turn. */
  answer(right: boolean, player?: string): Result<Turn, TurnRefusal | InvalidRoll> {
    return this.#decide({ right }, player) as Result<Turn, TurnRefusal | InvalidRoll>
  }

  /**
   * Rolls until the game is over, and gives the finish order. Stops after `maxRolls` (100,000), or at
   * a decision that no listener settles.
   */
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

  /**
   * Takes back the last roll that was played, if there is one, and gives it. If it had a decision,
   * that is open again with the same faces. The dice are not wound back.
   */
  undo(): Turn | undefined {
    const turn = this.#history.turns.pop()
    if (!turn) return undefined
    this.#history.states.pop()
    const before = this.#history.states.at(-1)!
    const again = unwrap(beginTurn(this.board, this.rules, before, turn.faces))
    this.#now = again.turn ? before : again.state
    this.#listeners.queue('undo', freeze(turn))
    this.#listeners.deliver()
    return turn
  }

  /** Saves the game. `JSON.stringify` calls this. */
  toJSON(): SavedGame {
    const { decision } = this.#now
    return {
      version: 1,
      board: this.board.toJSON(),
      rules: houseRulesOf.get(this.rules) ?? 'custom',
      players: this.players,
      turns: this.turns.map(({ seat, faces, step, right, from, landed, to }) => ({
        seat,
        faces,
        ...(step !== undefined && { step }),
        ...(right !== undefined && { right }),
        from,
        landed,
        to,
      })),
      ...(decision && {
        open: {
          faces: decision.faces,
          step: decision.kind === 'question' ? decision.options[0]!.step : undefined,
        },
      }),
      drawn: drawnFrom(this.#random),
    }
  }

  #seatOf(player: string | undefined): number | null {
    return player === undefined ? this.#now.seat : this.players.indexOf(player)
  }

  #decide(decided: Decided, player: string | undefined): Progress {
    return this.#record(decide(this.board, this.rules, this.#now, decided, this.#seatOf(player)))
  }

  #record(result: Result<Played | Undecided, TurnRefusal | InvalidRoll>): Progress {
    if (!result.ok) return result
    const { state, turn } = result.value
    this.#now = state
    if (turn) {
      this.#history.states.push(state)
      this.#history.turns.push(turn)
      this.#listeners.queue('turn', freeze(turn))
    } else this.#listeners.queue('decision', freezeDecision(state.decision))
    if (state.seat === null) this.#listeners.queue('end', this.finishOrder)
    this.#listeners.deliver()
    return ok(turn)
  }
}

/** These hold lists of numbers, of a board's frozen jumps, or of options, which are frozen first. */
function freeze<Value extends Turn | GameState | Decision>(value: Value): Value {
  if (Object.isFrozen(value)) return value
  for (const key in value) Object.freeze(value[key])
  return Object.freeze(value)
}

function freezeDecision(decision: Decision): Decision {
  decision.options.forEach(freeze)
  return freeze(decision)
}
