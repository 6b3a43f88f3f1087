import { type RandomSource, randomBelow, seededRandom } from '@ladders/engine'
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'

/**
 * Randomness for one purpose, which is the same after any restart and which nobody can foresee
 * without the game's secret. It tells nothing of the dice, or of any other purpose.
 */
export function randomFor(secret: string, purpose: string): RandomSource {
  const seed = hmac(sha256, hexToBytes(secret), utf8ToBytes(`ladders-asking ${purpose}`))
  return seededRandom(bytesToHex(seed))
}

/** Some items, in an order that is as likely as any other. */
export function shuffled<Item>(items: readonly Item[], random: RandomSource): Item[] {
  const order = [...items]
  for (let last = order.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1)
    ;[order[last], order[other]] = [order[other]!, order[last]!]
  }
  return order
}
