import type { Design } from './design.ts'

/** A design in the editor. `key` lasts through edits, and changes when another board is opened. */
export interface Draft extends Design {
  readonly key: string
}

/** The last that this browser knows of a draft's saved board. */
export interface Save {
  readonly id: string
  readonly revision: number
  readonly fingerprint: string
}

/** All that the studio remembers. Saves are outside the undo history, as the server never goes back. */
export interface History {
  readonly past: readonly Draft[]
  readonly present: Draft
  readonly future: readonly Draft[]
  readonly saves: Readonly<Record<string, Save>>
  /** Changes in a row with one gesture, such as the letters of a name, undo together. */
  readonly gesture?: string
}

const MOST_UNDOS = 100

export function startHistory(present: Draft): History {
  return { past: [], present, future: [], saves: {} }
}

export function record(history: History, present: Draft, gesture?: string): History {
  const continues = gesture !== undefined && gesture === history.gesture
  const past = continues ? history.past : [...history.past, history.present].slice(-MOST_UNDOS)
  const keys = new Set([...past, present].map(({ key }) => key))
  const saves = Object.fromEntries(Object.entries(history.saves).filter(([key]) => keys.has(key)))
  return { past, present, future: [], saves, gesture }
}

export function undo(history: History): History {
  const { past, present, future, saves } = history
  if (past.length === 0) return history
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future], saves }
}

export function redo(history: History): History {
  const { past, present, future, saves } = history
  if (future.length === 0) return history
  return { past: [...past, present], present: future[0]!, future: future.slice(1), saves }
}

export function noteSave(history: History, key: string, save: Save): History {
  return { ...history, saves: { ...history.saves, [key]: save }, gesture: undefined }
}

/** Drafts of a deleted board take a new key, so that saving one never revives the old link. */
export function forgetSave(history: History, id: string, key: string): History {
  const { past, present, future, saves } = history
  const freed = (draft: Draft) => (saves[draft.key]?.id === id ? { ...draft, key } : draft)
  return { past: past.map(freed), present: freed(present), future: future.map(freed), saves }
}
