import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js'

/** Matches a secret, a commitment or a contribution: 32 bytes as lower-case hexadecimal. */
export const HEX_32_BYTES: RegExp = /^[0-9a-f]{64}$/

/**
 * 32 unforeseeable bytes in hexadecimal: a server's secret, or a player's contribution.
 * Works on pages served over plain HTTP.
 */
export function createSecret(): string {
  return bytesToHex(randomBytes(32))
}

/** The hash that a server publishes when a game is created, and that binds it to its secret. */
export function commitTo(secret: string): string {
  return bytesToHex(sha256(secretBytes(secret)))
}

export function secretBytes(secret: string): Uint8Array {
  if (HEX_32_BYTES.test(secret)) return hexToBytes(secret)
  throw new RangeError('A secret is 64 lower-case hexadecimal digits.')
}
