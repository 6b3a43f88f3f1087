import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { Button } from '../../design/button.tsx'
import { SelectField } from '../../design/field.tsx'
import { Notice } from '../../design/notice.tsx'
import { faultText } from '../../language/fault-text.ts'
import { setText } from '../../language/set-text.ts'
import type { DraftStore } from '../draft/store.ts'
import { useDraft } from '../draft/use-draft.ts'
import type { Importing } from './use-import.ts'

const { say } = setText

interface ImportReportProps {
  store: DraftStore
  importing: Importing
}

/** What the last file or paste was taken for and what was passed over in it, or why it gave nothing. */
export function ImportReport({ store, importing }: ImportReportProps): ReactNode {
  const { unread, readSheet, dismiss } = importing
  const { report, rows } = useDraft(store).present
  const { sheet, sheets = [] } = unread ?? report ?? {}
  const sheetField = readSheet && sheets.length > 1 && (
    <SelectField
      label={say('import.sheet')}
      value={sheet ?? ''}
      onChange={({ target }) => readSheet(target.value)}
    >
      {sheet === undefined && <option disabled />}
      {sheets.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </SelectField>
  )
  const actions = (onDismiss: () => void, more?: ReactNode) => (
    <div className="flex max-w-full flex-wrap items-end gap-2">
      {sheetField}
      {more}
      <Button size="small" onClick={onDismiss}>
        {say('import.dismiss')}
      </Button>
    </div>
  )

  if (unread) {
    const { incoming, reason } = unread
    const file = typeof incoming === 'string' ? undefined : incoming.name
    return (
      <Notice tone="error" action={actions(dismiss)}>
        <p>
          {file ? say('import.fileUnread', { file: isolate(file) }) : say('import.pasteUnread')}
        </p>
        <p className="whitespace-pre-line font-normal">{reason}</p>
      </Notice>
    )
  }
  if (!report) return null

  const { file, form = 'sheet', notes, count, firstKey } = report
  const earlier = rows.filter(({ key }) => key < firstKey).length
  const replace = earlier > 0 && (
    <Button
      size="small"
      className="max-w-full"
      onClick={() => store.edit(() => ({ rows: rows.filter(({ key }) => key >= firstKey) }))}
    >
      {say('import.replace', { count: earlier })}
    </Button>
  )
  return (
    <Notice action={actions(() => store.edit(() => ({ report: undefined })), replace)}>
      <p>
        {file
          ? say('import.fileRead', { count, form, file: isolate(file) })
          : say('import.pasteRead', { count, form })}
      </p>
      {notes.length > 0 && (
        <ul className="mt-1 list-disc ps-5 font-normal">
          {[...new Set(notes.map(faultText.faultOnLine))].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </Notice>
  )
}
