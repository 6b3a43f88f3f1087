import type { Budget } from '../budget.ts'
import { EXTRA_ROLL, MISSED_SHIFT, type TokenChain } from '../token/chain.ts'
import { either, type RollCounts, sum } from './roll-counts.ts'

/** A token's chance to be in each state: `byCount[0]` having made `least` rolls, and so on up. */
interface Positions {
  readonly least: number
  readonly byCount: Float64Array[]
}

/** What a round did to one token, by the rolls that it has made in all. */
export interface Round {
  readonly finishing: RollCounts
  readonly playing: RollCounts
}

/** Follows one token round by round, keeping count of its rolls. */
export class RoundWalk {
  readonly #chain: TokenChain
  /**
   * By move: where its chance goes in a buffer that holds every state for a token that rolls again,
   * then every square for one that misses no turn, for one that misses one, and so on.
   */
  readonly #slots: Int32Array
  /** By the rounds until the token's next turn. */
  readonly #waiting: Positions[][]

  constructor(chain: TokenChain, from: number) {
    const squares = chain.size + 1
    this.#chain = chain
    this.#slots = chain.next.map((target, move) => {
      const flags = chain.flags[move]!
      return flags & EXTRA_ROLL ? target : chain.states + (flags >> MISSED_SHIFT) * squares + target
    })
    this.#waiting = Array.from({ length: 1 + (chain.allFlags >> MISSED_SHIFT) }, () => [])
    const start = new Float64Array(squares)
    start[from] = 1
    this.#waiting[0]!.push({ least: 0, byCount: [start] })
  }

  /** Counts less likely than `negligible` are dropped. `null` if over the budget. */
  playRound(negligible: number, budget: Budget): Round | null {
    const { states, size, goal, next } = this.#chain
    const due = this.#waiting.shift()!.filter(({ byCount }) => byCount.length > 0)
    this.#waiting.push([])
    const least = Math.min(...due.map((positions) => positions.least))
    const end = Math.max(...due.map((positions) => positions.least + positions.byCount.length))
    const ended: Float64Array[][] = this.#waiting.map(() => [])
    const finishing: number[] = []
    const here = new Float64Array(states)
    const buffer = new Float64Array(states + ended.length * (size + 1))
    let first = least + 1

    for (let rolls = least; rolls < end || sum(here) > negligible; rolls++) {
      for (const positions of due) addInto(here, positions.byCount[rolls - positions.least])
      if (finishing.length === 0 && sum(here) <= negligible) {
        here.fill(0)
        first++
        continue
      }
      if (!budget.spend(3 * next.length + 2 * buffer.length + 1000)) return null
      rollOnce(this.#chain.probabilities, this.#slots, here, buffer)
      finishing.push(buffer[states + goal]!)
      buffer[states + goal] = 0
      ended.forEach((byCount, missed) => {
        const start = states + missed * (size + 1)
        byCount.push(buffer.slice(start, start + size + 1))
      })
      here.set(buffer.subarray(0, states))
    }

    ended.forEach((byCount, missed) => {
      while (byCount.length > 0 && sum(byCount.at(-1)!) <= negligible) byCount.pop()
      this.#waiting[missed]!.push({ least: first, byCount })
    })
    const playing = this.#waiting
      .flat()
      .map(({ least, byCount }) => ({ least, chances: Float64Array.from(byCount, sum) }))
    return {
      finishing: { least: first, chances: Float64Array.from(finishing) },
      playing: either(playing),
    }
  }
}

function rollOnce(
  probabilities: Float64Array,
  slots: Int32Array,
  here: Float64Array,
  buffer: Float64Array,
) {
  const degree = probabilities.length
  buffer.fill(0)
  for (let state = 0; state < here.length; state++) {
    const chance = here[state]!
    if (chance === 0) continue
    for (let move = 0, at = state * degree; move < degree; move++, at++) {
      buffer[slots[at]!]! += chance * probabilities[move]!
    }
  }
}

function addInto(total: Float64Array, part: Float64Array | undefined): void {
  for (let index = 0; part && index < part.length; index++) total[index]! += part[index]!
}
