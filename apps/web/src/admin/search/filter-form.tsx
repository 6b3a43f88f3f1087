import { CHOICE_FILTERS, KIND_FILTERS, STATUS_FILTERS } from '@ladders/api/admin'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import { clsx } from 'clsx'
import { SlidersHorizontal, X } from 'lucide-react'
import { type ChangeEvent, type ReactNode, useId, useState } from 'react'
import { Button } from '../../design/button.tsx'
import { SelectField, TextField } from '../../design/field.tsx'
import { CHOICES, KINDS, STATUSES } from '../words.tsx'
import { type Fields, faultsOf, fieldsOf, withCode } from './filters.ts'

interface FilterFormProps {
  fields: Fields
  onChange: (fields: Fields) => void
}

/** A name or a code is most often enough, so on a phone the other filters fold away. */
export function FilterForm({ fields, onChange }: FilterFormProps): ReactNode {
  const boards = useId()
  const { name, code, person, ...further } = fields
  const [isOpen, setOpen] = useState(Object.values(further).some(Boolean))
  const faults = faultsOf(fields)
  const bind = (key: keyof Fields) => ({
    value: fields[key],
    error: faults[key],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange(
        key === 'code'
          ? withCode(fields, event.target.value)
          : { ...fields, [key]: event.target.value },
      ),
  })
  const typed = { autoComplete: 'off', spellCheck: false }
  const rolls = { ...typed, inputMode: 'numeric' } as const

  return (
    <search className="card grid grid-cols-2 gap-3 p-4 sm:grid-cols-4 sm:p-5 lg:grid-cols-6">
      <TextField label="Player’s name" className="sm:col-span-2" {...typed} {...bind('name')} />
      <TextField
        label="Code or link"
        className="sm:col-span-2 lg:col-span-1"
        {...typed}
        {...bind('code')}
      />
      <div className={clsx('contents', !isOpen && 'max-sm:hidden')}>
        <TextField
          label="Board"
          className="col-span-2 lg:col-span-1"
          list={boards}
          {...typed}
          {...bind('board')}
        />
        <datalist id={boards}>
          {builtInBoardNames.map((board) => (
            <option key={board} value={builtInBoard(board).name} />
          ))}
        </datalist>
        <SelectField label="Kind" {...bind('kind')}>
          <option value="">Any</option>
          {KIND_FILTERS.map((kind) => (
            <option key={kind} value={kind}>
              {KINDS[kind]}
            </option>
          ))}
        </SelectField>
        <SelectField label="Choices" {...bind('choose')}>
          <option value="">With or without</option>
          {CHOICE_FILTERS.map((choose) => (
            <option key={choose} value={choose}>
              {CHOICES[choose]}
            </option>
          ))}
        </SelectField>
        <SelectField label="Status" {...bind('status')}>
          <option value="">Any</option>
          {STATUS_FILTERS.map((status) => (
            <option key={status} value={status}>
              {status === 'open' ? 'Not over' : STATUSES[status].label}
            </option>
          ))}
        </SelectField>
        <SelectField label="Sort by" {...bind('sort')}>
          <option value="">Newest</option>
          <option value="oldest">Oldest</option>
          <option value="longest">Longest</option>
        </SelectField>
        <TextField label="Created from" type="date" max="9999-01-01" {...bind('from')} />
        <TextField label="Created up to" type="date" max="9999-01-01" {...bind('to')} />
        <TextField label="Fewest rolls" {...rolls} {...bind('min')} />
        <TextField label="Most rolls" {...rolls} {...bind('max')} />
      </div>
      <div
        className={clsx(
          'col-span-full flex flex-wrap gap-2',
          !Object.values(fields).some(Boolean) && 'sm:hidden',
        )}
      >
        <Button
          size="small"
          icon={SlidersHorizontal}
          className="sm:hidden"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          More filters
        </Button>
        {person && (
          <Button
            size="small"
            tone="sun"
            icon={X}
            onClick={() => onChange({ ...fields, person: '' })}
          >
            One person’s games
          </Button>
        )}
        {Object.values(fields).some(Boolean) && (
          <Button size="small" onClick={() => onChange(fieldsOf(new URLSearchParams()))}>
            Clear filters
          </Button>
        )}
      </div>
    </search>
  )
}
