import type { QuestionFileFault } from '@ladders/formats/questions'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { Button } from '../../design/button.tsx'
import { faultText } from '../../language/fault-text.ts'
import { setText } from '../../language/set-text.ts'
import { canBeAccepted, edited, type Row, readBy, withoutUnprintable } from '../draft/rows.ts'

const { say } = setText

interface RowFaultsProps {
  id?: string
  row: Row
  faults: readonly QuestionFileFault[]
  onChange: (row: Row) => void
}

/** Why a row cannot be played, with whatever mends it in one tap. */
export function RowFaults({ id, row, faults, onChange }: RowFaultsProps): ReactNode {
  if (faults.length === 0) return null
  const { line, readings = [] } = row
  const reasons = new Set(faults.map((fault) => faultText.faultOnLine({ ...fault, line })))
  const mends = readings.map(({ by, answers }) => ({
    label: say('row.reading', { by, answers: answers.map(isolate) }),
    mend: (given: Row) => readBy(given, by),
  }))
  if (faults.some(({ code }) => code === 'question-unprintable')) {
    mends.push({ label: say('row.clean'), mend: withoutUnprintable })
  }
  if (canBeAccepted(row)) mends.push({ label: say('row.accept'), mend: edited })
  return (
    <div className="flex flex-col gap-2">
      <div id={id} className="wrap-anywhere font-bold text-berry text-sm">
        {[...reasons].map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {mends.map(({ label, mend }) => (
          <Button
            key={label}
            size="small"
            className="wrap-anywhere relative max-w-full py-1"
            onClick={({ currentTarget }) => {
              // The button goes with the fault.
              currentTarget.closest('li')?.querySelector('button')?.focus()
              onChange(mend(row))
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  )
}
