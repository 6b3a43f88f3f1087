import { CAPTURES } from '../../token/chain.ts'
import { STATE_SHIFT } from './options.ts'
import type { Positions } from './positions.ts'

/** In `targets`: the ranking has no more places. */
export const END = -1
/** In `targets`: the option does more than move the token, capture as usual and pass the dice. */
const NOT_PLAIN = -2

/** Room is made for this many rankings of each state at first, and never for more places than the second. */
const USUAL_RANKINGS = 16
const MOST_PLACES = 4_000_000

/**
 * Orders of a state's options, the best first. Once options are ranked, each has a fixed chance of
 * being the best that a roll offers. A state has few rankings, whatever the other token does, so each
 * is weighed once and shared. One is known by its first place, and place 0 holds none.
 */
export class Rankings {
  /** By place: the option, the square that it leads to if it is plain, and the chance that it is taken. */
  options: Int32Array
  targets: Int32Array
  chances: Float64Array
  /** By entry of the sweep's order: the ranking that held there last, or 0. */
  readonly held: Int32Array
  /** By state: the ranking last found for it, or 0. */
  readonly latest: Int32Array
  /** How many have been weighed, each by a pass over its state's moves. */
  weighed = 0
  readonly #positions: Positions
  /** By hash: a ranking that has it. */
  readonly #byHash: Int32Array
  /** By option: its place in the ranking that is being weighed. */
  readonly #places: Int32Array
  #used = 1

  constructor(positions: Positions) {
    const { states, order, options } = positions
    const listed = options.right.length
    const room = Math.min(USUAL_RANKINGS * (listed + states), MOST_PLACES)
    this.options = new Int32Array(room)
    this.targets = new Int32Array(room).fill(NOT_PLAIN, 0, 1)
    this.chances = new Float64Array(room)
    this.held = new Int32Array(order.length)
    this.latest = new Int32Array(states)
    this.#positions = positions
    this.#byHash = new Int32Array(2 ** Math.ceil(Math.log2(4 * USUAL_RANKINGS * states)))
    this.#places = new Int32Array(listed)
  }

  /** The ranking of a state's options that has them in the order of the first `length` in `ranked`. */
  find(state: number, ranked: Int32Array, length: number): number {
    let hash = 0
    for (let place = 0; place < length; place++) hash = Math.imul(hash + ranked[place]!, 0x9e3779b1)
    const slot = (hash >>> 8) & (this.#byHash.length - 1)
    let ranking = this.#byHash[slot]!
    let same = 0
    while (ranking > 0 && same < length && this.options[ranking + same] === ranked[same]) same++
    if (same < length) {
      ranking = this.#reserve(length + 1)
      for (let place = 0; place < length; place++) this.options[ranking + place] = ranked[place]!
      this.#weigh(state, ranking, length)
      this.weighed++
      this.#byHash[slot] = ranking
    }
    this.latest[state] = ranking
    return ranking
  }

  /** When there is no more room, every ranking is forgotten. */
  #reserve(places: number): number {
    const room = this.options.length
    if (this.#used + places > MOST_PLACES) {
      for (const list of [this.held, this.latest, this.#byHash]) list.fill(0)
      this.#used = 1
    }
    if (this.#used + places > room) {
      this.options = copyInto(new Int32Array(2 * room), this.options)
      this.targets = copyInto(new Int32Array(2 * room), this.targets)
      this.chances = copyInto(new Float64Array(2 * room), this.chances)
    }
    this.#used += places
    return this.#used - places
  }

  /** Gives each roll's chance to the best ranked of the options that it offers. */
  #weigh(state: number, ranking: number, length: number): void {
    const { table, right, wrong, ofMove } = this.#positions.options
    const { dice, starts, goal } = table
    const { options, targets, chances } = this
    const places = this.#places
    for (let place = ranking; place < ranking + length; place++) {
      const option = options[place]!
      const outcome = right[option]!
      const target = outcome >> STATE_SHIFT
      const usual = target === state || target === goal ? 0 : table.allFlags & CAPTURES
      const plain = outcome === wrong[option] && (outcome & 0xff) === usual
      targets[place] = plain ? target : NOT_PLAIN
      chances[place] = 0
      places[option] = place
    }
    targets[ranking + length] = END
    const row = state * table.rolls.length
    for (let roll = 0, move = row; roll < dice.length; roll++) {
      let best = places[ofMove[move++]!]!
      for (const end = row + starts[roll + 1]!; move < end; move++) {
        best = Math.min(best, places[ofMove[move]!]!)
      }
      chances[best]! += dice[roll]!.probability
    }
  }
}

function copyInto<List extends Int32Array | Float64Array>(longer: List, list: List): List {
  longer.set(list)
  return longer
}
