import { useSyncExternalStore } from 'react'
import { newRequestId } from '../../api/client.ts'
import { stored } from '../../device/stored.ts'
import { blankDesign, type Design, fingerprintOf } from './design.ts'
import { type History, noteSave, record, type Save, startHistory } from './history.ts'

/** Browsers allow about five million characters; older undo steps give way well before that. */
const MOST_CHARACTERS = 1_000_000

const kept = stored<History | null>('studio', null)
const listeners = new Set<() => void>()
let current: History | undefined

export function readHistory(): History {
  current ??= kept.read() ?? startHistory({ ...blankDesign, key: newRequestId() })
  return current
}

/** Every change is written at once, so a reload or a closed tab loses nothing. */
export function changeHistory(change: (history: History) => History): void {
  current = change(readHistory())
  const steps = Math.floor(MOST_CHARACTERS / 2 / JSON.stringify(current.present).length)
  const { past, future } = current
  kept.write({ ...current, past: past.slice(-Math.max(1, steps)), future: future.slice(0, steps) })
  for (const listener of listeners) listener()
}

/** Changes the draft, as one step that can be undone. */
export function edit(change: Partial<Design>, gesture?: string): void {
  changeHistory((history) => record(history, { ...history.present, ...change }, gesture))
}

/** Puts another board in the editor. The one before it is a step back. */
export function open({ board, rules }: Design, saved?: Omit<Save, 'fingerprint'>): void {
  const draft = { board, rules, key: newRequestId() }
  changeHistory((history) => {
    const opened = record(history, draft)
    if (!saved) return opened
    const { id, revision } = saved
    return noteSave(opened, draft.key, { id, revision, fingerprint: fingerprintOf(draft) })
  })
}

/** The history, or `undefined` in the exported page until that comes alive. */
export function useHistory(): History | undefined {
  return useSyncExternalStore(subscribe, readHistory, () => undefined)
}

/** Tabs share one history, so that none overwrites what another has drawn. */
function subscribe(listener: () => void): () => void {
  const reread = ({ key }: StorageEvent) => {
    if (!key?.endsWith('.studio')) return
    current = undefined
    listener()
  }
  current = undefined
  listeners.add(listener)
  addEventListener('storage', reread)
  return () => {
    listeners.delete(listener)
    removeEventListener('storage', reread)
  }
}
