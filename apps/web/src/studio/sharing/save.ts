import { api } from '../../api/client.ts'
import { fingerprintOf } from '../draft/design.ts'
import { type History, noteSave } from '../draft/history.ts'
import { changeHistory, readHistory } from '../draft/store.ts'

export function saveStateOf({ present, saves }: History): 'never' | 'changed' | 'saved' {
  const save = saves[present.key]
  if (!save) return 'never'
  return save.fingerprint === fingerprintOf(present) ? 'saved' : 'changed'
}

/** Saves the draft: as a new board the first time, and after that as an edit of it. */
export async function saveDraft({ overwrite = false } = {}): Promise<void> {
  const { present, saves } = readHistory()
  const { key, board, rules } = present
  const fingerprint = fingerprintOf(present)
  const known = saves[key]
  let saved: { id: string; revision: number }
  if (known) {
    const { id, revision } = overwrite ? await api.boards.get.query({ id: known.id }) : known
    saved = await api.boards.update.mutate({ id, revision, board, rules })
  } else {
    // After a lost reply this gives the board as first sent, which the draft may have outgrown.
    const first = await api.boards.save.mutate({ requestId: key, board, rules })
    const isOutgrown = fingerprintOf(first) !== fingerprint
    saved = isOutgrown
      ? await api.boards.update.mutate({ id: first.id, revision: 1, board, rules })
      : first
  }
  const { id, revision } = saved
  changeHistory((history) => noteSave(history, key, { id, revision, fingerprint }))
}
