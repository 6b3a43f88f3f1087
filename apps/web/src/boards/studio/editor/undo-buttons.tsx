import { Redo2, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { IconButton } from '../../../design/button.tsx'
import { type History, redo, undo } from '../draft/history.ts'
import { changeHistory } from '../draft/store.ts'

/** Undo and redo, with their usual keys anywhere but in a field or a dialog. */
export function UndoButtons({ history }: { history: History }): ReactNode {
  useEffect(() => {
    addEventListener('keydown', onShortcut)
    return () => removeEventListener('keydown', onShortcut)
  }, [])
  // Unlike `disabled`, this leaves the focus where it is when the last step is taken.
  const dimmed = 'aria-disabled:cursor-default aria-disabled:opacity-35'
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        className={dimmed}
        aria-disabled={history.past.length === 0}
        onClick={() => changeHistory(undo)}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        className={dimmed}
        aria-disabled={history.future.length === 0}
        onClick={() => changeHistory(redo)}
      />
    </>
  )
}

function onShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase()
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
  if (belongsElsewhere(event)) return
  event.preventDefault()
  changeHistory(key === 'y' || event.shiftKey ? redo : undo)
}

/** Whether a field or a dialog has its own use for a key press or a paste. */
export function belongsElsewhere({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest('input:not([type=radio]), textarea, dialog') !== null
  )
}
