import type { Question } from '@ladders/engine/questions'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAction } from '../../api/use-action.ts'
import { fileName, saveFile } from '../../browser/save-file.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { setText } from '../../language/set-text.ts'
import type { FileKind } from './files.ts'
import { useFiles } from './use-import.ts'

const { say } = setText

const KINDS: readonly FileKind[] = ['xlsx', 'csv', 'json']

interface ExportDialogProps {
  name: string
  questions: readonly Question[]
  /** Rows that cannot be played, and so are not written. */
  leftOut?: number
  onClose: () => void
}

export function ExportDialog({ name, questions, leftOut, onClose }: ExportDialogProps): ReactNode {
  const files = useFiles()
  const { run, busy, error } = useAction()

  async function download(kind: FileKind): Promise<void> {
    const content = await files.call((work) => work.write(kind, questions))
    saveFile(fileName(name, say('export.untitled'), kind), content)
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={say('export.title')}
      description={say('export.about', { count: questions.length })}
    >
      {leftOut ? <Notice tone="warning">{say('export.leftOut', { count: leftOut })}</Notice> : null}
      {KINDS.map((kind) => (
        <Button
          key={kind}
          icon={Download}
          busy={busy === kind}
          onClick={() => run(() => download(kind), kind)}
        >
          {say('export.kind', { kind })}
        </Button>
      ))}
      {error && <Notice tone="error">{error}</Notice>}
    </Dialog>
  )
}
