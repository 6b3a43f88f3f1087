import { ClipboardPaste } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { belongsElsewhere } from '../../browser/focus.ts'
import { type Incoming, useIncoming } from '../../browser/use-incoming.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { TextArea } from '../../design/field.tsx'
import { FileButton } from '../../design/file-button.tsx'
import { Notice } from '../../design/notice.tsx'
import { setText } from '../../language/set-text.ts'
import type { DraftStore } from '../draft/store.ts'
import { ImportReport } from './import-report.tsx'
import { useImport } from './use-import.ts'

const { say } = setText

/** Two rows of cells, Aiken's last line or GIFT's answers. A numbered line from Word has one tab. */
const WHOLE_SET = /\t.*\r?\n.*\t|^ANSWER:|\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\})/m

interface ImportBarProps {
  store: DraftStore
  /** To be read as the editor opens. */
  first: Incoming | undefined
}

/** Takes questions from a file that is chosen or dropped, or from a paste, and says how it went. */
export function ImportBar({ store, first }: ImportBarProps): ReactNode {
  const importing = useImport(store)
  const { isReading, unread } = importing
  const bar = useRef<HTMLDivElement>(null)
  const [isPasting, setIsPasting] = useState(false)
  const [pasted, setPasted] = useState('')

  async function read(incoming: Incoming): Promise<void> {
    if (typeof incoming !== 'string') setIsPasting(false)
    if (await importing.read(incoming)) {
      setIsPasting(false)
      setPasted('')
    }
    bar.current?.scrollIntoView({ block: 'nearest' })
  }

  // A whole set is read even if it is pasted in the field for one question, while that is empty.
  useIncoming(read, (event, incoming) => {
    const { target } = event
    const isEmpty =
      target instanceof HTMLTextAreaElement && target.name === 'question' && !target.value
    const isSet = typeof incoming === 'string' && WHOLE_SET.test(incoming.slice(0, 2000))
    return (isEmpty && isSet) || !belongsElsewhere(event, bar.current)
  })
  const readFirst = useEffectEvent(() => first && read(first))
  useEffect(() => void readFirst(), [])

  return (
    <div ref={bar} aria-busy={isReading} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-2xl border-2 border-edge border-dashed p-3 max-sm:*:grow">
        <FileButton onFile={read}>{say('import.choose')}</FileButton>
        <Button icon={ClipboardPaste} onClick={() => setIsPasting(true)}>
          {say('import.paste')}
        </Button>
        <p role="status" className="flex-[1_1_14rem] text-muted text-sm">
          {say(isReading ? 'import.reading' : 'import.hint')}
        </p>
      </div>
      <ImportReport store={store} importing={importing} />
      <Dialog
        wide
        open={isPasting}
        onClose={() => setIsPasting(false)}
        title={say('import.pasteTitle')}
        footer={
          <Button
            tone="primary"
            busy={isReading}
            disabled={!pasted.trim()}
            onClick={() => read(pasted)}
          >
            {say('import.add')}
          </Button>
        }
      >
        <TextArea
          ref={focusOnceOpen}
          label={say('import.pasteField')}
          hint={say('import.pasteHint')}
          dir="auto"
          rows={8}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        {unread?.incoming === pasted && (
          <Notice tone="error">
            <p className="whitespace-pre-line">{unread.reason}</p>
          </Notice>
        )}
      </Dialog>
    </div>
  )
}

function focusOnceOpen(field: HTMLElement | null): void {
  queueMicrotask(() => field?.focus())
}
