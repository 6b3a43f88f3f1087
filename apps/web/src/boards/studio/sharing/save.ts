import { api } from '../../../api/client.ts'
import { refusalOf } from '../../../api/errors.ts'
import { checkSession } from '../../../api/session.ts'
import { currentPerson } from '../../../browser/stored.ts'
import { fingerprintOf } from '../draft/design.ts'
import { noteSave, type Save } from '../draft/history.ts'
import { changeHistory, readHistory } from '../draft/store.ts'
import type { ListedBoard } from './board-link.tsx'

/** What the server has under a saved board's link: the person's own board, or the reason why not. */
export type ServerCopy = ListedBoard | 'deleted' | 'not-mine' | 'signed-out'

export async function fetchCopy(id: string): Promise<ServerCopy> {
  const listed = await api.boards.get.query({ id }).catch((error) => {
    if (refusalOf(error)?.code !== 'board-not-found') throw error
  })
  if (listed?.mine) return listed
  if (!(await checkSession()) && currentPerson()) return 'signed-out'
  return listed ? 'not-mine' : 'deleted'
}

/** Saves the draft: as a new board the first time, and after that as an edit of it. */
export async function saveDraft({ overwrite = false } = {}): Promise<ListedBoard> {
  const { present, saves } = readHistory()
  const { key, board, rules } = present
  const fingerprint = fingerprintOf(present)
  const note = ({ id, revision }: ListedBoard, of: string): Save => {
    const save = { id, revision, fingerprint: of }
    changeHistory((history) => noteSave(history, key, save))
    return save
  }

  let known = saves[key]
  if (!known) {
    // After a lost reply this gives the board as first sent, which the draft may have outgrown.
    const first = await api.boards.save.mutate({ requestId: key, board, rules })
    known = note({ ...first, revision: 1 }, fingerprintOf(first))
    if (known.fingerprint === fingerprint) return first
  }
  const { id, revision } = overwrite ? await api.boards.get.query({ id: known.id }) : known
  const saved = await api.boards.update.mutate({ id, revision, board, rules })
  note(saved, fingerprint)
  return saved
}

/** Makes the server's board the draft's saved state, and the draft too, as a step that undoes. */
export function followServer(listed: ListedBoard): void {
  const { id, revision, board, rules } = listed
  const fingerprint = fingerprintOf(listed)
  changeHistory((history) => {
    const { past, present } = history
    const noted = noteSave(history, present.key, { id, revision, fingerprint })
    if (fingerprintOf(present) === fingerprint) return noted
    return { ...noted, past: [...past, present], present: { key: present.key, board, rules } }
  })
}
