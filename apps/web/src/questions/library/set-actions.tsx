import { isolate } from '@ladders/text'
import { Copy, Download, Flag, Share2, Smartphone, Trash2, UsersRound } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api, newRequestId } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { navigate } from '../../browser/loading/navigation.ts'
import { Button } from '../../design/button.tsx'
import { ConfirmDialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { Switch } from '../../design/switch.tsx'
import { setText } from '../../language/set-text.ts'
import { check, needsMending, playable } from '../draft/rows.ts'
import { asName, nameOf } from '../draft/save.ts'
import { type Content, type DraftStore, idOf, isSaved } from '../draft/store.ts'
import type { Opened } from '../draft/use-draft.ts'
import { type ListedSet, MY_SETS_PATH, racePath, setPath } from '../sets.ts'
import { ExportDialog } from '../transfer/export-dialog.tsx'
import { ShareDialog } from './share-dialog.tsx'

const { say } = setText

/** Opens a table's lobby with a set. On this device, a draft will do. */
export type StartTable = (set: string, where: 'online' | 'device') => Promise<void>

interface SetActionsProps {
  opened: Opened
  /** What is on the screen, which is what an export holds. */
  content: Content
  startTable: StartTable
}

/** Playing, sharing, exporting, copying and deleting a set from its page. */
export function SetActions({ opened, content, startTable }: SetActionsProps): ReactNode {
  const { store, set } = opened
  const [dialog, setDialog] = useState<'share' | 'export' | 'delete'>()
  const { run, busy, error } = useAction()
  const onClose = () => setDialog(undefined)
  const isChanged = store !== undefined && !isSaved(store.read())
  const isOff = !set || set.hidden || isChanged
  const hasPlayable = content.rows.some((row) => check(row).faults.length === 0)

  function playHere(own: DraftStore): Promise<void> {
    own.hold(true)
    return startTable(idOf(own.read()), 'device')
  }

  /** Beside its original, a copy needs a name of its own. */
  async function copy({ id, mine, name: original }: ListedSet): Promise<void> {
    const name = mine ? asName(say('actions.copyName', { name: original })) : original
    const made = await api.sets.copy.mutate({ requestId: newRequestId(), id, name })
    await navigate(setPath(made.id))
  }

  async function remove(own: DraftStore, id: string): Promise<void> {
    await api.sets.delete.mutate({ id }).finally(onClose)
    own.forget()
    await navigate(MY_SETS_PATH)
  }

  /** Another tab may have withdrawn the link. */
  function share(): void {
    opened.retry()
    setDialog('share')
  }

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button
          size="small"
          tone="sun"
          icon={Flag}
          disabled={isOff}
          onClick={() => navigate(racePath(set!.id))}
        >
          {say('actions.race')}
        </Button>
        <Button
          size="small"
          icon={UsersRound}
          disabled={isOff}
          busy={busy === 'table'}
          onClick={() => run(() => startTable(set!.id, 'online'), 'table')}
        >
          {say('actions.table')}
        </Button>
        {store && (
          <Button
            size="small"
            icon={Smartphone}
            disabled={!hasPlayable}
            busy={busy === 'device'}
            onClick={() => run(() => playHere(store), 'device')}
          >
            {say('actions.device')}
          </Button>
        )}
        <Button
          size="small"
          icon={Copy}
          disabled={isOff}
          busy={busy === 'copy'}
          onClick={() => run(() => copy(set!), 'copy')}
        >
          {say('actions.copy', { mine: store !== undefined })}
        </Button>
        <Button
          size="small"
          icon={Download}
          disabled={!hasPlayable}
          onClick={() => setDialog('export')}
        >
          {say('actions.export')}
        </Button>
        {store && set && (
          <>
            <Button size="small" icon={Share2} onClick={share}>
              {say('actions.share')}
            </Button>
            <Button size="small" icon={Trash2} onClick={() => setDialog('delete')}>
              {say('actions.delete')}
            </Button>
          </>
        )}
      </div>
      {store?.read().base && (
        <Switch
          label={say('actions.hold')}
          hint={say('actions.holdHint')}
          checked={store.read().isHeld ?? false}
          onChange={(isHeld) => store.hold(isHeld)}
        />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      {dialog === 'share' && set && <ShareDialog set={set} onClose={onClose} />}
      {dialog === 'export' && (
        <ExportDialog
          name={nameOf(content)}
          questions={playable(content.rows)}
          leftOut={content.rows.filter(needsMending).length}
          onClose={onClose}
        />
      )}
      {store && set && (
        <ConfirmDialog
          open={dialog === 'delete'}
          onClose={onClose}
          title={say('actions.deleteTitle', { name: isolate(set.name) })}
          description={say('actions.deleteAbout')}
          action={say('actions.deleteConfirm')}
          busy={busy === 'delete'}
          onConfirm={() => run(() => remove(store, set.id), 'delete')}
        />
      )}
    </>
  )
}
