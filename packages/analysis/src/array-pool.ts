/**
 * Zeroed typed arrays for the solvers' own use. Buffers cost a small board a third of its
 * time, so small arrays are cut from a shared one, each part of which is used only once.
 * Such an array must not be posted to a worker, which would copy the whole buffer.
 */

const POOL_BYTES = 1 << 16
const MOST_SHARED_BYTES = 1 << 13

let pool: ArrayBuffer | undefined
let used = 0

/** Reserves room in the pool, starting a new one if need be, and gives its offset. */
function reserve(bytes: number): number {
  if (!pool || used + bytes > POOL_BYTES) {
    pool = new ArrayBuffer(POOL_BYTES)
    used = 0
  }
  const offset = used
  used += (bytes + 7) & ~7
  return offset
}

export function bytes(length: number): Uint8Array {
  if (length > MOST_SHARED_BYTES) return new Uint8Array(length)
  const offset = reserve(length)
  return new Uint8Array(pool!, offset, length)
}

export function integers(length: number): Int32Array {
  if (4 * length > MOST_SHARED_BYTES) return new Int32Array(length)
  const offset = reserve(4 * length)
  return new Int32Array(pool!, offset, length)
}

export function doubles(length: number): Float64Array {
  if (8 * length > MOST_SHARED_BYTES) return new Float64Array(length)
  const offset = reserve(8 * length)
  return new Float64Array(pool!, offset, length)
}
