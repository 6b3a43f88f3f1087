import type { Marking } from '@ladders/protocol'
import { clsx } from 'clsx'
import { Check, X } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { ignoreSecondTap } from '../../browser/second-tap.ts'
import { useSettled } from '../../browser/use-settled.ts'
import { askingText } from '../../language/asking-text.ts'

const { say } = askingText

/** By an option's place. Digits would be taken for answers. */
const KEYS = ['A', 'B', 'C', 'D', 'E', 'F']

/** Options of up to this many characters stand two abreast on any screen. */
const SHORT = 9

const LOOKS = {
  open: 'border-edge bg-card',
  sent: 'border-sky bg-sky-soft',
  right: 'border-leaf bg-leaf-soft [--lip:var(--color-leaf)]',
  wrong: 'border-berry border-dashed bg-berry-soft',
  passed: 'text-muted',
}

interface OptionButtonsProps {
  options: readonly string[]
  marking: Marking | undefined
  pending: string | undefined
  /** Absent unless an answer is wanted now. */
  onAnswer: ((given: string) => void) | undefined
}

/** A question's options, to pick by a tap or by letter. */
export function OptionButtons({
  options,
  marking,
  pending,
  onAnswer,
}: OptionButtonsProps): ReactNode {
  const { ready, accepts } = useSettled()

  function pick(option: string, press: { timeStamp: number }): void {
    if (!onAnswer || !accepts(press)) return
    ignoreSecondTap()
    onAnswer(option)
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    if ((event.target as Element).closest('dialog, input:not([type=checkbox]), textarea')) return
    // A keyboard for another script has the letters only as places.
    const key = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '')
    const option = options[KEYS.indexOf(key)]
    if (option !== undefined) pick(option, event)
  })
  useEffect(() => {
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])

  function stateOf(option: string): keyof typeof LOOKS {
    if (!marking) return pending === undefined ? 'open' : option === pending ? 'sent' : 'passed'
    if (option === marking.given) return marking.right ? 'right' : 'wrong'
    return option === marking.answer && !(marking.right && marking.given) ? 'right' : 'passed'
  }

  const longest = Math.max(...options.map(({ length }) => length))
  return (
    <fieldset
      dir="auto"
      aria-label={say('card.options')}
      className={clsx(
        'grid min-w-0 gap-[0.5em]',
        longest <= SHORT ? 'grid-cols-2 text-[1.15em]' : '@lg:grid-cols-2',
        longest > 40 && 'text-[0.85em]',
      )}
    >
      {options.map((option, place) => {
        const state = stateOf(option)
        const Icon = state === 'right' ? Check : state === 'wrong' && X
        return (
          <button
            key={option}
            type="button"
            aria-label={say('card.option', { option, state })}
            aria-keyshortcuts={onAnswer && KEYS[place]}
            aria-disabled={!onAnswer || !ready}
            onClick={(event) => pick(option, event)}
            onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
            className={clsx(
              'flex min-h-[max(2.75rem,2.5em)] min-w-0 select-none items-center gap-[0.45em] rounded-[0.9em] border-[max(2px,0.1em)] px-[0.45em] py-[0.3em] text-start font-bold leading-tight',
              LOOKS[state],
              onAnswer ? 'pressable [--lip:var(--color-edge)] hover:bg-sun-soft' : 'cursor-default',
            )}
          >
            {/* The letter is drawn by the style, or it would set the group's direction. */}
            <span
              data-letter={Icon ? undefined : KEYS[place]}
              className={clsx(
                'grid size-[1.5em] shrink-0 place-items-center rounded-full font-display font-semibold before:text-[0.85em] data-letter:before:content-[attr(data-letter)]',
                state === 'right' && 'bg-leaf text-on-leaf',
                state === 'wrong' && 'bg-berry text-on-berry',
                !Icon && (state === 'passed' ? 'bg-well' : 'bg-sun text-night'),
              )}
            >
              {Icon && <Icon aria-hidden className="size-[1.1em]" strokeWidth={3.5} />}
            </span>
            <span translate="no" className="wrap-anywhere min-w-0 [unicode-bidi:plaintext]">
              {option}
            </span>
          </button>
        )
      })}
    </fieldset>
  )
}
