import { DiceView, TokenIcon } from '@ladders/board/react'
import type { Faces } from '@ladders/engine'
import { clsx } from 'clsx'
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { takeFocus } from '../../browser/focus.ts'
import { DOUBLE_TAP_MS } from '../../browser/second-tap.ts'
import type { Prompt } from './prompt.ts'

/** By the number of dice. */
const DICE_SIZES = [
  '',
  'text-[min(20cqw,3.5rem)]',
  'text-[min(16cqw,3.25rem)]',
  'text-[min(13cqw,2.75rem)]',
  'text-[min(11cqw,2.5rem)]',
]

interface RollButtonProps {
  prompt: Prompt
  faces: Faces | null
  /** The die that was picked. */
  used: number | undefined
  dice: number
  rolling: boolean
  onPress: () => void
}

/** Holds the dice and says whose turn it is. It is never `disabled`, so it keeps the focus. */
export function RollButton({
  prompt,
  faces,
  used,
  dice,
  rolling,
  onPress,
}: RollButtonProps): ReactNode {
  const button = useMainButton(press)
  const pressedAt = useRef(Number.NEGATIVE_INFINITY)

  function press({ timeStamp }: { timeStamp: number }): void {
    // A second press is the same tap, even if the first has already earned another roll.
    if (!prompt.action || timeStamp - pressedAt.current < DOUBLE_TAP_MS) return
    pressedAt.current = timeStamp
    onPress()
  }

  return (
    <button
      {...button}
      type="button"
      aria-label={prompt.words}
      aria-disabled={!prompt.action}
      onClick={press}
      className={clsx(
        'pressable @container flex h-17 min-w-0 grow select-none items-center gap-2 rounded-3xl border-2 px-3 font-display font-semibold [--depth:5px] roomy:h-22 roomy:px-4 short:h-14 short:px-2',
        prompt.action
          ? 'border-sun bg-sun text-night [--lip:var(--color-sun-deep)]'
          : 'cursor-default bg-card',
      )}
    >
      <DiceView
        faces={faces}
        used={used}
        count={dice}
        rolling={rolling}
        className={clsx('shrink-0', DICE_SIZES[dice])}
      />
      <span
        className={clsx(
          'line-clamp-3 min-w-0 grow break-words leading-[1.1]',
          sizeOf(prompt.words, dice),
        )}
      >
        {prompt.words}
      </span>
      {prompt.seat !== null && (
        <TokenIcon
          seat={prompt.seat}
          className={clsx(
            'size-8 shrink-0 @sm:size-11',
            dice > 1 ? '@max-sm:hidden' : '@max-[10rem]:hidden',
            prompt.action && 'animate-cheer',
          )}
        />
      )}
    </button>
  )
}

/**
 * Props for a screen's big button. It takes the focus, Space presses it even when nothing has
 * that, and a held key presses it once.
 */
export function useMainButton(onSpace: (event: KeyboardEvent) => void): ComponentProps<'button'> {
  const ref = useRef<HTMLButtonElement>(null)
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === ' ' && event.target === document.body && !event.repeat) onSpace(event)
  })
  useEffect(() => {
    takeFocus(ref.current!)
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])
  return {
    ref,
    onKeyDown: (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  }
}

function sizeOf({ length }: string, dice: number): string {
  if (length < 7) return 'text-[min(14cqw,2.5rem)]'
  return length < 21 && dice < 3
    ? 'text-[clamp(1rem,8cqw,1.6rem)]'
    : 'text-[clamp(0.875rem,6cqw,1.4rem)]'
}
