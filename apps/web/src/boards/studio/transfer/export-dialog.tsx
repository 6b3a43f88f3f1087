import type { ThemeName } from '@ladders/board'
import { BoardView } from '@ladders/board/react'
import { Printer } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useAction } from '../../../api/use-action.ts'
import { loadScript } from '../../../browser/loading/scripts.ts'
import { fileName, saveFile } from '../../../browser/save-file.ts'
import { stored, useStored } from '../../../browser/stored.ts'
import { Button } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { Notice } from '../../../design/notice.tsx'
import { Segmented } from '../../../design/segmented.tsx'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import type { Design } from '../draft/design.ts'
import type { Draft } from '../draft/history.ts'
import { type Paper, PrintSheet } from './print-sheet.tsx'

const { say } = studioText

type Write = (design: Design, theme: ThemeName) => Promise<Blob>

const loadFormats = () => loadScript(() => import('@ladders/formats'))
const loadPictures = () => loadScript(() => import('./pictures.ts'))

const FILES: Readonly<Record<string, Write>> = {
  PNG: async ({ board }, theme) => (await loadPictures()).pngOf(board, theme),
  SVG: async ({ board }, theme) => (await loadPictures()).svgOf(board, theme),
  CSV: async ({ board, rules }) => {
    const { writeCsv } = await loadFormats()
    return new Blob([writeCsv(board, rules)], { type: 'text/csv' })
  },
  JSON: async ({ board, rules }) => {
    const { writeJson } = await loadFormats()
    return new Blob([writeJson(board, rules)], { type: 'application/json' })
  },
}

const LOOKS = [
  { value: 'light', label: say('print.colour') },
  { value: 'ink', label: say('print.ink') },
] as const

const PAPERS = [
  { value: 'A4', label: 'A4' },
  { value: 'Letter', label: say('print.letter') },
] as const

const chosenPaper = stored<Paper | ''>('paper', '', 'device')

interface ExportDialogProps {
  design: Design & Pick<Draft, 'unread'>
  open: boolean
  onClose: () => void
}

/** Files and printing. Keep it mounted while closed: it also serves the browser's Print command. */
export function ExportDialog({ design, open, onClose }: ExportDialogProps): ReactNode {
  const [theme, setTheme] = useState<'light' | 'ink'>('light')
  const paper = useStored(chosenPaper) || usualPaper()
  const { run, busy, error } = useAction()

  async function download(kind: string, write: Write): Promise<void> {
    saveFile(
      fileName(text.boardName(design.board), say('print.untitled'), kind),
      await write(design, theme),
    )
  }

  return (
    <>
      <Dialog wide title={say('print.title')} {...{ open, onClose }}>
        {Boolean(design.unread?.length) && <Notice tone="warning">{say('print.unread')}</Notice>}
        <div className="grid gap-5 sm:grid-cols-2">
          <div className="h-44 rounded-2xl border-2 bg-white p-3 sm:h-88">
            <BoardView board={design.board} theme={theme} fit="contain" />
          </div>
          <div className="flex flex-col gap-4">
            <div className="flex gap-3">
              <Segmented
                label={say('print.look')}
                className="flex-[3]"
                value={theme}
                onChange={setTheme}
                options={LOOKS}
              />
              <Segmented
                label={say('print.paper')}
                className="flex-[2]"
                value={paper}
                onChange={chosenPaper.write}
                options={PAPERS}
              />
            </div>
            <Button tone="primary" icon={Printer} onClick={() => print()}>
              {say('print.action')}
            </Button>
            <fieldset className="mt-auto">
              <legend className="mb-1 font-bold text-sm">{say('print.download')}</legend>
              <div className="grid grid-cols-4 gap-2">
                {Object.entries(FILES).map(([kind, write]) => (
                  <Button
                    key={kind}
                    className="px-0!"
                    busy={busy === kind}
                    onClick={() => run(() => download(kind, write), kind)}
                  >
                    {kind}
                  </Button>
                ))}
              </div>
              <p className="mt-2 text-muted text-sm">{say('print.files')}</p>
            </fieldset>
            {error && <Notice tone="error">{error}</Notice>}
          </div>
        </div>
      </Dialog>
      <PrintSheet {...{ design, paper, theme }} isReady={open} />
    </>
  )
}

function usualPaper(): Paper {
  return /-(US|CA|MX|PH|CL|CO|VE)\b/.test(navigator.language) ? 'Letter' : 'A4'
}
