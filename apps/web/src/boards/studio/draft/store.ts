import { useSyncExternalStore } from 'react'
import { newRequestId } from '../../../api/client.ts'
import { keepStorage } from '../../../browser/keep-storage.ts'
import { offlineState } from '../../../browser/loading/build.ts'
import { onStoredChange, stored } from '../../../browser/stored.ts'
import { blankDesign, type Design, fingerprintOf } from './design.ts'
import {
  type Draft,
  type History,
  merge,
  noteSave,
  record,
  type Save,
  shorten,
  startHistory,
} from './history.ts'
import { stillUnread } from './unread.ts'

/** Browsers allow about five million characters; older undo steps give way well before that. */
const MOST_CHARACTERS = 1_000_000

const kept = stored<History | null>('studio', null)
/** An account's own histories, whose place a guest's took at signing in. */
const displaced = stored<History[] | null>('studio.displaced', null)
const listeners = new Set<() => void>()
/** The history, and the stored text that it answers to. */
let current: { readonly history: History; readonly text: string } | undefined
let isWriting = false

export function readHistory(): History {
  if (!current) {
    // Tabs share one history, so that none overwrites what another has drawn.
    onStoredChange(reread)
    addEventListener('pageshow', reread)
    reread()
  }
  return current!.history
}

/** A change to some other stored value leaves the history the same object, and so a drag in hand. */
function reread(): void {
  if (isWriting) return
  const [own, others] = [kept.read(), displaced.read() ?? []]
  const text = JSON.stringify(own)
  if (text === current?.text && others.length === 0) return
  const history = own ?? startHistory({ ...blankDesign, key: newRequestId() })
  current = { history: others.reduce(merge, history), text }
  for (const listener of listeners) listener()
}

/** Every change is written at once, so a reload or a closed tab loses nothing. */
export function changeHistory(change: (history: History) => History): void {
  const history = change(readHistory())
  const steps = Math.floor(MOST_CHARACTERS / 2 / JSON.stringify(history.present).length)
  const written = shorten(history, Math.max(1, steps), steps)
  current = { history, text: JSON.stringify(written) }
  // It cannot be saved anywhere else.
  if (offlineState() === 'away') keepStorage()
  isWriting = true
  kept.write(written)
  displaced.write(null)
  isWriting = false
  for (const listener of listeners) listener()
}

/** Changes the draft, as one step that can be undone. */
export function edit(change: Partial<Omit<Draft, 'key'>>, gesture?: string): void {
  changeHistory((history) => {
    const { board, unread } = history.present
    const left = unread && stillUnread(unread, board, change.board ?? board)
    return record(history, { ...history.present, unread: left, ...change }, gesture)
  })
}

/** Puts another board in the editor. The one before it is a step back. */
export function open(
  { board, rules, unread }: Design & Pick<Draft, 'unread'>,
  saved?: Omit<Save, 'fingerprint'>,
): void {
  const draft = { board, rules, unread, key: newRequestId() }
  changeHistory((history) => {
    const opened = record(history, draft)
    if (!saved) return opened
    const { id, revision } = saved
    return noteSave(opened, draft.key, { id, revision, fingerprint: fingerprintOf(draft) })
  })
}

/** The history, or `undefined` in the exported page until that comes alive. */
export function useDraftHistory(): History | undefined {
  return useSyncExternalStore(subscribe, readHistory, () => undefined)
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
