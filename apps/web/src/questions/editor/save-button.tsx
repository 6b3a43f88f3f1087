import { Check, Save } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../../api/client.ts'
import { refusalOf } from '../../api/errors.ts'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { setText } from '../../language/set-text.ts'
import { needsMending, playable } from '../draft/rows.ts'
import { nameOf, type SaveAs, saveDraft } from '../draft/save.ts'
import { type DraftStore, idOf, isSaved } from '../draft/store.ts'
import { useDraft } from '../draft/use-draft.ts'
import { type ListedSet, noteSet } from '../sets.ts'
import { ExportDialog } from '../transfer/export-dialog.tsx'

const { say } = setText

/** Refusals after which the draft can still be kept, as another set. */
const NEEDS_NEW_SET = ['set-changed', 'set-not-found', 'not-owner']

interface SaveButtonProps {
  store: DraftStore
  /** `use` saves for a game that is being set up. */
  purpose: 'save' | 'use'
  /** The server no longer has the set, so a draft with no change in it is unsaved too. */
  isGone: boolean
  onSaved?: (set: ListedSet) => unknown
}

/** Saves what can be played, and says on its face if that is not all. */
export function SaveButton({ store, purpose, isGone, onSaved }: SaveButtonProps): ReactNode {
  const draft = useDraft(store)
  const { run, busy, error } = useAction()
  const [failure, setFailure] = useState<string>()
  const [isExporting, setIsExporting] = useState(false)
  const questions = playable(draft.present.rows)
  const count = questions.length
  const leftOut = draft.present.rows.filter(needsMending).length
  const isDone = purpose === 'save' && isSaved(draft) && !isGone

  function attempt(request: () => Promise<unknown>): void {
    void run(async () => {
      setFailure(undefined)
      await request().catch((thrown) => {
        const code = refusalOf(thrown)?.code ?? ''
        // The page's own dialog tells of that, and offers to sign in.
        if (code !== 'signed-out') setFailure(code)
        throw thrown
      })
    })
  }

  function save(as?: SaveAs): void {
    attempt(() => saveDraft(store, as).then(onSaved))
  }

  async function openTheirs(): Promise<void> {
    const theirs = await api.sets.get.query({ id: draft.base!.id })
    store.take(theirs)
    noteSet(theirs)
  }

  function exportInstead(): void {
    setFailure(undefined)
    setIsExporting(true)
  }

  const needsNew = NEEDS_NEW_SET.includes(failure ?? '')
  const choices = (
    <>
      {failure === 'set-changed' ? (
        <>
          <Button onClick={() => attempt(openTheirs)}>{say('save.theirs')}</Button>
          <Button onClick={() => save('over')}>{say('save.over')}</Button>
        </>
      ) : (
        <Button onClick={exportInstead}>{say('save.download')}</Button>
      )}
      <Button tone="primary" onClick={() => save(needsNew ? 'new' : undefined)}>
        {say(needsNew ? 'save.new' : 'sets.retry')}
      </Button>
    </>
  )

  return (
    <>
      <Button
        tone={isDone ? 'plain' : 'primary'}
        icon={purpose === 'save' && !isDone ? Save : Check}
        busy={busy !== undefined}
        disabled={count === 0}
        aria-disabled={isDone || undefined}
        onClick={() => isDone || save()}
      >
        {isDone ? say('save.done') : labelFor(purpose, count, leftOut)}
      </Button>
      {failure !== undefined && error && (
        <Dialog
          open
          onClose={() => setFailure(undefined)}
          title={say('save.failed')}
          description={say('save.safe')}
          footer={choices}
        >
          <Notice tone="error">{error}</Notice>
        </Dialog>
      )}
      {isExporting && (
        <ExportDialog
          {...{ questions, leftOut }}
          name={nameOf(draft.present)}
          onClose={() => setIsExporting(false)}
        />
      )}
    </>
  )
}

/** Gives a game on this device the draft as it stands, without the server. */
export function UseButton({
  store,
  onUse,
}: {
  store: DraftStore
  onUse: (set: { id: string }) => unknown
}): ReactNode {
  const draft = useDraft(store)
  const { rows } = draft.present
  const count = playable(rows).length
  function use(): void {
    store.hold(true)
    onUse({ id: idOf(draft) })
  }
  return (
    <Button tone="primary" icon={Check} disabled={count === 0} onClick={use}>
      {labelFor('use', count, rows.filter(needsMending).length)}
    </Button>
  )
}

function labelFor(purpose: SaveButtonProps['purpose'], count: number, leftOut: number): string {
  return leftOut > 0 && count > 0
    ? say('save.some', { purpose, count, all: count + leftOut })
    : say('save.all', { purpose })
}
