import type { ReactNode } from 'react'
import { useIsStorageFailing } from '../../browser/stored.ts'
import type { Incoming } from '../../browser/use-incoming.ts'
import { Notice } from '../../design/notice.tsx'
import { UndoButtons } from '../../design/undo-buttons.tsx'
import { setText } from '../../language/set-text.ts'
import { isBlank, needsMending } from '../draft/rows.ts'
import { MOST_NAME_LENGTH } from '../draft/save.ts'
import { type Draft, type DraftStore, isSaved } from '../draft/store.ts'
import { type Opened, useDraft } from '../draft/use-draft.ts'
import { ImportBar } from '../transfer/import-bar.tsx'
import { RowList } from './row-list.tsx'

const { say } = setText

interface SetEditorProps {
  store: DraftStore
  opened: Opened
  /** To be read as the editor opens. */
  first?: Incoming | undefined
  /** Under the name. */
  children?: ReactNode
}

/** A set's name and questions, on its page or in a dialog. Whoever shows it offers to save it. */
export function SetEditor({ store, opened, first, children }: SetEditorProps): ReactNode {
  const draft = useDraft(store)
  const { name, rows } = draft.present
  const count = rows.filter((row) => !isBlank(row)).length
  const isAtRisk = useIsStorageFailing() && !isSaved(draft)
  return (
    <div className="flex flex-col gap-3 **:scroll-my-20">
      <div>
        <input
          aria-label={say('editor.name')}
          placeholder={say('editor.unnamed')}
          dir="auto"
          maxLength={MOST_NAME_LENGTH}
          value={name}
          onChange={({ target }) => store.edit(() => ({ name: target.value }), 'name')}
          className="-ms-2 w-full truncate rounded-xl px-2 font-display font-semibold text-2xl placeholder:text-muted placeholder-shown:[direction:inherit] hover:bg-well sm:text-3xl"
        />
        <div className="flex items-center gap-1">
          <p role="status" aria-label={say('editor.status')} className="grow text-muted text-sm">
            {say('editor.state', { count, state: stateOf(draft, opened) })}
          </p>
          <UndoButtons steps={draft} onStep={store.change} />
        </div>
      </div>
      {children}
      {opened.set?.hidden && <Notice tone="warning">{say('sets.hiddenNotice')}</Notice>}
      {opened.isGone && <Notice tone="warning">{say('editor.gone')}</Notice>}
      {isAtRisk && <Notice tone="warning">{say('editor.atRisk')}</Notice>}
      <ImportBar store={store} first={first} />
      <RowList store={store} />
    </div>
  )
}

function stateOf(draft: Draft, { set, isGone }: Opened): string {
  if (!draft.base || isGone) return 'draft'
  if (isSaved(draft)) return draft.present.rows.some(needsMending) ? 'partly' : 'saved'
  return set && set.revision > draft.base.revision ? 'conflict' : 'changed'
}
