import { doubles, integers } from '../array-pool.ts'
import { type Factors, Front, LEAST_CHANCE } from './front.ts'
import type { Plan, System } from './plan.ts'

/**
 * Grassmann, Taksar and Heyman's elimination, as a frontal method. A state's row says where a walk
 * from it first gets below the states done so far: column 0 is the end of the walk, and the others
 * are the open tails. So only a small dense *front* is ever held, however large the board. The
 * chance of leaving a state is the sum of the ways out, never 1 less the way back: nothing is
 * subtracted, so no digits cancel.
 */
export function factor({ states, next, probabilities, absorbing }: System, plan: Plan): Factors {
  const degree = probabilities.length
  const { lastUse } = plan
  const front = new Front(plan, degree)
  const factors: Factors = {
    leaving: doubles(states),
    tails: [],
    escapes: [],
    lower: { ends: [0], states: [], weights: [] },
    higher: { ends: [0], states: [], weights: [] },
    underflows: [],
  }
  // By state: its column while it is an open tail, then its row.
  const places = integers(states)
  const { cells, stride, sources, shares } = front

  for (let state = states - 1; state >= 0; state--) {
    const first = state * degree
    const moves = absorbing[state] === 0 ? degree : 0
    let leaving = 0
    let climbs = 0
    let falls = false
    for (let move = 0; move < moves; move++) {
      const target = next[first + move]!
      const probability = probabilities[move]!
      if (target > state) {
        leaving += probability
        sources[climbs] = places[target]! * stride
        shares[climbs++] = probability
        if (lastUse[target] !== state + 1) continue
        lastUse[target] = 0
        front.dropRow(places[target]!)
      } else if (target < state) {
        leaving += probability
        falls = true
        if (places[target] === 0) places[target] = front.openColumn(target)
      }
    }

    const column = places[state]!
    if (leaving >= LEAST_CHANCE) factors.leaving[state] = leaving
    else if (moves > 0) factors.underflows.push(state)
    else factors.leaving[state] = Number.POSITIVE_INFINITY
    // Nothing moves to the start of a jump, for one, so its row would go unread.
    if (column === 0 && lastUse[state] === 0) continue

    const row = front.takeRow(state)
    if (leaving < LEAST_CHANCE) front.endAtOnce(row)
    else {
      front.mix(row, climbs, 1 / leaving)
      for (let move = 0; falls && move < moves; move++) {
        const target = next[first + move]!
        if (target < state) cells[row * stride + places[target]!]! += probabilities[move]! / leaving
      }
    }
    if (column !== 0) places[front.closeColumn(column, row, factors)] = column
    places[state] = row
    if (lastUse[state] === 0) front.dropRow(row)
  }
  return factors
}
