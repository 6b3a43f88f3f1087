import { type Arithmetic, MAX_TIMES_TABLE } from '@ladders/engine/questions'
import { type ReactNode, useState } from 'react'
import { Button } from '../../design/button.tsx'
import { Segmented } from '../../design/segmented.tsx'
import { setText } from '../../language/set-text.ts'

const { say, number } = setText

const KINDS = (['sums', 'times', 'division'] as const).map((kind) => ({
  value: kind,
  label: say('picker.kind', { kind }),
}))
const WITHIN = ([10, 20, 100] as const).map((value) => ({ value, label: number(value) }))
const FIRST_TABLES = [2, 5, 10]
const USUAL_TABLES = 12

interface Props<Value> {
  value: Value
  onChange: (arithmetic: Arithmetic) => void
}

/** Every tap gives questions that can be played. `value` is absent while a set is picked. */
export function ArithmeticFields({ value, onChange }: Props<Arithmetic | undefined>): ReactNode {
  const [last, setLast] = useState({
    within: 20 as 10 | 20 | 100,
    tables: FIRST_TABLES as readonly number[],
  })

  function chooseKind(kind: Arithmetic['kind']): void {
    const { within, tables } = { ...last, ...value }
    setLast({ within, tables })
    onChange(kind === 'sums' ? { kind, within } : { kind, tables })
  }

  return (
    <>
      <Segmented
        label={say('picker.builtIn')}
        value={value?.kind}
        options={KINDS}
        onChange={chooseKind}
      />
      {value?.kind === 'sums' && (
        <Segmented
          label={say('picker.within')}
          value={value.within}
          options={WITHIN}
          onChange={(within) => onChange({ kind: 'sums', within })}
        />
      )}
      {value && value.kind !== 'sums' && <Tables value={value} onChange={onChange} />}
    </>
  )
}

function Tables({ value, onChange }: Props<Exclude<Arithmetic, { kind: 'sums' }>>): ReactNode {
  const { kind, tables } = value
  const [showsAll, setShowsAll] = useState(false)
  const [isRefused, setIsRefused] = useState(false)
  if (!showsAll && tables.some((table) => table > USUAL_TABLES)) setShowsAll(true)
  const shown = Array.from({ length: showsAll ? MAX_TIMES_TABLE : USUAL_TABLES }, (_, at) => at + 1)

  function toggle(toggled: number): void {
    const next = shown.filter((table) => tables.includes(table) !== (table === toggled))
    setIsRefused(next.length === 0)
    if (next.length > 0) onChange({ kind, tables: next })
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-bold text-sm">{say('picker.tables', { kind })}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1">
        {shown.map((table) => (
          <label
            key={table}
            className="relative grid min-h-11 place-items-center rounded-xl border-2 bg-well font-bold data-checked:border-ink data-checked:bg-ink data-checked:text-paper"
          >
            {number(table)}
            <input
              type="checkbox"
              checked={tables.includes(table)}
              onChange={() => toggle(table)}
              className="absolute inset-0 size-full cursor-pointer touch-manipulation appearance-none rounded-[inherit] forced-colors:checked:border-3"
            />
          </label>
        ))}
        {!showsAll && (
          <Button
            tone="quiet"
            size="small"
            className="col-span-2"
            onClick={() => setShowsAll(true)}
          >
            {say('picker.moreTables', { most: MAX_TIMES_TABLE })}
          </Button>
        )}
      </div>
      <p role="status" className="font-bold text-sm">
        {isRefused && say('picker.oneTable')}
      </p>
    </fieldset>
  )
}
