import { ASKED, type Column, squareOfState, type TokenChain } from '../token/chain.ts'
import { MOST_MOVES } from '../token/compile.ts'
import { listMarked, reachableFrom } from '../token/graph.ts'

/** In a move: the token has reached the goal. The eight bits below are the chain's flags. */
export const FINISHES = 0x100
/** In a move: a question was asked. */
export const ASKS = 0x200
/** A move, shifted right by this with no sign, is the state that it leads to. */
export const STATE_SHIFT = 10

/**
 * The seats' chains cut down to what a game can use, since every state and roll left out lets a
 * table of the same size look further ahead. Each way of choosing has states of its own, numbered
 * afresh in its chain's order, and all share one set of rolls.
 */
export interface Moves {
  readonly states: number
  /** By roll. A roll here stands for all the dice, answers and random choices that do the same. */
  readonly chances: readonly number[]
  /** At `state * chances.length + roll`. */
  readonly table: Int32Array
  /** The goal's square. */
  readonly goal: number
  /** By state. */
  readonly squares: Int32Array
  /** By state: the first of its way of choosing, which is square 0 if tokens can be captured. */
  readonly homes: Int32Array
  /** By seat: the state in which it begins. */
  readonly starts: readonly number[]
  /** By seat and roll: a column of the seat's chain. */
  readonly columns: readonly (readonly number[])[]
  /** Some move asks a question. */
  readonly asks: boolean
}

/** Whether all the ways of choosing together are within the limits of one table. */
export function fitsTables(chains: readonly TokenChain[]): boolean {
  const states = [...new Set(chains)].reduce((sum, chain) => sum + chain.states, 0)
  const width = Math.max(...chains.map(({ rolls }) => rolls.length))
  return states <= 2 ** (32 - STATE_SHIFT) && states * width <= MOST_MOVES
}

/** `chains` and `starts` are by seat. Seats that choose alike share a chain. */
export function listMoves(
  chains: readonly TokenChain[],
  starts: readonly number[],
  capture: boolean,
): Moves {
  const distinct = [...new Set(chains)]
  // Random play splits each roll further than the other ways do.
  const finest = distinct.reduce((a, b) => (b.rolls.length > a.rolls.length ? b : a))
  let states = 0
  const ways = distinct.map((chain) => {
    const own = starts.filter((_, seat) => chains[seat] === chain)
    const kept = listMarked(reachableFrom(chain, capture ? [0, ...own] : own))
    const numbers = new Int32Array(chain.states)
    for (const state of kept) numbers[state] = states++
    return { chain, kept, numbers, columns: matchColumns(chain, finest) }
  })

  const width = finest.rolls.length
  const full = new Int32Array(states * width)
  const [squares, homes] = [new Int32Array(states), new Int32Array(states)]
  for (const { chain, kept, numbers, columns } of ways) {
    for (const state of kept) {
      const number = numbers[state]!
      squares[number] = squareOfState(chain, state)
      homes[number] = numbers[kept[0]!]!
      for (let roll = 0; roll < width; roll++) {
        const move = state * chain.rolls.length + columns[roll]!
        const target = chain.next[move]!
        const finishes = target === chain.goal ? FINISHES : 0
        const asks = (chain.decisions?.[move] ?? 0) & ASKED ? ASKS : 0
        full[number * width + roll] =
          (numbers[target]! << STATE_SHIFT) | asks | finishes | chain.flags[move]!
      }
    }
  }

  const { rolls, chances, table } = joinAlike(full, finest.probabilities)
  const bySeat = chains.map((chain) => ways[distinct.indexOf(chain)]!)
  return {
    states,
    chances,
    table,
    goal: finest.goal,
    squares,
    homes,
    starts: bySeat.map(({ numbers }, seat) => numbers[starts[seat]!]!),
    columns: bySeat.map(({ columns }) => rolls.map((roll) => columns[roll]!)),
    asks: finest.decisions !== null && table.some((move) => move & ASKS),
  }
}

/** By column of the finest chain: the column of another that has the same dice and answer. */
function matchColumns({ rolls }: TokenChain, finest: TokenChain): number[] {
  if (rolls.length === finest.rolls.length) return [...rolls.keys()]
  const nameOf = ({ faces, right }: Column) => `${faces} ${right}`
  const columns = new Map(rolls.map((column, at) => [nameOf(column), at]))
  return finest.rolls.map((column) => columns.get(nameOf(column))!)
}

/** Joins rolls that move a token alike from every state, such as 1+3 and 2+2 when doubles earn nothing. */
function joinAlike(full: Int32Array, probabilities: Float64Array) {
  const width = probabilities.length
  const hashes = new Int32Array(width)
  for (let row = 0; row < full.length; row += width) {
    for (let roll = 0; roll < width; roll++) {
      hashes[roll] = Math.imul(hashes[roll]!, 0x01000193) ^ full[row + roll]!
    }
  }
  function alike(one: number, other: number): boolean {
    for (let row = 0; row < full.length; row += width) {
      if (full[row + one] !== full[row + other]) return false
    }
    return true
  }

  const rolls: number[] = []
  const chances: number[] = []
  const placesByHash = new Map<number, number[]>()
  for (const [roll, hash] of hashes.entries()) {
    const places = placesByHash.get(hash) ?? []
    placesByHash.set(hash, places)
    const twin = places.find((place) => alike(rolls[place]!, roll))
    if (twin !== undefined) chances[twin]! += probabilities[roll]!
    else {
      places.push(rolls.length)
      rolls.push(roll)
      chances.push(probabilities[roll]!)
    }
  }

  // Each move goes to a place no later than its own, so the table is narrowed where it lies.
  let length = 0
  for (let row = 0; row < full.length; row += width) {
    for (const roll of rolls) full[length++] = full[row + roll]!
  }
  return { rolls, chances, table: full.subarray(0, length) }
}
