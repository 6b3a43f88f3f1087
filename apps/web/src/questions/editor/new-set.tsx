import { PencilLine } from 'lucide-react'
import { type ReactNode, Suspense } from 'react'
import { belongsElsewhere } from '../../browser/focus.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { type Incoming, useIncoming } from '../../browser/use-incoming.ts'
import { Button } from '../../design/button.tsx'
import { FileButton } from '../../design/file-button.tsx'
import { setText } from '../../language/set-text.ts'
import type { EditorDialogProps } from './editor-dialog.tsx'

const EditorDialog = lazyComponent(async () => (await import('./editor-dialog.tsx')).EditorDialog)

const { say } = setText

/** What the editor is open on. */
export type Editing = Pick<EditorDialogProps, 'id' | 'draft' | 'first'>

interface NewSetProps extends Pick<EditorDialogProps, 'purpose' | 'onSaved'> {
  editing: Editing | undefined
  onEditing: (editing: Editing | undefined) => void
}

/** The ways to begin a set, and the editor that they open. A file can be dropped anywhere on the page. */
export function NewSet({ editing, onEditing, ...saving }: NewSetProps): ReactNode {
  const begin = (first: Incoming) => onEditing({ first })
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-2xl border-2 border-edge border-dashed p-3 max-sm:*:grow">
      <FileButton onFile={begin}>{say('import.choose')}</FileButton>
      <Button icon={PencilLine} onClick={() => onEditing({})}>
        {say('picker.type')}
      </Button>
      <p className="flex-[1_1_14rem] text-muted text-sm">{say('import.hint')}</p>
      {editing ? (
        <Suspense>
          <EditorDialog {...editing} {...saving} onClose={() => onEditing(undefined)} />
        </Suspense>
      ) : (
        <Listening onIncoming={begin} />
      )}
    </div>
  )
}

/** An open editor listens for itself. */
function Listening({ onIncoming }: { onIncoming: (incoming: Incoming) => void }): ReactNode {
  useIncoming(onIncoming, (event) => !belongsElsewhere(event))
  return null
}
