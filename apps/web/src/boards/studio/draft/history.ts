import { MOST_UNDOS, type Steps, step } from '../../../browser/steps.ts'
import { type Design, fingerprintOf, isBlank } from './design.ts'
import type { Unread } from './unread.ts'

/** A design in the editor. `key` lasts through edits, and changes when another board is opened. */
export interface Draft extends Design {
  readonly key: string
  readonly unread?: readonly Unread[]
}

/** The last that this browser knows of a draft's saved board. */
export interface Save {
  readonly id: string
  readonly revision: number
  readonly fingerprint: string
}

/** All that the studio remembers. Saves are outside the undo history, as the server never goes back. */
export interface History extends Steps<Draft> {
  /** The last state of each unsaved board that undo and redo no longer reach, oldest first. */
  readonly earlier?: readonly Draft[]
  readonly saves: Readonly<Record<string, Save>>
}

const MOST_EARLIER = 20

export function startHistory(present: Draft): History {
  return { past: [], present, future: [], saves: {} }
}

export function record(history: History, present: Draft, gesture?: string): History {
  return shorten(step(history, present, gesture), MOST_UNDOS, 0)
}

/** Keeps so many steps each way, and of those that go, whatever is a board's last unsaved state. */
export function shorten(history: History, back: number, forward: number): History {
  const { present } = history
  const cut = Math.max(0, history.past.length - back)
  const [past, future] = [history.past.slice(cut), history.future.slice(0, forward)]
  const dropped = [...history.past.slice(0, cut), ...history.future.slice(forward)]
  const keys = new Set([...past, present, ...future].map(({ key }) => key))
  const gone = [...(history.earlier ?? []), ...dropped].filter(({ key }) => !keys.has(key))
  const earlier = unsavedOf(gone, history).slice(-MOST_EARLIER)
  for (const { key } of earlier) keys.add(key)
  const saves = Object.fromEntries(Object.entries(history.saves).filter(([key]) => keys.has(key)))
  return { ...history, past, future, earlier, saves }
}

/** A reply that comes once its draft has gone, as after a sign-out, is noted nowhere. */
export function noteSave(history: History, key: string, save: Save): History {
  if (!draftsOf(history).some((draft) => draft.key === key)) return history
  return { ...history, saves: { ...history.saves, [key]: save }, gesture: undefined }
}

/** The other boards with work that is saved nowhere, each as it last stood, newest first. */
export function otherUnsaved(history: History): Draft[] {
  const others = draftsOf(history).filter(({ key }) => key !== history.present.key)
  return unsavedOf(others, history).reverse()
}

/** Takes in the unsaved boards of another history of the same person. */
export function merge(history: History, other: History): History {
  const earlier = [...unsavedOf(draftsOf(other), other), ...(history.earlier ?? [])]
  return { ...history, earlier, saves: { ...other.saves, ...history.saves } }
}

function draftsOf({ earlier = [], past, present, future }: History): Draft[] {
  return [...earlier, ...past, present, ...future]
}

function unsavedOf(drafts: readonly Draft[], { saves }: History): Draft[] {
  const last = new Map<string, Draft>()
  for (const draft of drafts) {
    last.delete(draft.key)
    last.set(draft.key, draft)
  }
  const saved = new Set(Object.values(saves).map(({ fingerprint }) => fingerprint))
  return [...last.values()].filter((draft) => !isBlank(draft) && !saved.has(fingerprintOf(draft)))
}
