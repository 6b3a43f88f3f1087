import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { IconButton } from '../../design/button.tsx'
import { SelectField, TextField } from '../../design/field.tsx'
import { setText } from '../../language/set-text.ts'
import { holding, type Row } from '../draft/rows.ts'

const { say } = setText

export const PAGE_ROWS = 50
const FEWEST_SEARCHED = 10

/** Which rows are in view. */
export interface View {
  readonly search: string
  /** From 0. One past the end shows the last. */
  readonly page: number
}

interface RowPagesProps {
  rows: readonly Row[]
  /** Leaves some rows out, as the search does. */
  shows?: (row: Row) => boolean
  /** The key of a row that is never left out. */
  kept?: number | undefined
  view: View
  onView: (view: View) => void
  /** `number` is the row's place in the whole set, from 1. */
  children: (row: Row, number: number) => ReactNode
}

/** A set's rows a page at a time, so that 2,000 take no longer to draw than 50. */
export function RowPages({ rows, shows, kept, view, onView, children }: RowPagesProps): ReactNode {
  const top = useRef<HTMLDivElement>(null)
  const { search } = view
  const isFound = holding(search)
  const places = rows.flatMap((row, at) =>
    row.key === kept || ((shows?.(row) ?? true) && isFound(row)) ? at : [],
  )
  const pages = Math.max(1, Math.ceil(places.length / PAGE_ROWS))
  const page = Math.min(view.page, pages - 1)

  function turnTo(wanted: number): void {
    if (wanted < 0 || wanted >= pages) return
    onView({ search, page: wanted })
    top.current!.scrollIntoView({ block: 'start' })
  }

  return (
    <div ref={top} className="flex scroll-mt-20 flex-col gap-3">
      {(rows.length > FEWEST_SEARCHED || search) && (
        <TextField
          type="search"
          label={say('list.search')}
          hideLabel
          placeholder={say('list.search')}
          value={search}
          onChange={({ target }) => onView({ search: target.value, page: 0 })}
        />
      )}
      <p role="status" className="text-muted text-sm empty:-mt-3">
        {search && say('list.found', { count: places.length })}
      </p>
      <ol aria-label={say('list.title')} className="flex flex-col gap-2 empty:hidden">
        {places
          .slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)
          .map((at) => children(rows[at]!, at + 1))}
      </ol>
      {pages > 1 && (
        <div className="flex items-center justify-center gap-2 *:aria-disabled:opacity-35">
          <IconButton
            icon={ChevronLeft}
            label={say('list.previous')}
            aria-disabled={page === 0}
            onClick={() => turnTo(page - 1)}
          />
          <SelectField
            label={say('list.page')}
            hideLabel
            value={page}
            onChange={({ target }) => turnTo(Number(target.value))}
          >
            {Array.from({ length: pages }, (_, at) => at).map((at) => (
              <option key={at} value={at}>
                {say('list.pageOf', { page: at + 1, pages })}
              </option>
            ))}
          </SelectField>
          <IconButton
            icon={ChevronRight}
            label={say('list.next')}
            aria-disabled={page === pages - 1}
            onClick={() => turnTo(page + 1)}
          />
        </div>
      )}
    </div>
  )
}
