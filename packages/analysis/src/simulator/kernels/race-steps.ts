import { EXTRA_ROLL, MISSED_SHIFT, type TokenChain } from '../../token/chain.ts'
import { FINISHES, type Moves, STATE_SHIFT } from '../moves.ts'
import { joinSteps } from '../steps.ts'
import type { Words } from '../words.ts'

/** The most rolls in a word that a step has room to describe. */
export const RACE_WORD_LIMIT = 5

const STATES = 2 ** 15
const RHYTHMS = 2 ** 11

/**
 * Games of tokens that never meet. A step holds, from the low bits up:
 * - 15 bits: the next state;
 * - 11 bits: its rhythm, a 1 followed by two bits a roll for the turns that the roll used up,
 *   which is 0 if it earned another, and over 1 if the player now misses some;
 * - 4 bits: the sum of those turns;
 * - the sign: set if the token finishes. Later steps stay on the goal, and use up nothing.
 */
export interface Race {
  readonly kind: 'race'
  readonly steps: Int32Array
  /** Leads to the start. It seems to take 15 turns and a whole word, so a search back stops on it. */
  readonly firstStep: number
  readonly players: number
  /** How many tokens must finish to end a game. */
  readonly finishers: number
  /** At `rhythm * 16 + turn`: how many of a step's rolls are made in its turns 0 to `turn`. */
  readonly rollsBy: Uint8Array
}

/** Whether the tokens keep out of each other's way, and a step has room for all that one does. */
export function canRace(chain: TokenChain, moves: Moves, capture: boolean): boolean {
  const brief = (flags: number) => flags >> MISSED_SHIFT < 3
  return !capture && moves.states <= STATES && (brief(chain.allFlags) || chain.flags.every(brief))
}

export function makeRace(
  moves: Moves,
  words: Words,
  { start, players, finishers }: { start: number; players: number; finishers: number },
): Race {
  const pack = (turns: number, rhythm: number, state: number) =>
    (turns << 26) | (rhythm << 15) | state
  const steps = joinSteps(moves, words.length, {
    begin: (state) => pack(0, 1, state),
    stateAfter: (step) => ((step & (STATES - 1)) === moves.goal ? -1 : step & (STATES - 1)),
    extend(step, move) {
      const turns = move & EXTRA_ROLL ? 0 : 1 + ((move & 0xff) >> MISSED_SHIFT)
      const rhythm = (((step >> 15) & (RHYTHMS - 1)) << 2) | turns
      const sign = move & FINISHES ? 1 << 31 : 0
      return sign | pack((step >> 26) + turns, rhythm, move >> STATE_SHIFT)
    },
  })
  const firstStep = pack(15, 4 ** words.length, start)
  return { kind: 'race', steps, firstStep, players, finishers, rollsBy: countRolls(words.length) }
}

function countRolls(length: number): Uint8Array {
  const rollsBy = new Uint8Array(2 * 4 ** length * 16)
  for (let made = 1; made <= length; made++) {
    for (let rhythm = 4 ** made; rhythm < 2 * 4 ** made; rhythm++) {
      for (let roll = 1, turn = 0; roll <= made; roll++) {
        rollsBy.fill(roll, rhythm * 16 + turn, rhythm * 16 + 16)
        turn += (rhythm >> (2 * (made - roll))) & 3
      }
    }
  }
  return rollsBy
}
