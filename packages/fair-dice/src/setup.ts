import type { BoardJson, HouseRules } from '@ladders/engine'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import canonicalize from 'canonicalize'

/** All that freezes at the start of a game, before any player adds randomness. */
export interface Setup {
  readonly board: BoardJson
  readonly rules: HouseRules
  /** By seat: the number that the seat's player was given on joining. Never a name. */
  readonly seatOrder: readonly number[]
}

/** By seat: the randomness that its player added, or `null` for a bot or an absent player. */
export type Contributions = readonly (string | null)[]

/** A short stand-in for a set-up, the same whatever the order of its keys. A race's has no seats. */
export function hashSetup(setup: Setup | Omit<Setup, 'seatOrder'>): string {
  return bytesToHex(hashJson(setup))
}

/** The SHA-256 of a value's canonical JSON (RFC 8785). */
export function hashJson(value: object): Uint8Array {
  return sha256(utf8ToBytes(canonicalize(value)!))
}
