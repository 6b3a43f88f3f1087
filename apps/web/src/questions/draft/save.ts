import { parseQuestions } from '@ladders/engine/questions'
import { api, newRequestId } from '../../api/client.ts'
import { Refused } from '../../api/errors.ts'
import { ensureSession } from '../../api/session.ts'
import { faultText } from '../../language/fault-text.ts'
import { type ListedSet, noteSet, type QuestionSet } from '../sets.ts'
import { playable } from './rows.ts'
import type { Content, DraftStore } from './store.ts'

export const MOST_NAME_LENGTH = 100

/** Some words as a set's name, which is one line of limited length. */
export function asName(words: string): string {
  const line = words
    .normalize()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  // The cut may fall inside a pair of surrogates.
  return line
    .slice(0, MOST_NAME_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim()
}

/** A set that was given no name goes by its first question. */
export function nameOf({ name, rows }: Content): string {
  return asName(name) || asName(rows.find(({ text }) => text.trim())?.text ?? '')
}

/** `over` saves in place of a later revision, and `new` as another set. */
export type SaveAs = 'over' | 'new'

/** Saves the rows that can be played. The others stay in the draft. */
export async function saveDraft(store: DraftStore, as?: SaveAs): Promise<ListedSet> {
  const parsed = parseQuestions(playable(store.read().present.rows))
  if (!parsed.ok) throw new Refused({ ...parsed.error, message: faultText.fault(parsed.error) })
  const questions = parsed.value as QuestionSet['questions']
  const name = nameOf(store.read().present)
  if (store.read().present.name.trim() === '') store.edit(() => ({ name }))
  if (as === 'new')
    store.change((draft) => ({ ...draft, key: newRequestId(), base: undefined, saved: undefined }))
  const { key, present, base } = store.read()

  const update = (id: string, revision: number) =>
    api.sets.update.mutate({ id, revision, name, questions })

  async function create(): Promise<ListedSet> {
    // Without a session the questions would be sent twice.
    await ensureSession()
    const { id } = await api.sets.save.mutate({ requestId: key, name, questions })
    // After a lost reply, or a save in another tab, this is the set as first sent.
    const first = await api.sets.get.query({ id })
    if (JSON.stringify([first.name, first.questions]) === JSON.stringify([name, questions]))
      return first
    store.change((draft) => ({ ...draft, base: { id, revision: 1 } }))
    return update(id, 1)
  }

  const latest = base && as === 'over' ? await api.sets.get.query({ id: base.id }) : base
  const set = await (latest ? update(latest.id, latest.revision) : create())
  const { id, revision } = set
  store.change((draft) => ({
    ...draft,
    base: { id, revision },
    saved: present,
    gesture: undefined,
  }))
  noteSet({ ...set, questions })
  return set
}
