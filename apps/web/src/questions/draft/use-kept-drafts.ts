import { useEffect, useState } from 'react'
import { onStoredChange } from '../../browser/stored.ts'
import { type KeptDraft, keptDrafts } from './store.ts'

/** The drafts in this browser, newest first. They are not read again at each key of an open editor. */
export function useKeptDrafts(isEditing: boolean): readonly KeptDraft[] {
  const [drafts, setDrafts] = useState<readonly KeptDraft[]>([])
  useEffect(() => {
    if (isEditing) return
    const read = () => setDrafts(keptDrafts())
    read()
    return onStoredChange(read)
  }, [isEditing])
  return drafts
}
