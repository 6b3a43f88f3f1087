import { parseQuestions, type Question } from '@ladders/engine/questions'
import { Refused } from '../api/errors.ts'
import { translated } from '../language/late-faults.ts'
import { playable } from './draft/rows.ts'
import { nameOf } from './draft/save.ts'
import { keptDraft } from './draft/store.ts'

/** What can be played of the draft or the copy that this browser has under an id, if it has one. */
export async function heldSet(
  id: string,
): Promise<{ name: string; questions: readonly Question[] } | undefined> {
  const content = keptDraft(id).read()?.present
  if (!content) return undefined
  const parsed = parseQuestions(playable(content.rows))
  if (!parsed.ok) throw new Refused(await translated(parsed.error))
  return { name: nameOf(content), questions: parsed.value }
}
