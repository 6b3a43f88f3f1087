import { type GameView, hasEnded } from '@ladders/api/games'
import { Download, ShieldCheck } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../design/button.tsx'
import { TextField } from '../../design/field.tsx'
import { Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { saveFile } from '../../device/save-file.ts'
import { type Verdict, verdictOn } from './verdict.ts'

interface VerifyPanelProps {
  view: GameView
  onShow: (roll: number) => void
}

/** Fetches the stored rows afresh for each check, and checks them in this browser. */
export function VerifyPanel({ view, onShow }: VerifyPanelProps): ReactNode {
  const { code } = view
  const isOver = hasEnded(view.status)
  const [verdict, setVerdict] = useState<Verdict>()
  const [seen, setSeen] = useState('')
  const { run, busy, error } = useAction()

  async function verify(): Promise<void> {
    setVerdict(undefined)
    // Players are shown the hash inside a command, which they may well send whole.
    const commitment = /[0-9a-f]{64}/i.exec(seen)?.[0] ?? (seen.trim() || undefined)
    setVerdict(verdictOn(await api.admin.games.evidence.query({ code }), view, commitment))
  }

  async function save(): Promise<void> {
    const { file } = await api.admin.games.evidence.query({ code })
    saveFile(`ladders-${code}.json`, new Blob([JSON.stringify(file, null, 2)]))
  }

  const roll = verdict?.roll
  const showRoll = roll && (
    <Button size="small" onClick={() => onShow(roll)}>
      Show roll {roll}
    </Button>
  )
  return (
    <Panel title="Were the dice rigged?">
      {verdict ? (
        <Notice tone={verdict.sound ? (isOver ? 'good' : 'info') : 'error'} action={showRoll}>
          {verdict.sound || 'Mismatch. '}
          {verdict.words}
        </Notice>
      ) : (
        <p>
          {isOver
            ? 'Every roll follows from a secret that was fixed before the game began.'
            : 'The secret behind the dice is hidden, from admins too, until the game ends. Only the moves can be checked now.'}
        </p>
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <div className="flex flex-wrap items-end gap-3">
        <Button
          tone="primary"
          icon={ShieldCheck}
          busy={busy === 'verify'}
          onClick={() => run(verify, 'verify')}
        >
          {isOver ? 'Verify every roll' : 'Check the moves'}
        </Button>
        {isOver && (
          <>
            <Button icon={Download} busy={busy === 'save'} onClick={() => run(save, 'save')}>
              Game file
            </Button>
            <TextField
              label="The player’s hash, if they sent one"
              className="grow basis-56"
              autoComplete="off"
              spellCheck={false}
              value={seen}
              onChange={({ target }) => setSeen(target.value)}
            />
          </>
        )}
      </div>
    </Panel>
  )
}
