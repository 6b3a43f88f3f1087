import { MAX_DRAWN_SQUARES } from '@ladders/board'
import { BoardView } from '@ladders/board/react'
import type { HouseRules } from '@ladders/engine'
import { type ReactNode, useEffect, useState } from 'react'
import { useWorker } from '../../../browser/loading/workers.ts'
import type { Incoming } from '../../../browser/use-incoming.ts'
import { Button } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { TextArea } from '../../../design/field.tsx'
import { FileButton } from '../../../design/file-button.tsx'
import { Notice } from '../../../design/notice.tsx'
import { faultText } from '../../../language/fault-text.ts'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { open } from '../draft/store.ts'
import type { Imported, readIncoming } from './read-incoming.ts'

const { say } = studioText

const MOST_REMARKS = 50
const UNREAD: Imported = { notes: [], faults: [{ message: say('bring.failed') }] }

const startReader = () => new Worker(new URL('./import.worker.ts', import.meta.url))

interface ImportDialogProps {
  incoming: Incoming
  /** Kept unless the file has its own. */
  rules: HouseRules
  onChange: (incoming: Incoming) => void
  onClose: () => void
}

/** Shows what a file or pasted text would give, before it takes the draft's place. */
export function ImportDialog({ incoming, rules, onChange, onClose }: ImportDialogProps): ReactNode {
  const reader = useWorker<typeof readIncoming>(startReader)
  const [read, setRead] = useState<Imported & { of: Incoming; sheet?: string }>()
  const [chosen, choose] = useState<{ of: Incoming; sheet: string }>()
  const sheet = chosen?.of === incoming ? chosen.sheet : undefined
  useEffect(() => {
    if (!incoming) return
    let isWanted = true
    const show = (imported: Imported) => isWanted && setRead({ ...imported, of: incoming, sheet })
    reader.call((work) => work(incoming, sheet)).then(show, () => show(UNREAD))
    return () => {
      isWanted = false
    }
  }, [incoming, sheet, reader])

  const imported = incoming ? read : undefined
  const { board, faults = [], notes = [], oversize } = imported ?? {}
  const isCurrent = imported?.of === incoming && imported.sheet === sheet
  const fileText = isCurrent ? imported.text : undefined
  const footer = (
    <Button
      tone={faults.length > 0 ? 'plain' : 'primary'}
      disabled={!board || !isCurrent}
      onClick={() => {
        open({ board: board!, rules: imported!.rules ?? rules, unread: imported!.unread })
        // A file with faults stays, to be mended here instead.
        if (faults.length === 0) onChange('')
        onClose()
      }}
    >
      {board && faults.length > 0 ? say('bring.openFaulty') : say('bring.open')}
    </Button>
  )
  return (
    <Dialog open wide title={say('bring.title')} {...{ onClose, footer }}>
      <div className="grid gap-4 grid-cols-1 sm:grid-cols-[1fr_15rem]">
        <div className="flex min-w-0 flex-col gap-3">
          <TextArea
            label={say('bring.field')}
            hint={say('bring.hint')}
            placeholder={say('bring.example')}
            dir="auto"
            rows={6}
            spellCheck={false}
            value={typeof incoming === 'string' ? incoming : (fileText ?? '')}
            onChange={({ target }) => onChange(target.value)}
          />
          <div className="flex items-center gap-3">
            <FileButton onFile={onChange}>{say('bring.choose')}</FileButton>
            <span className="truncate text-muted text-sm">
              {typeof incoming === 'string' ? say('bring.drop') : <bdi>{incoming.name}</bdi>}
            </span>
          </div>
          {imported?.sheets && (
            <fieldset className="flex min-w-0 flex-wrap gap-2">
              <legend className="mb-1 font-bold text-sm">{say('bring.sheet')}</legend>
              {imported.sheets.map((name) => (
                <Button
                  key={name}
                  tone={name === sheet ? 'primary' : 'plain'}
                  aria-pressed={name === sheet}
                  onClick={() => choose({ of: incoming, sheet: name })}
                >
                  <bdi>{name}</bdi>
                </Button>
              ))}
            </fieldset>
          )}
        </div>
        <div
          className={`flex flex-col gap-2 rounded-2xl bg-well p-3 text-center text-sm max-sm:order-1 ${board ? '' : 'max-sm:hidden'}`}
        >
          {board && (
            <div className="h-40">
              <BoardView board={board} detail="thumbnail" fit="contain" />
            </div>
          )}
          <p role="status" className="my-auto break-words font-bold text-muted">
            {board
              ? say('bring.found', {
                  board: text.boardSummary(board),
                  hasRules: Boolean(imported?.rules),
                })
              : say('studio.noPreview')}
          </p>
        </div>
        <div className="flex flex-col gap-2 empty:hidden sm:col-span-2">
          <Remarks tone="error" remarks={oversize ? [tooLarge(oversize), ...faults] : faults} />
          <Remarks tone="info" remarks={notes} />
        </div>
      </div>
    </Dialog>
  )
}

function tooLarge(size: number): { message: string } {
  return { message: say('bring.tooLarge', { size, most: MAX_DRAWN_SQUARES }) }
}

function Remarks({
  tone,
  remarks,
}: {
  tone: 'error' | 'info'
  remarks: Imported['faults']
}): ReactNode {
  if (remarks.length === 0) return null
  const lines = remarks.slice(0, MOST_REMARKS).map(faultText.faultOnLine)
  return (
    <Notice tone={tone}>
      <ul className="flex flex-col gap-1">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
        {remarks.length > MOST_REMARKS && (
          <li>{say('bring.more', { count: remarks.length - MOST_REMARKS })}</li>
        )}
      </ul>
    </Notice>
  )
}
