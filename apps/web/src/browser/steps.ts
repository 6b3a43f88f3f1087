/** What an editor shows, and the states that undo and redo lead to. */
export interface Steps<State> {
  readonly past: readonly State[]
  readonly present: State
  readonly future: readonly State[]
  /** Changes in a row with one gesture, such as the letters of a name, undo together. */
  readonly gesture?: string
}

export const MOST_UNDOS = 100

/** Makes a change that can be undone. The caller keeps the steps within bounds. */
export function step<Kept extends Steps<unknown>>(
  steps: Kept,
  present: Kept['present'],
  gesture?: string,
): Kept {
  const continues = gesture !== undefined && gesture === steps.gesture
  const past = continues ? steps.past : [...steps.past, steps.present]
  return { ...steps, past, present, gesture }
}

export function undo<Kept extends Steps<unknown>>(steps: Kept): Kept {
  const { past, present, future } = steps
  if (past.length === 0) return steps
  const moved = { past: past.slice(0, -1), present: past.at(-1), future: [present, ...future] }
  return { ...steps, ...moved, gesture: undefined }
}

export function redo<Kept extends Steps<unknown>>(steps: Kept): Kept {
  const { past, present, future } = steps
  if (future.length === 0) return steps
  const moved = { past: [...past, present], present: future[0], future: future.slice(1) }
  return { ...steps, ...moved, gesture: undefined }
}
