import { tokensInteract } from '../playable/endless.ts'
import type { TokenChain } from '../token/chain.ts'
import { canRace, makeRace, RACE_WORD_LIMIT, type Race } from './kernels/race-steps.ts'
import { makeRollByRoll, type RollByRoll, type Start } from './kernels/roll-by-roll.ts'
import { makeSolo, SOLO_WORD_LIMIT, type Solo } from './kernels/solo.ts'
import { listMoves, type Moves } from './moves.ts'
import { makeWords, type Words } from './words.ts'

// Past these sizes, cache misses cost more than longer words save.
const MOST_STEPS = 2 ** 17
const MOST_JOINED_WORDS = 2048
/** Two tokens give the processor too little to do while it waits for a larger table. */
const MOST_WORDS_FOR_TWO = 512
/** A token's game repays the making of about this many entries. */
const STEPS_A_TOKEN = 2

/** The games to play. */
export interface Trial {
  readonly games: number
  readonly seed: string
  readonly start: Start
  readonly playOn: boolean
  readonly maxRolls: number
}

/** All that a thread needs in order to play: numbers and typed arrays, and no rule. */
export interface Plan {
  readonly seed: string
  readonly players: number
  readonly maxRolls: number
  /** By digit of a word: the chain's roll. */
  readonly rolls: readonly number[]
  readonly words: Words
  readonly kernel: Solo | Race | RollByRoll
}

/** Picks the fastest kernel that can play these games, and makes its tables. */
export function makePlan(chain: TokenChain, trial: Trial): Plan {
  const { seed, maxRolls, start } = trial
  const players = start.states.length
  const capture = tokensInteract(chain, players)
  const moves = listMoves(chain, capture ? [0, ...start.states] : start.states)
  const states = start.states.map((state) => moves.numbers[state]!)
  const finishers = trial.playOn ? players - 1 - (start.finishOrder?.length ?? 0) : 1
  const joined = (limit: number) => joinedWords(moves, limit, trial.games, players)
  const plan = { seed, players, maxRolls, rolls: moves.rolls }

  if (players === 1) {
    const words = joined(SOLO_WORD_LIMIT)
    return { ...plan, words, kernel: makeSolo(moves, words, states[0]!) }
  }
  if (isLevel(start) && canRace(chain, moves, capture)) {
    const words = joined(RACE_WORD_LIMIT)
    const kernel = makeRace(moves, words, { start: states[0]!, players, finishers })
    return { ...plan, words, kernel }
  }
  const kernel = makeRollByRoll(moves, { ...start, states }, finishers)
  return { ...plan, words: makeWords(moves.chances, 1), kernel }
}

function isLevel({ seat, states, turnsToMiss }: Start): boolean {
  return seat === 0 && states.every((state, at) => state === states[0] && turnsToMiss[at] === 0)
}

function joinedWords(moves: Moves, limit: number, games: number, players: number): Words {
  const mostSteps = Math.min(MOST_STEPS, games * players * STEPS_A_TOKEN)
  const mostWords = Math.min(
    players === 2 ? MOST_WORDS_FOR_TWO : MOST_JOINED_WORDS,
    mostSteps / moves.states,
  )
  let length = 1
  while (length < limit && moves.rolls.length ** (length + 1) <= mostWords) length++
  return makeWords(moves.chances, length)
}
