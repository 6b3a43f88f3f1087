import { clsx } from 'clsx'
import { Check, Keyboard, PencilLine, Trash2 } from 'lucide-react'
import { memo, type NamedExoticComponent } from 'react'
import { IconButton } from '../../design/button.tsx'
import { setText } from '../../language/set-text.ts'
import { check, isBlank, type Row } from '../draft/rows.ts'
import { RowFaults } from './row-faults.tsx'

const { say, number: numeral } = setText

/** What can be done to a row of one's own set. */
export interface RowActions {
  open(row: Row): void
  /** Changes in a row with one `field` undo together. */
  change(row: Row, field?: string): void
  remove(row: Row): void
}

interface RowSummaryProps {
  row: Row
  /** Its place in the set, from 1. */
  number: number
  /** Without them it is only to be read. */
  actions?: RowActions
}

/** A question with its answers, at a glance. A tap anywhere on it opens its form. */
export const RowSummary: NamedExoticComponent<RowSummaryProps> = memo(
  ({ row, number, actions }) => {
    const { question, faults: found } = check(row)
    const { options, answers, explanation, tolerance } = question
    const faults = isBlank(row) ? [] : found
    const words = row.text.trim() ? (
      <span dir="auto" translate="no" className="wrap-anywhere block whitespace-pre-line font-bold">
        {row.text}
      </span>
    ) : (
      <span className="text-muted">{say('row.blank')}</span>
    )
    return (
      <li
        data-key={row.key}
        className={clsx(
          'relative flex gap-2 rounded-2xl border-2 bg-card py-2 ps-3 pe-1.5',
          faults.length > 0 ? 'border-berry' : actions && 'hover:border-edge',
        )}
      >
        <span className="min-w-5 font-bold text-muted text-sm/6">{numeral(number)}</span>
        <div className="flex min-w-0 grow flex-col gap-1.5">
          {actions ? (
            <button
              type="button"
              title={say('row.edit', { number })}
              onClick={() => actions.open(row)}
              className="text-start after:absolute after:inset-0"
            >
              {words}
            </button>
          ) : (
            words
          )}
          <p className="flex flex-wrap items-center gap-1.5 text-sm">
            {!options && answers.length > 0 && (
              <Keyboard role="img" aria-label={say('row.typed')} className="size-4 text-muted" />
            )}
            {[...new Set(options ?? answers)].map((choice) => (
              <span
                key={choice}
                className={clsx(
                  'flex min-w-0 items-center gap-1 rounded-lg px-2 py-0.5',
                  answers.includes(choice) ? 'bg-leaf-soft font-bold' : 'bg-well',
                )}
              >
                {answers.includes(choice) && (
                  <Check
                    role="img"
                    aria-label={say('row.right')}
                    className="size-4 shrink-0 text-leaf"
                    strokeWidth={3.5}
                  />
                )}
                <bdi translate="no" className="wrap-anywhere whitespace-pre-line">
                  {choice}
                </bdi>
              </span>
            ))}
            {tolerance ? say('row.within', { tolerance: numeral(tolerance) }) : null}
          </p>
          {explanation && (
            <p dir="auto" className="wrap-anywhere whitespace-pre-line text-muted text-sm">
              {explanation}
            </p>
          )}
          {actions && <RowFaults row={row} faults={faults} onChange={actions.change} />}
        </div>
        {actions && <PencilLine aria-hidden className="mt-2 size-4.5 shrink-0 max-sm:hidden" />}
        {actions && (
          <IconButton
            icon={Trash2}
            size="small"
            label={say('row.delete', { number })}
            className="relative"
            onClick={() => actions.remove(row)}
          />
        )}
      </li>
    )
  },
)
