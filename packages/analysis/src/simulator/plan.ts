import { tokensInteract } from '../playable/endless.ts'
import type { TokenChain } from '../token/chain.ts'
import { canRace, makeRace, type Race, raceWordLimit } from './kernels/race-steps.ts'
import { makeRollByRoll, type RollByRoll, type Start } from './kernels/roll-by-roll.ts'
import { makeSolo, SOLO_WORD_LIMIT, type Solo } from './kernels/solo.ts'
import { listMoves, type Moves } from './moves.ts'
import { makeWords, type Words } from './words.ts'

// Past these sizes, cache misses cost more than longer words save.
const MOST_STEPS = 2 ** 17
const MOST_JOINED_WORDS = 2048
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
  /** By seat, and digit of a word: a column of the seat's chain. */
  readonly columns: Moves['columns']
  readonly words: Words
  readonly kernel: Solo | Race | RollByRoll
}

/** Picks the fastest kernel that can play these games, and makes its tables. `chains` is by seat. */
export function makePlan(chains: readonly TokenChain[], trial: Trial): Plan {
  const { seed, maxRolls, start } = trial
  const players = chains.length
  const capture = chains.some((chain) => tokensInteract(chain, players))
  const moves = listMoves(chains, start.states, capture)
  const finishers = trial.playOn ? Math.max(1, players - 1 - (start.finishOrder?.length ?? 0)) : 1
  const joined = (limit: number) => joinedWords(moves, limit, trial.games, players)
  const plan = { seed, players, maxRolls, columns: moves.columns }

  if (players === 1 && !moves.asks) {
    const words = joined(SOLO_WORD_LIMIT)
    return { ...plan, words, kernel: makeSolo(moves, words) }
  }
  if (isLevel(start) && !capture && canRace(moves)) {
    const words = joined(raceWordLimit(moves))
    return { ...plan, words, kernel: makeRace(moves, words, finishers > 1) }
  }
  const kernel = makeRollByRoll(moves, { ...start, states: moves.starts }, finishers)
  return { ...plan, words: makeWords(moves.chances, 1), kernel }
}

function isLevel({ seat, states, turnsToMiss }: Start): boolean {
  return seat === 0 && states.every((state, at) => state === states[0] && turnsToMiss[at] === 0)
}

function joinedWords(moves: Moves, limit: number, games: number, players: number): Words {
  const mostSteps = Math.min(MOST_STEPS, games * players * STEPS_A_TOKEN)
  const mostWords = Math.min(MOST_JOINED_WORDS, mostSteps / moves.states)
  let length = 1
  while (length < limit && moves.chances.length ** (length + 1) <= mostWords) length++
  return makeWords(moves.chances, length)
}
