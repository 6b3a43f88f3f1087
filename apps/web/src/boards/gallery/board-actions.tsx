import { isolate } from '@ladders/text'
import { Copy, PencilRuler, Printer, Share2, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api, newRequestId } from '../../api/client.ts'
import { queryClient, trpc } from '../../api/queries.tsx'
import { useAction } from '../../api/use-action.ts'
import { offlineState } from '../../browser/loading/build.ts'
import { navigate } from '../../browser/loading/navigation.ts'
import { Button } from '../../design/button.tsx'
import { ConfirmDialog, Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { galleryText } from '../../language/gallery-text.ts'
import { nameOf } from '../studio/draft/design.ts'
import { open, readHistory } from '../studio/draft/store.ts'
import type { ListedBoard } from '../studio/sharing/board-link.tsx'
import { BoardLink } from '../studio/sharing/board-link.tsx'
import { ExportDialog } from '../studio/transfer/export-dialog.tsx'

const { say } = galleryText

/** Editing, copying, sharing, printing and deleting a board from its page. */
export function BoardActions({ listed }: { listed: ListedBoard }): ReactNode {
  const { id, mine } = listed
  const [dialog, setDialog] = useState<'share' | 'export' | 'delete'>()
  const [requestId] = useState(newRequestId)
  const { run, busy, error } = useAction()
  const onClose = () => setDialog(undefined)

  /** Offline, the copy is a draft that has yet to be saved. */
  async function copy(): Promise<void> {
    if (offlineState() !== 'away')
      return openInStudio(await api.boards.copy.mutate({ requestId, id }))
    open(listed)
    await navigate('/studio')
  }

  async function remove(): Promise<void> {
    await api.boards.delete.mutate({ id }).finally(onClose)
    await navigate('/boards')
  }

  /** If the board has gone meanwhile, the page says so in place of its link. */
  function share(): void {
    setDialog('share')
    void queryClient.invalidateQueries(trpc.boards.get.queryFilter({ id }))
  }

  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow">
        {mine && (
          <Button size="small" icon={PencilRuler} onClick={() => openInStudio(listed)}>
            {say('gallery.edit')}
          </Button>
        )}
        <Button
          size="small"
          icon={Copy}
          disabled={listed.hidden}
          busy={busy === 'copy'}
          onClick={() => run(copy, 'copy')}
        >
          {mine ? say('gallery.copy') : say('gallery.copyAndEdit')}
        </Button>
        <Button size="small" icon={Share2} onClick={share}>
          {say('gallery.share')}
        </Button>
        <Button size="small" icon={Printer} onClick={() => setDialog('export')}>
          {say('gallery.export')}
        </Button>
        {mine && (
          <Button size="small" icon={Trash2} onClick={() => setDialog('delete')}>
            {say('gallery.delete')}
          </Button>
        )}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {mine && listed.featured && <Notice>{say('gallery.featuredNotice')}</Notice>}
      <Dialog open={dialog === 'share'} onClose={onClose} title={say('gallery.shareTitle')}>
        <BoardLink listed={listed} />
      </Dialog>
      <ExportDialog design={listed} open={dialog === 'export'} onClose={onClose} />
      <ConfirmDialog
        open={dialog === 'delete'}
        onClose={onClose}
        title={say('gallery.deleteTitle', { name: isolate(nameOf(listed.board)) })}
        description={say('gallery.deleteAbout')}
        action={say('gallery.deleteConfirm')}
        busy={busy === 'delete'}
        onConfirm={() => run(remove, 'delete')}
      />
    </>
  )
}

/** If the studio is already on this board, any changes not yet saved stay in place. */
function openInStudio(listed: ListedBoard): Promise<void> {
  const { present, saves } = readHistory()
  if (saves[present.key]?.id !== listed.id) open(listed, listed)
  return navigate('/studio')
}
