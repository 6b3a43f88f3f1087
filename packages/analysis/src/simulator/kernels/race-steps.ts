import { EXTRA_ROLL, MISSED_SHIFT, type TokenChain } from '../../token/chain.ts'
import { FINISHES, joinSteps, type Moves, STATE_SHIFT } from '../moves.ts'
import type { Words } from '../words.ts'

/** The most rolls in a word that a step has room to describe. */
export const RACE_WORD_LIMIT = 4

const ROWS = 2 ** 18
const RHYTHMS = 2 ** 9

/**
 * Games of tokens that never meet. A step holds, from the low bits up:
 * - 18 bits: the next state's row, which is that state times the number of words;
 * - 9 bits: its rhythm, a 1 followed by two bits a roll for the turns that the roll used up,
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
  /** Each roll is a turn and the first finish ends the game, so its time says how long that was. */
  readonly even: boolean
  /** At `rhythm * 16 + turn`: how many of a step's rolls are made in its turns 0 to `turn`. */
  readonly rollsBy: Uint8Array
}

/** Whether the tokens keep out of each other's way, and a step has room for all that one does. */
export function canRace(chain: TokenChain, moves: Moves, capture: boolean): boolean {
  const brief = (flags: number) => flags >> MISSED_SHIFT < 3
  return (
    !capture && moves.table.length <= ROWS && (brief(chain.allFlags) || chain.flags.every(brief))
  )
}

export function makeRace(
  moves: Moves,
  words: Words,
  { start, players, finishers }: { start: number; players: number; finishers: number },
): Race {
  const pack = (turns: number, rhythm: number, state: number) =>
    (turns << 27) | (rhythm << 18) | (state * words.count)
  const steps = joinSteps(moves, words.length, {
    begin: (state) => pack(0, 1, state),
    stateAfter(step) {
      const state = (step & (ROWS - 1)) / words.count
      return state === moves.goal ? -1 : state
    },
    extend(step, move) {
      const turns = move & EXTRA_ROLL ? 0 : 1 + ((move & 0xff) >> MISSED_SHIFT)
      const rhythm = (((step >> 18) & (RHYTHMS - 1)) << 2) | turns
      const sign = move & FINISHES ? 1 << 31 : 0
      return sign | pack((step >> 27) + turns, rhythm, move >> STATE_SHIFT)
    },
  })
  const firstStep = pack(15, 4 ** words.length, start)
  const even = finishers === 1 && moves.table.every((move) => (move & 0xff) === 0)
  return {
    kind: 'race',
    steps,
    even,
    firstStep,
    players,
    finishers,
    rollsBy: countRolls(words.length),
  }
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
