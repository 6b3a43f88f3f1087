import { type Dice, type Faces, parseRules, type RandomSource, unwrap } from '@ladders/engine'
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { secretBytes } from './commitment.ts'
import { type Contributions, hashJson, type Setup } from './setup.ts'

/** Everything on which a game's rolls depend. */
export interface DiceInputs {
  readonly secret: string
  readonly setup: Setup
  readonly contributions: Contributions
}

/** The faces of the roll with some index, counted from 0 like a `Turn`'s. Always the same. */
export type Roller = (index: number) => Faces

const BLOCK_BYTES = 32

// Shared by all rollers, which is safe because a roll runs to its end without yielding.
const counters = /* @__PURE__ */ new Uint8Array(8)
const countersView = /* @__PURE__ */ new DataView(counters.buffer)
const block = /* @__PURE__ */ new Uint8Array(BLOCK_BYTES)
const blockView = /* @__PURE__ */ new DataView(block.buffer)
let scratch: ReturnType<typeof hmac.create> | undefined

/**
 * The dice of one game. Roll n draws big-endian words from the blocks
 * HMAC-SHA-256(secret, seed ‖ n ‖ k) for k = 0, 1, …, where the seed hashes the other inputs.
 */
export function createRoller({ secret, setup, contributions }: DiceInputs): Roller {
  const { dice } = unwrap(parseRules(setup.rules))
  return rollerFrom(dice, secret, hashJson({ contributions, setup }))
}

/** Dice whose blocks are HMAC-SHA-256(secret, prefix ‖ n ‖ k). */
export function rollerFrom(dice: Dice, secret: string, prefix: Uint8Array): Roller {
  const seeded = hmac.create(sha256, secretBytes(secret)).update(prefix)

  function wordsFor(index: number): RandomSource {
    let drawn = 0
    return () => {
      const offset = drawn % BLOCK_BYTES
      if (offset === 0) {
        countersView.setUint32(0, index)
        countersView.setUint32(4, drawn / BLOCK_BYTES)
        scratch = seeded._cloneInto(scratch)
        scratch.update(counters).digestInto(block)
      }
      drawn += 4
      return blockView.getUint32(offset)
    }
  }

  return (index) => {
    if (index >>> 0 !== index) throw new RangeError(`${index} is not the index of a roll.`)
    return dice.roll(wordsFor(index))
  }
}
