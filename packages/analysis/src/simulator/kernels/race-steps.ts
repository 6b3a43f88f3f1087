import { turnsTaken } from '../../token/chain.ts'
import { ASKS, FINISHES, type Moves, STATE_SHIFT } from '../moves.ts'
import type { Words } from '../words.ts'
import { joinSteps } from './steps.ts'

const ROWS = 2 ** 20
const RHYTHMS = 2 ** 7

/**
 * Games of tokens that never meet. A token's clock is twice the turn of its next roll, or, once it
 * has finished, one more than twice the turn in which it did. A step holds, from the low bits up:
 * - 20 bits: the next state's row, which is that state times the number of words;
 * - 7 bits: its rhythm, which is two bits for each roll but the last, for the turns that the roll
 *   used up: 0 if it earned another, and over 1 if the player now misses some. With
 *   questions, the top three say which rolls ask one;
 * - 5 bits: what it adds to the clock. Steps from the goal stay there, and add nothing.
 */
export interface Race {
  readonly kind: 'race'
  readonly steps: Int32Array
  /** By seat: leads to its start. It seems to take 15 turns and a whole word, so winding back stops on it. */
  readonly firstSteps: readonly number[]
  /** All but one token must finish to end a game, and not just the first. */
  readonly playOn: boolean
  readonly asks: boolean
  /** Each roll is a turn, none asks, and the first finish ends the game, so its time tells all. */
  readonly even: boolean
  /** At `rhythm * 16 + turn`: how many of a step's rolls are made in its turns 0 to `turn`. */
  readonly rollsBy: Uint8Array
}

/** The most rolls in a word that a step has room to describe. */
export function raceWordLimit({ asks }: Moves): number {
  return asks ? 3 : 4
}

/** Whether a step has room for all that a token does. */
export function canRace({ table }: Moves): boolean {
  return table.length <= ROWS && table.every((move) => turnsOf(move) <= 3)
}

export function makeRace(moves: Moves, words: Words, playOn: boolean): Race {
  const { asks } = moves
  const steps = joinSteps(moves, words.length, {
    begin: (state) => state * words.count,
    stateAfter(step) {
      const state = (step & (ROWS - 1)) / words.count
      return moves.squares[state] === moves.goal ? -1 : state
    },
    lasting: -ROWS,
    added(move, made) {
      const turns = move & FINISHES ? 1 : turnsOf(move)
      const beat = made < words.length - 1 ? turns << (20 + 2 * made) : 0
      const time = move & FINISHES ? 1 : 2 * turns
      const asked = move & ASKS ? 1 << (24 + made) : 0
      return (time << 27) | asked | beat | ((move >>> STATE_SHIFT) * words.count)
    },
  })
  const firstSteps = moves.starts.map((start) => (30 << 27) | (start * words.count))
  const even = !playOn && !asks && moves.table.every((move) => turnsOf(move) === 1)
  return { kind: 'race', steps, even, firstSteps, playOn, asks, rollsBy: countRolls(words.length) }
}

function turnsOf(move: number): number {
  return turnsTaken(move & 0xff)
}

function countRolls(length: number): Uint8Array {
  const rollsBy = new Uint8Array(RHYTHMS * 16)
  for (let rhythm = 0; rhythm < RHYTHMS; rhythm++) {
    for (let made = 0, turn = 0; made < length; made++) {
      rollsBy.fill(made + 1, rhythm * 16 + turn, rhythm * 16 + 16)
      turn += (rhythm >> (2 * made)) & 3
    }
  }
  return rollsBy
}
