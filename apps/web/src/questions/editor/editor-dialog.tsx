import type { ReactNode } from 'react'
import { messageOf } from '../../api/errors.ts'
import type { Incoming } from '../../browser/use-incoming.ts'
import { Dialog } from '../../design/dialog.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { ErrorState } from '../../design/states.tsx'
import { setText } from '../../language/set-text.ts'
import { type SetAddress, useOpened } from '../draft/use-draft.ts'
import type { ListedSet } from '../sets.ts'
import { SaveButton, UseButton } from './save-button.tsx'
import { SetEditor } from './set-editor.tsx'

export interface EditorDialogProps extends SetAddress {
  first?: Incoming
  /** `device` is for a game on this device, which needs nothing saved. */
  purpose: 'save' | 'use' | 'device'
  onSaved: (set: Pick<ListedSet, 'id'>) => unknown
  onClose: () => void
}

/** The editor over another page, which keeps all that has been set up on it. */
export function EditorDialog({
  first,
  purpose,
  onSaved,
  onClose,
  ...address
}: EditorDialogProps): ReactNode {
  const opened = useOpened(address)
  const { store, isGone, error, retry } = opened
  return (
    <Dialog
      open
      wide
      onClose={onClose}
      title={setText.say('picker.own')}
      footer={
        store &&
        (purpose === 'device' ? (
          <UseButton store={store} onUse={onSaved} />
        ) : (
          <SaveButton {...{ store, purpose, isGone, onSaved }} />
        ))
      }
    >
      {store ? (
        <SetEditor {...{ store, opened, first }} />
      ) : error ? (
        <ErrorState onRetry={retry}>{messageOf(error)}</ErrorState>
      ) : (
        <LoadingState />
      )}
    </Dialog>
  )
}
