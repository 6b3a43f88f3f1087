import { QUESTION_LIMITS } from '@ladders/engine/questions'
import { clsx } from 'clsx'
import { Delete, Keyboard } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { takeFocus } from '../../browser/focus.ts'
import { useReloadHold } from '../../browser/loading/build.ts'
import { ignoreSecondTap } from '../../browser/second-tap.ts'
import { stored } from '../../browser/stored.ts'
import { useSettled } from '../../browser/use-settled.ts'
import { askingText } from '../../language/asking-text.ts'
import { text } from '../../language/text.ts'

const { say } = askingText

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]
const KEY =
  'pressable grid min-h-[max(2.75rem,2em)] select-none place-items-center rounded-[0.6em] border-2 font-display font-semibold text-[1.15em]'

/** Whatever would suggest a word, or mend its spelling. */
const UNAIDED = {
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
  writingsuggestions: 'false',
} as const

/** What this tab last typed, and for which asking. */
const draft = stored<{ id: string; typed: string } | null>('answer', null, 'tab')

interface AnswerFieldProps {
  id: string
  /** The id of the element that holds the question. */
  describedBy: string
  /** Digits are all that it takes. */
  numeric: boolean
  pending: string | undefined
  onAnswer: ((given: string) => void) | undefined
}

/** A field to type an answer in. A number has a pad of its own, so that no keyboard covers it. */
export function AnswerField({
  id,
  describedBy,
  numeric,
  pending,
  onAnswer,
}: AnswerFieldProps): ReactNode {
  const [typed, setTyped] = useState(() => (draft.read()?.id === id ? draft.read()!.typed : ''))
  const [hasPad, setHasPad] = useState(numeric)
  const field = useRef<HTMLInputElement>(null)
  const hasPressed = useRef(false)
  const { ready, accepts } = useSettled()
  const isTooLong = typed.trim().length > QUESTION_LIMITS.answer
  const canSend = onAnswer && ready && typed.trim() !== '' && !isTooLong
  useReloadHold(typed !== '')
  useEffect(() => takeFocus(field.current!), [hasPad])

  function type(next: string): void {
    setTyped(next)
    draft.write({ id, typed: next })
  }

  /** A key that was down before the field came types nothing, and Enter never repeats. */
  function ignoreHeld(event: KeyboardEvent): void {
    hasPressed.current ||= !event.repeat
    if (event.repeat && (!hasPressed.current || event.key === 'Enter')) event.preventDefault()
  }

  const padKey = (content: ReactNode, press: () => void, label?: string) => (
    <button
      key={label ?? String(content)}
      type="button"
      tabIndex={label ? undefined : -1}
      aria-label={label}
      title={label}
      aria-disabled={!onAnswer || !ready}
      // The field keeps the focus, so that Enter still answers.
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => onAnswer && accepts(event) && press()}
      className={clsx(KEY, label ? 'bg-well' : 'bg-card')}
    >
      {content}
    </button>
  )
  const digits = DIGITS.map(text.number).map((digit) => padKey(digit, () => type(typed + digit)))
  return (
    <form
      className="flex min-w-0 flex-col gap-[0.5em]"
      onSubmit={(event) => {
        event.preventDefault()
        if (!canSend) return
        ignoreSecondTap()
        onAnswer(typed.trim())
      }}
    >
      <div className="flex gap-[0.5em]">
        <input
          // A phone brings up its keyboard only for a field that is newly focused.
          key={String(hasPad)}
          ref={field}
          {...UNAIDED}
          dir="auto"
          aria-label={say('card.field')}
          aria-describedby={describedBy}
          aria-invalid={isTooLong || undefined}
          placeholder={say('card.field')}
          inputMode={hasPad ? 'none' : 'text'}
          enterKeyHint="send"
          readOnly={!onAnswer}
          value={pending ?? typed}
          onChange={({ target }) => type(target.value.trimStart())}
          onKeyDown={ignoreHeld}
          className="min-h-[max(2.75rem,2.2em)] w-0 grow rounded-[0.7em] border-2 border-edge bg-card px-[0.6em] font-bold text-[1.15em] placeholder:font-medium placeholder:text-muted placeholder-shown:[direction:inherit] aria-invalid:border-berry"
        />
        <button
          type="submit"
          aria-disabled={!canSend}
          className="pressable shrink-0 select-none rounded-[0.8em] bg-leaf px-[0.9em] font-display font-semibold text-on-leaf [--lip:var(--color-leaf-deep)] aria-disabled:opacity-50"
        >
          {say('card.send')}
        </button>
      </div>
      {isTooLong && (
        <p role="alert" className="font-bold text-berry">
          {say('card.tooLong', { most: QUESTION_LIMITS.answer })}
        </p>
      )}
      {hasPad && (
        <fieldset
          dir="ltr"
          aria-label={say('card.pad')}
          className="grid min-w-0 grid-cols-3 gap-[0.4em] beside:grid-cols-6"
        >
          {digits.slice(0, -1)}
          <div className="grid beside:order-last">
            {padKey(
              <Keyboard aria-hidden className="size-[1.1em]" />,
              () => setHasPad(false),
              say('card.keyboard'),
            )}
          </div>
          {digits.at(-1)}
          {padKey(
            <Delete aria-hidden className="size-[1.1em]" />,
            () => type([...typed].slice(0, -1).join('')),
            say('card.erase'),
          )}
        </fieldset>
      )}
    </form>
  )
}
