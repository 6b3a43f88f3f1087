import { QUESTION_LIMITS } from '@ladders/engine/questions'
import { Plus } from 'lucide-react'
import { type ReactNode, useMemo, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { ignoreSecondTap } from '../../browser/second-tap.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { setText } from '../../language/set-text.ts'
import { blankRow, isBlank, needsMending, type Row, readBy } from '../draft/rows.ts'
import { type DraftStore, nextKey } from '../draft/store.ts'
import { useDraft } from '../draft/use-draft.ts'
import { RowForm } from './row-form.tsx'
import { PAGE_ROWS, RowPages, type View } from './row-pages.tsx'
import { type RowActions, RowSummary } from './row-summary.tsx'

const { say } = setText

const START: View = { search: '', page: 0 }

/** The rows of a draft, of which one at a time is open to be changed. */
export function RowList({ store }: { store: DraftStore }): ReactNode {
  const { rows, report } = useDraft(store).present
  const root = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(() =>
    rows.length === 1 && isBlank(rows[0]!)
      ? { key: rows[0]!.key, isBeingWritten: true }
      : undefined,
  )
  const [view, setView] = useState(START)
  /** While only rows to mend are shown: their keys, so that none vanishes as it is mended. */
  const [only, setOnly] = useState<ReadonlySet<number>>()
  const toMend = rows.filter(
    (row) => needsMending(row) && !(row.key === open?.key && open.isBeingWritten),
  )

  function showOnly(some: readonly Row[] | undefined): void {
    setOnly(some && new Set(some.map(({ key }) => key)))
    setView(START)
    setOpen(undefined)
  }

  // A file's rows come into view as it is read, and first those to mend if a page could hide them.
  const [seen, setSeen] = useState(report?.firstKey)
  if (seen !== report?.firstKey) {
    setSeen(report?.firstKey)
    const isLong = report && toMend.length > 0 && rows.length > PAGE_ROWS
    showOnly(isLong ? toMend : undefined)
    const first = rows.findIndex(({ key }) => key === report?.firstKey)
    if (!isLong && first > 0) setView({ ...START, page: Math.floor(first / PAGE_ROWS) })
  }

  const actions = useMemo<RowActions>(
    () => ({
      open(row) {
        ignoreSecondTap()
        flushSync(() => setOpen({ key: row.key, isBeingWritten: !needsMending(row) }))
        itemOf(root.current!, row.key)?.querySelector('textarea')?.focus()
      },
      change(row, field) {
        const replace = (other: Row) => (other.key === row.key ? row : other)
        store.edit(({ rows }) => ({ rows: rows.map(replace) }), field && `${row.key} ${field}`)
      },
      remove({ key }) {
        ignoreSecondTap()
        const next = itemOf(root.current!, key)?.nextElementSibling?.querySelector('button')
        ;(next ?? root.current!.querySelector<HTMLElement>(':scope > button'))?.focus({
          preventScroll: true,
        })
        store.edit(({ rows }) => ({ rows: rows.filter((row) => row.key !== key) }))
      },
    }),
    [store],
  )

  /** A blank row at the end serves as the new one. */
  function add(): void {
    const last = rows.at(-1)
    const row =
      last && isBlank(last) ? last : blankRow(nextKey(store.read().present), last?.isTyped)
    if (row !== last) store.edit(() => ({ rows: [...rows, row] }))
    setOnly(undefined)
    setView({ ...START, page: Number.POSITIVE_INFINITY })
    actions.open(row)
  }

  function close(key: number): void {
    ignoreSecondTap()
    flushSync(() => setOpen(undefined))
    itemOf(root.current!, key)?.querySelector('button')?.focus()
  }

  const readings = new Set(toMend.flatMap((row) => row.readings ?? []).map(({ by }) => by))
  const ambiguous = toMend.filter((row) => row.readings).length
  const count = rows.filter((row) => !isBlank(row)).length
  const mending = (
    <div className="flex max-w-full flex-wrap gap-2 *:max-w-full">
      {(only || toMend.length < count) && (
        <Button size="small" onClick={() => showOnly(only ? undefined : toMend)}>
          {only ? say('list.showAll', { count }) : say('list.showToMend', { count: toMend.length })}
        </Button>
      )}
      {ambiguous > 1 &&
        [...readings].map((by) => (
          <Button
            key={by}
            size="small"
            onClick={() => store.edit(() => ({ rows: rows.map((row) => readBy(row, by)) }))}
          >
            {say('list.readAll', { by })}
          </Button>
        ))}
    </div>
  )

  return (
    <div ref={root} className="flex flex-col gap-3">
      {(toMend.length > 0 || only) && (
        <Notice tone={toMend.length > 0 ? 'warning' : 'good'} action={mending}>
          <p>{say('list.toMend', { count: toMend.length })}</p>
          {ambiguous > 1 && (
            <p className="font-normal">{say('list.ambiguous', { count: ambiguous })}</p>
          )}
        </Notice>
      )}
      {count > QUESTION_LIMITS.questions && (
        <Notice tone="warning">
          {say('list.tooMany', { count, most: QUESTION_LIMITS.questions })}
        </Notice>
      )}
      <RowPages
        rows={rows}
        shows={only && (({ key }) => only.has(key))}
        kept={open?.key}
        view={view}
        onView={(next) => {
          setView(next)
          setOpen(undefined)
        }}
      >
        {(row, number) =>
          row.key === open?.key ? (
            <RowForm
              key={row.key}
              {...{ row, number, actions }}
              isBeingWritten={open.isBeingWritten}
              onNext={row === rows.at(-1) ? add : () => close(row.key)}
              onClose={() => close(row.key)}
            />
          ) : (
            <RowSummary key={row.key} {...{ row, number, actions }} />
          )
        }
      </RowPages>
      <Button icon={Plus} onClick={add}>
        {say('list.add')}
      </Button>
    </div>
  )
}

function itemOf(list: HTMLElement, key: number): Element | null {
  return list.querySelector(`li[data-key="${key}"]`)
}
