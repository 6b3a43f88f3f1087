import { Redo2, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { belongsElsewhere } from '../browser/focus.ts'
import { redo, type Steps, undo } from '../browser/steps.ts'
import { frameText } from '../language/frame-text.ts'
import { IconButton } from './button.tsx'

interface UndoButtonsProps {
  steps: Steps<unknown>
  /** Is given `undo` or `redo`, to apply to the steps. */
  onStep: (move: typeof undo) => void
}

/** Undo and redo, with their usual keys anywhere but in a field or another dialog. */
export function UndoButtons({ steps, onStep }: UndoButtonsProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  const onShortcut = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key?.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
    if (belongsElsewhere(event, button.current)) return
    event.preventDefault()
    onStep(key === 'y' || event.shiftKey ? redo : undo)
  })
  useEffect(() => {
    addEventListener('keydown', onShortcut)
    return () => removeEventListener('keydown', onShortcut)
  }, [])
  // Unlike `disabled`, this leaves the focus where it is when the last step is taken.
  const dimmed = 'aria-disabled:cursor-default aria-disabled:opacity-35'
  return (
    <>
      <IconButton
        ref={button}
        icon={Undo2}
        label={frameText.say('frame.undo')}
        className={dimmed}
        aria-disabled={steps.past.length === 0}
        onClick={() => onStep(undo)}
      />
      <IconButton
        icon={Redo2}
        label={frameText.say('frame.redo')}
        className={dimmed}
        aria-disabled={steps.future.length === 0}
        onClick={() => onStep(redo)}
      />
    </>
  )
}
