import { Download, FilePlus2, type LucideIcon, Play, Sparkles, Upload } from 'lucide-react'
import { type ReactNode, Suspense, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { belongsElsewhere } from '../../browser/focus.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { ignoreSecondTap } from '../../browser/second-tap.ts'
import { type Incoming, useIncoming } from '../../browser/use-incoming.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { startGame } from '../../game/online/start-game.ts'
import { studioText } from '../../language/studio-text.ts'
import { blankDesign } from './draft/design.ts'
import type { History } from './draft/history.ts'
import { open } from './draft/store.ts'
import { GenerateDialog } from './generate/generate-dialog.tsx'
import { SaveButton } from './sharing/save-button.tsx'
import type { SaveStatus } from './sharing/use-save-status.ts'
import { ExportDialog } from './transfer/export-dialog.tsx'

const { say } = studioText

const ImportDialog = lazyComponent(
  async () => (await import('./transfer/import-dialog.tsx')).ImportDialog,
)

interface ActionsProps {
  history: History
  status: SaveStatus
  canPlay: boolean
  players: number
  onPlayers: (players: number) => void
}

/** What can be done with the board as a whole. */
export function Actions({ history, status, canPlay, players, onPlayers }: ActionsProps): ReactNode {
  const { board, rules } = history.present
  const [dialog, setDialog] = useState<'generate' | 'import' | 'export'>()
  // It outlasts the dialog, which one stray tap closes.
  const [incoming, setIncoming] = useState<Incoming>('')
  const play = useAction()
  // Why a game was refused may no longer hold once the draft has changed.
  const [tried, setTried] = useState<History['present']>()
  const close = () => setDialog(undefined)
  const bringIn = (next: Incoming) => {
    setIncoming(next)
    setDialog('import')
  }
  useIncoming(bringIn, (event, pasted) => {
    const isTyping = typeof pasted === 'string' && event.target instanceof HTMLTextAreaElement
    return dialog === 'import' ? !isTyping : !belongsElsewhere(event)
  })

  function startAfresh(): void {
    ignoreSecondTap()
    open(blankDesign)
  }

  const tool = (label: string, icon: LucideIcon, onClick: () => void) => (
    <Button
      tone="quiet"
      icon={icon}
      onClick={onClick}
      className="max-sm:flex-auto max-sm:flex-col max-sm:gap-0.5 max-sm:px-0 max-sm:text-xs max-[22rem]:text-[0.6875rem] sm:px-3 max-sm:[&>svg]:size-5"
    >
      {label}
    </Button>
  )
  const lead =
    'max-sm:min-h-12 max-sm:w-14 max-sm:flex-col max-sm:gap-0 max-sm:px-0 max-sm:text-xs max-[22rem]:text-[0.6875rem] max-sm:[&>svg]:size-5'
  return (
    <>
      <div className="flex items-center gap-2 max-sm:w-full max-[22rem]:gap-1">
        <div className="flex grow">
          {tool(say('studio.new'), FilePlus2, startAfresh)}
          {tool(say('studio.generate'), Sparkles, () => setDialog('generate'))}
          {tool(say('studio.import'), Upload, () => setDialog('import'))}
          {tool(say('studio.export'), Download, () => setDialog('export'))}
        </div>
        <SaveButton
          status={status}
          disabled={!canPlay}
          className={lead}
          onExport={() => setDialog('export')}
        />
        <Button
          tone="sun"
          icon={Play}
          aria-label={say('studio.playThis')}
          className={lead}
          disabled={!canPlay}
          busy={play.busy !== undefined}
          onClick={() => {
            setTried(history.present)
            play.run(() => startGame('bot', { board, rules, asks: rules.ask !== undefined }))
          }}
        >
          {say('studio.play')}
        </Button>
      </div>
      {play.error && tried === history.present && (
        <Notice tone="error" className="mt-2 w-full">
          {play.error}
        </Notice>
      )}
      <ExportDialog design={history.present} open={dialog === 'export'} onClose={close} />
      <GenerateDialog
        design={history.present}
        {...{ players, onPlayers }}
        open={dialog === 'generate'}
        onClose={close}
      />
      {dialog === 'import' && (
        <Suspense>
          <ImportDialog {...{ incoming, rules }} onChange={setIncoming} onClose={close} />
        </Suspense>
      )}
    </>
  )
}
