import type { AskedQuestion, Marking } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { clsx } from 'clsx'
import { Check, LoaderCircle, X } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { takeFocus } from '../browser/focus.ts'
import { askingText } from '../language/asking-text.ts'
import { AnswerField } from './card/answer-field.tsx'
import { OptionButtons } from './card/option-buttons.tsx'
import { useReadAloud } from './card/read-aloud.tsx'

const { say } = askingText

interface QuestionCardProps {
  /** Names this asking. Another id starts afresh, and what was typed outlasts a reload under it. */
  id: string
  question: AskedQuestion
  marking?: Marking | null | undefined
  /** The answer that is on its way to be marked. */
  pending?: string | null | undefined
  /** Without it the card is only to be read. */
  onAnswer?: ((given: string) => void) | undefined
  /** Above the question: whose it is, and what is at stake. */
  heading?: ReactNode
  /** At the foot, under any marking. */
  children?: ReactNode
  className?: string
}

/** A question, the way to answer it, and then its marking. Its type grows with its width. */
export function QuestionCard({ className, ...props }: QuestionCardProps): ReactNode {
  return (
    <div className={clsx('@container w-full', className)}>
      <Card key={props.id} {...props} />
    </div>
  )
}

function Card({ id, question, heading, children, ...props }: QuestionCardProps): ReactNode {
  const { text, options } = question
  const marking = props.marking ?? undefined
  const pending = marking ? undefined : (props.pending ?? undefined)
  const onAnswer = marking || pending !== undefined ? undefined : props.onAnswer
  const textId = useId()
  const asked = useRef<HTMLHeadingElement>(null)
  const [isOwn, setIsOwn] = useState(false)
  if (!isOwn && (props.onAnswer || pending !== undefined)) setIsOwn(true)

  const aloud = useReadAloud(marking ? wordsOf(marking) : [text, ...(options ?? [])], isOwn)

  // The focus goes to the question and to no option, so that a key meant for Roll picks nothing.
  const picks = isOwn && options !== undefined
  useEffect(() => {
    if (picks) takeFocus(asked.current!)
  }, [picks])

  return (
    <section
      aria-labelledby={textId}
      className="card flex flex-col gap-[0.7em] p-[0.75em] text-[clamp(1rem,min(4.6cqw,4dvh),3rem)]"
    >
      {heading}
      <div className="flex items-start gap-[0.5em]">
        <h2
          ref={asked}
          id={textId}
          tabIndex={-1}
          dir="auto"
          // A browser's translation would answer a question on another language.
          translate="no"
          className={clsx(
            'wrap-anywhere min-w-0 grow self-center whitespace-pre-line leading-tight outline-none',
            sizeOf(text),
          )}
        >
          {text}
        </h2>
        {aloud.button}
      </div>
      {options ? (
        <OptionButtons {...{ options, marking, pending, onAnswer }} />
      ) : (
        isOwn &&
        !marking && (
          <AnswerField
            {...{ id, pending, onAnswer }}
            describedBy={textId}
            numeric={question.numeric === true}
          />
        )
      )}
      {pending !== undefined && (
        <p role="status" className="flex items-center gap-[0.4em] font-bold text-muted">
          <LoaderCircle aria-hidden className="size-[1.1em] animate-spin" />
          {say('card.checking')}
        </p>
      )}
      {marking && <Verdict marking={marking} typed={!options} isOwn={isOwn} />}
      {children}
      {aloud.always}
    </section>
  )
}

function sizeOf({ length }: string): string {
  if (length <= 16) return 'text-center text-[2.1em]'
  if (length <= 70) return 'text-[1.4em]'
  return length <= 180 ? 'text-[1.15em]' : 'font-sans! font-bold!'
}

/** A marking sentence by sentence, for a voice or a screen reader. */
export function wordsOf({ right, given, answer, explanation }: Marking): string[] {
  return [
    say('card.verdict', { verdict: right ? 'right' : given ? 'wrong' : 'none' }),
    right ? '' : say('card.answer', { answer: isolate(answer) }),
    explanation ?? '',
  ].filter(Boolean)
}

interface VerdictProps {
  marking: Marking
  /** No option shows what was given. */
  typed: boolean
  /** It takes the focus, which has a screen reader say it. */
  isOwn: boolean
}

function Verdict({ marking, typed, isOwn }: VerdictProps): ReactNode {
  const { right, given, explanation } = marking
  const [verdict, answer] = wordsOf({ ...marking, explanation: undefined })
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (isOwn) takeFocus(box.current!)
    box.current!.scrollIntoView({ block: 'nearest' })
  }, [isOwn])
  const Icon = right ? Check : X
  return (
    <div
      ref={box}
      tabIndex={-1}
      data-right={right}
      className={clsx(
        // The margin leaves room for a button that sticks to the foot of the screen.
        'flex animate-rise scroll-mb-[4.5em] gap-[0.6em] rounded-[0.9em] p-[0.6em] outline-none',
        right ? 'bg-leaf-soft' : 'bg-berry-soft',
      )}
    >
      <Icon
        aria-hidden
        strokeWidth={3.5}
        className={clsx(
          'size-[2em] shrink-0 animate-pop rounded-full p-[0.3em]',
          right ? 'bg-leaf text-on-leaf' : 'bg-berry text-on-berry',
        )}
      />
      <div className="wrap-anywhere flex min-w-0 grow flex-col gap-[0.15em] self-center leading-snug">
        <p className="font-display font-semibold text-[1.4em] leading-tight">{verdict}</p>
        {typed && given && <p>{say('card.given', { given: isolate(given) })}</p>}
        {answer && <p className="font-extrabold text-[1.15em]">{answer}</p>}
        {explanation && (
          <p dir="auto" className="whitespace-pre-line">
            {explanation}
          </p>
        )}
      </div>
    </div>
  )
}
