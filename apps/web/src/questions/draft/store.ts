import type { QuestionForm, QuestionNote } from '@ladders/formats/questions'
import { newRequestId } from '../../api/client.ts'
import { keepStorage } from '../../browser/keep-storage.ts'
import { MOST_UNDOS, type Steps, step } from '../../browser/steps.ts'
import { onStoredChange, type Stored, stored, storedNames } from '../../browser/stored.ts'
import type { QuestionSet } from '../sets.ts'
import { blankRow, isBlank, needsMending, type Row, rowOf } from './rows.ts'

/** How the last file or paste was read. */
export interface Report {
  /** Absent for a paste. */
  readonly file: string | undefined
  readonly form: QuestionForm | undefined
  readonly notes: readonly QuestionNote[]
  readonly sheet: string | undefined
  readonly sheets: readonly string[] | undefined
  /** Its rows have `count` keys from `firstKey` on. */
  readonly firstKey: number
  readonly count: number
}

/** What one step of undo brings back. */
export interface Content {
  readonly name: string
  readonly rows: readonly Row[]
  readonly report?: Report | undefined
}

/** A set in the editor. Saves are outside the undo steps, as the server never goes back. */
export interface Draft extends Steps<Content> {
  /** Names the request that first saves it. */
  readonly key: string
  /** The saved set that it began from, or was last saved as. */
  readonly base?: { readonly id: string; readonly revision: number } | undefined
  /** The very state whose playable rows `base` holds, if this page has had it. */
  readonly saved?: Content | undefined
  /** The browser keeps it even once the server has it all, to be played offline. */
  readonly isHeld?: boolean | undefined
}

/** What the browser keeps of a draft, for as long as it is held or the server lacks some of it. */
export interface KeptDraft extends Pick<Draft, 'key' | 'base' | 'present' | 'isHeld'> {
  /** The server lacks only rows that cannot be played. */
  readonly isSaved: boolean
  readonly editedAt: number
  /** New at each write, so that a tab knows another's from its own. */
  readonly stamp: string
}

const PREFIX = 'set.'

/** A longer draft is written at a pause in typing, and when its tab is left. */
const MOST_ROWS_WRITTEN_AT_ONCE = 100
const WRITE_DELAY_MS = 500

/** A draft goes by its set's id, and until there is one by its key. */
export function idOf({ base, key }: Pick<Draft, 'base' | 'key'>): string {
  return base?.id ?? key
}

export function keptDraft(id: string): Stored<KeptDraft | null> {
  return stored<KeptDraft | null>(PREFIX + id, null)
}

/** Newest first. */
export function keptDrafts(): KeptDraft[] {
  return storedNames(PREFIX)
    .flatMap((name) => stored<KeptDraft | null>(name, null).read() ?? [])
    .sort((a, b) => b.editedAt - a.editedAt)
}

/** Past every row's key, and those of the last file's deleted rows. */
export function nextKey({ rows, report }: Content): number {
  const first = report ? report.firstKey + report.count : 1
  return rows.reduce((next, { key }) => Math.max(next, key + 1), first)
}

/** Whether the server has the name and every row that can be played. */
export function isSaved({ present, saved }: Draft): boolean {
  return present.name === saved?.name && present.rows === saved.rows
}

function record(draft: Draft, present: Content, gesture?: string): Draft {
  const { past, ...rest } = step(draft, present, gesture)
  return { ...rest, past: past.slice(-MOST_UNDOS), future: [] }
}

function isWorthKeeping(draft: Draft): boolean {
  const { name, rows } = draft.present
  if (!draft.base) return name !== '' || !rows.every(isBlank)
  return draft.isHeld || !isSaved(draft) || rows.some(needsMending)
}

/** Whether the server lacks some of a draft. */
export function isAhead(draft: KeptDraft): boolean {
  return !draft.isSaved || draft.present.rows.some(needsMending)
}

/** Holds one draft, and keeps it in the browser. Tabs on the same set share it. */
export class DraftStore {
  #draft: Draft
  #stamp: string | undefined
  #isWriting = false
  #timer: ReturnType<typeof setTimeout> | undefined
  readonly #listeners = new Set<() => void>()

  private constructor(start: Omit<Draft, 'past' | 'future'>, stamp?: string) {
    this.#draft = { ...start, past: [], future: [] }
    this.#stamp = stamp
  }

  static blank(): DraftStore {
    return new DraftStore({ key: newRequestId(), present: { name: '', rows: [blankRow(1)] } })
  }

  /** The draft that the browser keeps under a set's id or a draft's key, if there is one. */
  static kept(id: string): DraftStore | undefined {
    const kept = keptDraft(id).read()
    if (!kept) return undefined
    const { key, base, present, isSaved, isHeld, stamp } = kept
    return new DraftStore(
      { key, base, present, isHeld, saved: isSaved ? present : undefined },
      stamp,
    )
  }

  static of({ id, revision, name, questions }: QuestionSet): DraftStore {
    const present = { name, rows: questions.map(rowOf) }
    const start = { key: newRequestId(), base: { id, revision }, present, saved: present }
    return DraftStore.kept(id) ?? new DraftStore(start)
  }

  readonly read = (): Draft => this.#draft

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  readonly change = (change: (draft: Draft) => Draft): void => {
    const before = this.#draft
    const draft = change(before)
    if (draft === before) return
    this.#show(draft)
    clearTimeout(this.#timer)
    const isTyping = draft.gesture !== undefined && draft.present !== before.present
    if (isTyping && draft.present.rows.length > MOST_ROWS_WRITTEN_AT_ONCE) {
      this.#timer = setTimeout(() => this.#write(), WRITE_DELAY_MS)
    } else this.#write(idOf(before))
  }

  /** Makes one step that can be undone. */
  edit(change: (content: Content) => Partial<Content>, gesture?: string): void {
    this.change((draft) => record(draft, { ...draft.present, ...change(draft.present) }, gesture))
  }

  /** Shows the server's set, as a step that can be undone. `leftovers` are rows to keep beside it. */
  take({ id, revision, name, questions }: QuestionSet, leftovers: readonly Row[] = []): void {
    const rows = [
      ...questions.map(rowOf),
      ...leftovers.map((row, at) => ({ ...row, key: questions.length + at })),
    ]
    const saved = { name, rows }
    this.change((draft) => ({ ...record(draft, saved), base: { id, revision }, saved }))
  }

  /** Whether the browser is to keep the set even when it is saved. */
  hold(isHeld: boolean): void {
    if (isHeld) keepStorage()
    this.change((draft) => ({ ...draft, isHeld, gesture: undefined }))
  }

  /** Has the browser keep nothing of it, until it is next changed. */
  forget(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#keep(null)
  }

  /**
   * Takes up what other tabs type, until the returned function is called. `onSettled` hears when
   * one of them has saved the draft or thrown it away.
   */
  followTabs(onSettled: () => void): () => void {
    const flush = () => this.#timer !== undefined && this.#write()
    const reread = () => {
      if (this.#isWriting) return
      const kept = keptDraft(idOf(this.#draft)).read()
      if (kept?.stamp === this.#stamp) return
      this.#stamp = kept?.stamp
      if (!kept) {
        this.#show({ ...this.#draft, isHeld: undefined })
        return onSettled()
      }
      const { present, base, isHeld } = kept
      const saved = kept.isSaved ? present : undefined
      this.#show({ ...record(this.#draft, present, 'other tab'), base, saved, isHeld })
    }
    const listening = new AbortController()
    const { signal } = listening
    for (const type of ['blur', 'visibilitychange', 'pagehide'])
      addEventListener(type, flush, { signal })
    addEventListener('pageshow', reread, { signal })
    const stop = onStoredChange(reread)
    reread()
    return () => {
      stop()
      listening.abort()
      flush()
    }
  }

  #write(formerId = idOf(this.#draft)): void {
    this.#timer = undefined
    const draft = this.#draft
    const { key, base, present, isHeld } = draft
    const kept = { key, base, present, isHeld, isSaved: isSaved(draft), editedAt: Date.now() }
    if (formerId !== idOf(draft)) this.#keep(null, formerId)
    this.#keep(isWorthKeeping(draft) ? { ...kept, stamp: newRequestId() } : null)
  }

  #keep(kept: KeptDraft | null, id = idOf(this.#draft)): void {
    this.#stamp = kept?.stamp
    this.#isWriting = true
    keptDraft(id).write(kept)
    this.#isWriting = false
  }

  #show(draft: Draft): void {
    this.#draft = draft
    for (const listener of this.#listeners) listener()
  }
}
