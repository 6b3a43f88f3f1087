import { gameFileOf, raceFileOf } from '@ladders/api/admin'
import { parseHash } from '@ladders/fair-dice'
import { hasEnded } from '@ladders/protocol'
import { Download, ShieldCheck } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { saveFile } from '../../browser/save-file.ts'
import { Button } from '../../design/button.tsx'
import { TextField } from '../../design/field.tsx'
import { Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { figure } from '../../language/formats.ts'
import { counted } from '../words.tsx'
import type { Checked } from './examine.ts'
import type { Fault } from './numbering.ts'

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })

interface VerifyPanelProps {
  exam: Checked
  onShow: (roll: number) => void
  onReread: () => Promise<void>
}

/** What the check of the rows found, and a place to hold them to the hash that a player kept. */
export function VerifyPanel({ exam, onShow, onReread }: VerifyPanelProps): ReactNode {
  const { code, status, commitment } = exam.game
  const isOver = hasEnded(status)
  const [typed, setTyped] = useState('')
  const [checkedAt, setCheckedAt] = useState<number>()
  const { run, busy, error } = useAction()

  const hash = typed.trim() ? parseHash(hashIn(typed)) : undefined
  const faults: Fault[] = [...exam.faults]
  if (hash?.ok && hash.value !== commitment) {
    faults.push({
      words: 'The player’s hash is not the stored one. Check that it is from this game.',
    })
  }

  async function checkAgain(): Promise<void> {
    await onReread()
    setCheckedAt(Date.now())
  }

  function save(): void {
    // Indented, the longest race would be more than `ladders verify` reads.
    const json = exam.race
      ? JSON.stringify(raceFileOf(exam))
      : JSON.stringify(gameFileOf(exam), null, 2)
    saveFile(`ladders-${code}.json`, new Blob([json]))
  }

  const goTo = (roll: number) => (
    <Button size="small" onClick={() => onShow(roll)}>
      Show roll {roll}
    </Button>
  )
  return (
    <Panel title="Were the dice rigged?">
      {faults.map(({ words, roll }) => (
        <Notice key={words} tone="error" action={roll && goTo(roll)}>
          Mismatch. {words}
        </Notice>
      ))}
      {faults.length === 0 &&
        (isOver ? (
          <Notice tone="good">
            Verified: every roll ({figure(exam.rolls.length)}) follows from the secret, which
            matches {hash?.ok ? 'the hash that the player saw' : 'the stored hash'}, and every move
            follows the rules.
          </Notice>
        ) : (
          <Notice>
            Every move follows the rules ({counted(exam.rolls.length, 'roll')} so far). The dice can
            be checked once the game has ended: until then their secret is hidden, from admins too.
          </Notice>
        ))}
      {isOver && (
        <TextField
          label="The player’s hash, if they sent one"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          error={hash && !hash.ok && hash.error.message}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <div className="flex flex-wrap items-center gap-3">
        <Button icon={ShieldCheck} busy={busy !== undefined} onClick={() => run(checkAgain)}>
          Check again
        </Button>
        {isOver && 'board' in exam.setup && exam.game.startedAt !== null && (
          <Button icon={Download} onClick={save}>
            Game file
          </Button>
        )}
        <p role="status" className="text-muted text-sm">
          {checkedAt && `Read again at ${CLOCK.format(checkedAt)}`}
        </p>
      </div>
    </Panel>
  )
}

/** Players are shown the hash inside a command, which they may well send whole. */
function hashIn(text: string): string {
  const named = /--commitment[\s=]+(.*?)(?:\s--|$)/s.exec(text)?.[1] ?? text
  return /\b[0-9a-f]{64}\b/i.exec(named)?.[0] ?? named
}
