import type { GameView } from '@ladders/protocol'
import { clsx } from 'clsx'
import { Download, Eye, Shield, ShieldCheck, ShieldX } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { saveFile } from '../../browser/save-file.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { resultsText } from '../../language/results-text.ts'
import { useGame } from '../client.ts'
import { witnessedIn } from '../witness.ts'
import { checkDice, witnessFileOf } from './check-dice.ts'

const MARKS = {
  verified: {
    title: resultsText.say('fairness.verified'),
    Icon: ShieldCheck,
    colours: 'bg-leaf-soft text-leaf',
  },
  consistent: {
    title: resultsText.say('fairness.consistent'),
    Icon: Shield,
    colours: 'bg-sky-soft text-sky',
  },
  failed: {
    title: resultsText.say('fairness.failed'),
    Icon: ShieldX,
    colours: 'bg-berry-soft text-berry',
  },
}

/** This browser's own verdict on the dice, which opens to say what it means. */
export function DiceMark({ view }: { view: GameView }): ReactNode {
  const game = useGame()
  const [open, setOpen] = useState(false)
  const saving = useAction()
  const { code } = view
  const kept = useMemo(() => witnessedIn(code).read(), [code])
  const [gameName, witnessName] = [`ladders-${code}.json`, `ladders-${code}-witness.json`]
  const { verdict, explanation } = useMemo(() => checkDice(view, kept), [view, kept])
  const { title, Icon, colours } = MARKS[verdict]

  async function save(): Promise<void> {
    saveJson(gameName, await game.exportFile())
  }

  const footer = (
    <>
      {kept && (
        <Button icon={Eye} onClick={() => saveJson(witnessName, witnessFileOf(code, kept))}>
          {resultsText.say('fairness.saveWitness')}
        </Button>
      )}
      <Button icon={Download} busy={saving.busy !== undefined} onClick={() => saving.run(save)}>
        {resultsText.say('fairness.download')}
      </Button>
    </>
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
        <p>{resultsText.say('fairness.elsewhere', { both: Boolean(kept) })}</p>
        <code dir="ltr" className="select-all break-words rounded-2xl bg-well p-3 text-sm">
          ladders verify {gameName}
          {kept && ` --witness ${witnessName}`}
        </code>
        {saving.error && <Notice tone="error">{saving.error}</Notice>}
      </Dialog>
    </>
  )
}

function saveJson(name: string, content: object): void {
  saveFile(name, new Blob([JSON.stringify(content, null, 2)]))
}
