// In a class race each seat plays a game for one, lap after lap, with dice of its own.
import {
  type Board,
  type BoardJson,
  type GameState,
  type HouseRules,
  parseRules,
  type Turn,
  unwrap,
} from '@ladders/engine'
import { concatBytes } from '@noble/hashes/utils.js'
import { type Roller, rollerFrom } from '../roller.ts'
import { hashJson } from '../setup.ts'

/** Everything on which a race's rolls depend. Who joins, and when, is no part of it. */
export interface RaceDiceInputs {
  readonly secret: string
  readonly setup: { readonly board: BoardJson; readonly rules: HouseRules }
}

/**
 * The dice of a race, by seat. A seat's roll n draws from the blocks
 * HMAC-SHA-256(secret, seed ‖ seat ‖ n ‖ k), where the seed hashes the set-up.
 */
export function createRaceDice({ secret, setup }: RaceDiceInputs): (seat: number) => Roller {
  const { dice } = unwrap(parseRules(setup.rules))
  const seed = hashJson(setup)
  const rollers = new Map<number, Roller>()
  return (seat) => {
    if (seat >>> 0 !== seat) throw new RangeError(`${seat} is not a seat.`)
    if (!rollers.has(seat)) {
      const number = new Uint8Array(4)
      new DataView(number.buffer).setUint32(0, seat)
      rollers.set(seat, rollerFrom(dice, secret, concatBytes(seed, number)))
    }
    return rollers.get(seat)!
  }
}

/** How far a seat has come in a race. */
export interface Progress {
  readonly rolls: number
  /** Laps finished. */
  readonly laps: number
  readonly square: number
}

/** A seat before its first roll. */
export const NO_PROGRESS: Progress = { rolls: 0, laps: 0, square: 0 }

/** A seat as the engine takes it. A race has no extra rolls, so its turn rule remembers nothing. */
export function soloState({ rolls, square }: Progress): GameState {
  return { rolls, seat: 0, squares: [square], turnsToMiss: [0], memory: 0, finishOrder: [] }
}

/** A seat after one more turn. Reaching the goal finishes a lap, and the next starts from 0. */
export function progressAfter(
  { rolls, laps }: Progress,
  { to }: Pick<Turn, 'to'>,
  { goal }: Board,
): Progress {
  return to === goal
    ? { rolls: rolls + 1, laps: laps + 1, square: 0 }
    : { rolls: rolls + 1, laps, square: to }
}
