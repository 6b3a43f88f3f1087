// V8 reads an array that it knows to be a constant in three instructions, and any other in up to
// twelve. It knows that of an array over 64 bytes long which a function takes, before any loop, from
// a closure made only once. So kernels copy their tables into these arrays, and are made by functions.
// A block is played without a pause, so one set serves a thread, and untouched pages cost nothing.

/** The words drawn at a time. Hot loops spell it out, since an imported constant is read from memory. */
export const WINDOW_LENGTH = 16384

/** The words being played. Arrays of one length share a bounds check, so it has a trail's room. */
export const WINDOW: Uint16Array = /* @__PURE__ */ new Uint16Array(WINDOW_LENGTH + 32)

/** The same, two words at a time. */
export const WINDOW_PAIRS: Int32Array = /* @__PURE__ */ new Int32Array(WINDOW.buffer)

/** The table being played from, unless it is larger than this. */
export const SHARED_TABLE: Int32Array = /* @__PURE__ */ new Int32Array(2 ** 20)

let shared: Int32Array | undefined

/** Puts a table in {@link SHARED_TABLE}, and says whether it fits there. */
export function share(table: Int32Array): boolean {
  if (table.length > SHARED_TABLE.length) return false
  if (shared !== table) SHARED_TABLE.set(table)
  shared = table
  return true
}

/** An array with room for a number for each seat or lane. */
export function fewNumbers(): Int32Array {
  return new Int32Array(32)
}
