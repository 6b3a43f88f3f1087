import { Save, Share2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { messageOf, refusalOf } from '../../api/errors.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { BoardLink, boardPath } from '../../gallery/board-link.tsx'
import type { History } from '../draft/history.ts'
import { open } from '../draft/store.ts'
import { saveDraft, saveStateOf } from './save.ts'

/** Refusals after which the draft can still be kept, under a new link. */
const NEEDS_NEW_LINK = ['board-changed', 'board-not-found', 'not-owner', 'board-hidden']

interface SaveButtonProps {
  history: History
  disabled: boolean
  className: string
}

/** Saves the draft. Once it is saved, shares it. */
export function SaveButton({ history, disabled, className }: SaveButtonProps): ReactNode {
  const [isBusy, setIsBusy] = useState(false)
  const [isSharing, setIsSharing] = useState(false)
  const [failure, setFailure] = useState<{ code: string; message: string }>()
  const state = saveStateOf(history)
  const id = history.saves[history.present.key]?.id

  async function save(how?: 'as-new' | 'overwrite'): Promise<void> {
    if (how === 'as-new') open(history.present)
    setIsBusy(true)
    setFailure(undefined)
    try {
      await saveDraft({ overwrite: how === 'overwrite' })
      setIsSharing(state === 'never' || how === 'as-new')
    } catch (error) {
      setFailure({ code: refusalOf(error)?.code ?? '', message: messageOf(error) })
    }
    setIsBusy(false)
  }

  const choices =
    failure && NEEDS_NEW_LINK.includes(failure.code) ? (
      <>
        {failure.code === 'board-changed' && (
          <Button onClick={() => save('overwrite')}>Replace it with mine</Button>
        )}
        <Button tone="primary" onClick={() => save('as-new')}>
          Save as a new board
        </Button>
      </>
    ) : (
      <Button tone="primary" onClick={() => save()}>
        Try again
      </Button>
    )
  return (
    <>
      <Button
        tone={state === 'saved' ? 'plain' : 'primary'}
        icon={state === 'saved' ? Share2 : Save}
        busy={isBusy}
        {...{ disabled, className }}
        onClick={() => (state === 'saved' ? setIsSharing(true) : save())}
      >
        {state === 'saved' ? 'Share' : 'Save'}
      </Button>
      <Dialog
        open={failure !== undefined}
        onClose={() => setFailure(undefined)}
        title="Not saved yet"
        description="Your draft is safe in this browser."
        footer={choices}
      >
        <Notice tone="error">{failure?.message}</Notice>
      </Dialog>
      {isSharing && id && (
        <Dialog
          open
          onClose={() => setIsSharing(false)}
          title="Share your board"
          description="Anyone with the link can play it or copy it. Only you can change it."
        >
          <BoardLink id={id} />
          <a className="link self-center" href={boardPath(id)}>
            Open its page
          </a>
        </Dialog>
      )}
    </>
  )
}
