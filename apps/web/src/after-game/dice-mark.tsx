import { type GameView, readAllPages } from '@ladders/api/games'
import { clsx } from 'clsx'
import { Download, Shield, ShieldCheck, ShieldX } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { api } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { Notice } from '../design/notice.tsx'
import { saveFile } from '../device/save-file.ts'
import { keptFor } from '../live/witness.ts'
import { checkDice } from './check-dice.ts'

const MARKS = {
  verified: { title: 'Dice verified', Icon: ShieldCheck, colours: 'bg-leaf-soft text-leaf' },
  consistent: { title: 'Dice add up', Icon: Shield, colours: 'bg-sky-soft text-sky' },
  failed: { title: 'Dice do not check out', Icon: ShieldX, colours: 'bg-berry-soft text-berry' },
}

/** This browser's own verdict on the dice, which opens to say what it means. */
export function DiceMark({ view }: { view: GameView }): ReactNode {
  const [open, setOpen] = useState(false)
  const saving = useAction()
  const { code, commitment } = view
  const { verdict, explanation } = useMemo(() => checkDice(view, keptFor(view.code).read()), [view])
  const { title, Icon, colours } = MARKS[verdict]

  async function save(): Promise<void> {
    const file = await readAllPages((from) => api.games.export.query({ code, from }))
    saveFile(`ladders-${code}.json`, new Blob([JSON.stringify(file, null, 2)]))
  }

  const footer = (
    <Button icon={Download} busy={saving.busy !== undefined} onClick={() => saving.run(save)}>
      Download the game
    </Button>
  )
  return (
    <>
      <button
        type="button"
        onClick={() => setOpen(true)}
        className={clsx(
          'flex min-h-9 items-center gap-1.5 rounded-full px-3.5 font-extrabold text-sm',
          colours,
        )}
      >
        <Icon aria-hidden className="size-5" strokeWidth={2.4} />
        {title}
      </button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={title}
        description={explanation}
        footer={footer}
      >
        <p>To check it somewhere else, download the game and run:</p>
        <code className="select-all break-all rounded-2xl bg-well p-3 text-sm">
          ladders verify ladders-{code}.json --commitment{' '}
          {keptFor(code).read()?.commitment ?? commitment}
        </code>
        {saving.error && <Notice tone="error">{saving.error}</Notice>}
      </Dialog>
    </>
  )
}
