import { isNumber, QUESTION_LIMITS } from '@ladders/engine/questions'
import { Eye, Plus, Trash2, X } from 'lucide-react'
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react'
import { flushSync } from 'react-dom'
import { Button, IconButton } from '../../design/button.tsx'
import { TextArea, TextField } from '../../design/field.tsx'
import { Segmented } from '../../design/segmented.tsx'
import { setText } from '../../language/set-text.ts'
import { type Choice, check, edited, type Row, withKind } from '../draft/rows.ts'
import { Preview } from './preview.tsx'
import { RowFaults } from './row-faults.tsx'
import type { RowActions } from './row-summary.tsx'

const { say } = setText

const KINDS = (['typed', 'options'] as const).map((kind) => ({
  value: kind,
  label: say('row.kind', { kind }),
}))

/** What is true of every question until it has been typed in full. */
const UNFINISHED = ['question-blank', 'no-right-answer', 'option-count']

interface RowFormProps {
  row: Row
  number: number
  /** It had nothing to mend when it was opened, so what it lacks is not held against it yet. */
  isBeingWritten: boolean
  actions: RowActions
  onNext: () => void
  onClose: () => void
}

/** The fields of one question. Enter goes on to the next of them, and at the end to a new question. */
export function RowForm(props: RowFormProps): ReactNode {
  const { row, number, isBeingWritten, actions, onNext, onClose } = props
  const { isTyped, choices } = row
  const id = useId()
  const list = useRef<HTMLDivElement>(null)
  const [isPreviewing, setIsPreviewing] = useState(false)
  const { question, faults } = check(row)
  const shownFaults = faults.filter(({ code }) => !(isBeingWritten && UNFINISHED.includes(code)))
  const shown = choices.flatMap((choice, at) => (isTyped && !choice.right ? [] : { ...choice, at }))
  const hasRoom = shown.length < (isTyped ? QUESTION_LIMITS.answers : QUESTION_LIMITS.options)

  const change = (fields: Partial<Row>, field?: string) =>
    actions.change(edited(row, fields), field)
  const changeChoice = (at: number, fields: Partial<Choice>, field?: string) =>
    change({ choices: choices.with(at, { ...choices[at]!, ...fields }) }, field)
  const focusChoice = (place: number) => list.current!.querySelectorAll('textarea')[place]?.focus()

  function addChoice(): void {
    flushSync(() => change({ choices: [...choices, { text: '', right: isTyped }] }))
    focusChoice(shown.length)
  }

  function removeChoice(at: number, place: number): void {
    flushSync(() => change({ choices: choices.filter((_, other) => other !== at) }))
    focusChoice(Math.max(0, place - 1))
  }

  function leaveChoice(place: number): void {
    if (place + 1 < shown.length && shown[place]!.text) focusChoice(place + 1)
    else if (faults.length === 0) onNext()
    else if (question.answers.length === 0) list.current!.querySelector('input')?.focus()
  }

  return (
    <li data-key={row.key}>
      <fieldset
        aria-label={say('row.title', { number })}
        aria-describedby={shownFaults.length > 0 ? id : undefined}
        className="flex min-w-0 flex-col gap-3 rounded-2xl border-2 border-ink bg-card p-3"
      >
        <Words
          name="question"
          label={say('row.title', { number })}
          value={row.text}
          onChange={({ target }) => change({ text: target.value }, 'text')}
          onKeyDown={onEnter(() => focusChoice(0))}
        />
        <Segmented
          label={say('row.kinds')}
          hideLabel
          value={isTyped ? 'typed' : 'options'}
          options={KINDS}
          onChange={(kind) => change(withKind(row, kind === 'typed'))}
        />
        <div ref={list} className="flex flex-col gap-2">
          <p className="text-muted text-sm">{say(isTyped ? 'row.typedHint' : 'row.optionsHint')}</p>
          {shown.map(({ text, right, at }, place) => {
            const names = { number: place + 1, typed: isTyped }
            return (
              <div key={at} className="flex items-start gap-2">
                {!isTyped && (
                  <input
                    type="checkbox"
                    aria-label={say('row.isRight', names)}
                    checked={right}
                    onChange={() => changeChoice(at, { right: !right })}
                    className="mt-2 size-7 shrink-0 accent-leaf"
                  />
                )}
                <Words
                  label={say('row.choice', names)}
                  hideLabel
                  placeholder={say('row.choice', names)}
                  value={text}
                  onChange={({ target }) =>
                    changeChoice(at, { text: target.value }, `choice ${at}`)
                  }
                  onKeyDown={onEnter(() => leaveChoice(place))}
                />
                {shown.length > 1 && (
                  <IconButton
                    icon={X}
                    label={say('row.removeChoice', names)}
                    onClick={() => removeChoice(at, place)}
                  />
                )}
              </div>
            )
          })}
          {hasRoom && (
            <Button
              tone="quiet"
              size="small"
              icon={Plus}
              className="self-start"
              onClick={addChoice}
            >
              {say('row.addChoice', { typed: isTyped })}
            </Button>
          )}
        </div>
        {isTyped && (row.tolerance !== undefined || question.answers.some(isNumber)) && (
          <TextField
            label={say('row.tolerance')}
            inputMode="decimal"
            value={row.tolerance ?? ''}
            onChange={({ target }) => change({ tolerance: target.value }, 'tolerance')}
          />
        )}
        <Words
          label={say('row.explanation')}
          value={row.explanation ?? ''}
          onChange={({ target }) => change({ explanation: target.value }, 'explanation')}
        />
        <div aria-live="polite" className="empty:-mt-3">
          <RowFaults id={id} row={row} faults={shownFaults} onChange={actions.change} />
        </div>
        <div className="flex flex-wrap items-center gap-2">
          <Button size="small" onClick={onClose}>
            {say('row.done')}
          </Button>
          <Button
            size="small"
            icon={Eye}
            disabled={faults.length > 0}
            onClick={() => setIsPreviewing(true)}
          >
            {say('row.preview')}
          </Button>
          <IconButton
            icon={Trash2}
            size="small"
            label={say('row.delete', { number })}
            className="ms-auto"
            onClick={() => actions.remove(row)}
          />
        </div>
      </fieldset>
      {isPreviewing && <Preview question={question} onClose={() => setIsPreviewing(false)} />}
    </li>
  )
}

/** A field that grows with its text. Cells may hold line breaks, which an `input` would drop. */
function Words(props: ComponentProps<typeof TextArea>): ReactNode {
  const rows = String(props.value).split('\n').length
  return (
    <TextArea
      dir="auto"
      rows={rows}
      className="grow *:field-sizing-content supports-[field-sizing:content]:*:resize-none"
      {...props}
    />
  )
}

/** Shift and Enter makes a new line, and an input method's Enter picks its word. */
function onEnter(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari ends the composition first, and then sends its Enter with this code.
    const isComposing = event.nativeEvent.isComposing || event.keyCode === 229
    if (event.key !== 'Enter' || event.shiftKey || isComposing) return
    event.preventDefault()
    act()
  }
}
