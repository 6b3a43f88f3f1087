import { Save, Share2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../../../api/client.ts'
import { refusalOf } from '../../../api/errors.ts'
import { useAction } from '../../../api/use-action.ts'
import { Button, ButtonLink } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { Notice } from '../../../design/notice.tsx'
import { studioText } from '../../../language/studio-text.ts'
import { open, readHistory } from '../draft/store.ts'
import { BoardLink, boardPath } from './board-link.tsx'
import { saveDraft } from './save.ts'
import { noteCopy, type SaveStatus } from './use-save-status.ts'

const { say } = studioText

/** Refusals after which the draft can still be kept, under a new link. */
const NEEDS_NEW_LINK = ['board-not-found', 'not-owner', 'board-hidden']
/** Refusals that another try would only repeat, so a file is the way to keep the board. */
const NO_ROOM = ['too-many-boards', 'board-too-large', 'storage-full', 'allowance-spent']

interface SaveButtonProps {
  status: SaveStatus
  disabled: boolean
  className: string
  onExport: () => void
}

/** Saves the draft. Once it is saved, shares it. */
export function SaveButton({ status, disabled, className, onExport }: SaveButtonProps): ReactNode {
  const { state, listed } = status
  const { run, busy, error } = useAction()
  const [isSharing, setIsSharing] = useState(false)
  const [failure, setFailure] = useState<{ code: string; retry: () => void }>()
  const isUnchanged = state === 'saved' || state === 'checking' || state === 'unreachable'

  function attempt(request: () => Promise<unknown>, retry = () => attempt(request)): void {
    void run(async () => {
      setFailure(undefined)
      await request().catch((thrown) => {
        const code = refusalOf(thrown)?.code ?? ''
        // The page's own dialog tells of that, and offers to sign in.
        if (code !== 'signed-out') setFailure({ code, retry })
        if (code) status.check().catch(() => undefined)
        throw thrown
      })
    })
  }

  async function save(how: { overwrite?: boolean } = {}): Promise<void> {
    const { present, saves } = readHistory()
    noteCopy(await saveDraft(how))
    setIsSharing(!saves[present.key])
  }

  function saveAsNew(): Promise<void> {
    open(readHistory().present)
    return save()
  }

  /** The link is shown only if the server still has the board. */
  async function share(): Promise<void> {
    setIsSharing(typeof (await status.check()) === 'object')
  }

  async function openTheirs(): Promise<void> {
    const { present, saves } = readHistory()
    const theirs = await api.boards.get.query({ id: saves[present.key]!.id })
    open(theirs, theirs)
  }

  const attemptAsNew = () => attempt(saveAsNew, () => attempt(save))

  function press(): void {
    if (state === 'deleted' || state === 'not-mine') attemptAsNew()
    else attempt(isUnchanged ? share : save)
  }

  function choicesAfter({ code, retry }: NonNullable<typeof failure>): ReactNode {
    if (NO_ROOM.includes(code)) {
      const download = () => {
        setFailure(undefined)
        onExport()
      }
      return (
        <>
          {code === 'too-many-boards' && (
            <ButtonLink href="/boards">{say('saving.myBoards')}</ButtonLink>
          )}
          <Button tone="primary" onClick={download}>
            {say('saving.download')}
          </Button>
        </>
      )
    }
    const isConflict = code === 'board-changed'
    const needsNew = isConflict || NEEDS_NEW_LINK.includes(code)
    return (
      <>
        {isConflict && (
          <>
            <Button onClick={() => attempt(openTheirs)}>{say('saving.theirs')}</Button>
            <Button onClick={() => attempt(() => save({ overwrite: true }))}>
              {say('saving.over')}
            </Button>
          </>
        )}
        <Button tone="primary" onClick={needsNew ? attemptAsNew : retry}>
          {needsNew ? say('saving.asNew') : say('saving.retry')}
        </Button>
      </>
    )
  }

  return (
    <>
      <Button
        tone={isUnchanged ? 'plain' : 'primary'}
        icon={isUnchanged ? Share2 : Save}
        busy={busy !== undefined}
        disabled={disabled && !isUnchanged}
        className={className}
        onClick={press}
      >
        {isUnchanged ? say('saving.share') : say('saving.save')}
      </Button>
      {failure && error && (
        <Dialog
          open
          onClose={() => setFailure(undefined)}
          title={isUnchanged ? say('saving.unchecked') : say('saving.failed')}
          description={say('saving.safe')}
          footer={choicesAfter(failure)}
        >
          <Notice tone="error">{error}</Notice>
        </Dialog>
      )}
      {isSharing && listed && (
        <Dialog
          open
          onClose={() => setIsSharing(false)}
          title={say('saving.shareTitle')}
          description={say('saving.shareAbout')}
        >
          <BoardLink listed={listed} />
          <a className="link self-center" href={boardPath(listed.id)}>
            {say('saving.page')}
          </a>
        </Dialog>
      )}
    </>
  )
}
