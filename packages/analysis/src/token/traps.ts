import { squareOfState, type TokenChain } from './chain.ts'
import { listMarked, markLeadingTo, reachableFrom } from './graph.ts'

/** By state: 1 where no rolls lead to the goal. `null` if there is no such state. */
export function findStuckStates(chain: TokenChain): Uint8Array | null {
  const canFinish = new Uint8Array(chain.states)
  canFinish[chain.goal] = 1
  if (markLeadingTo(chain, canFinish) === 0) return null
  for (let state = 0; state < chain.states; state++) canFinish[state]! ^= 1
  return canFinish
}

/** Ascending: the squares on which a token that starts on `from` can be left with no way to finish. */
export function findTrapSquares(
  chain: TokenChain,
  from: number = 0,
  stuck: Uint8Array | null = findStuckStates(chain),
): number[] {
  if (!stuck) return []
  const reached = reachableFrom(chain, [from])
  const trapped = new Uint8Array(chain.size + 1)
  for (let state = 0; state < chain.states; state++) {
    if (stuck[state]! & reached[state]!) trapped[squareOfState(chain, state)] = 1
  }
  return Array.from(listMarked(trapped))
}
