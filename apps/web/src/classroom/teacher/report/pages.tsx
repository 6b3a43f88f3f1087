import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useIsPrinting } from '../../../browser/printing.ts'
import { IconButton } from '../../../design/button.tsx'
import { teacherText } from '../../../language/teacher-text.ts'

const { say } = teacherText

interface PagesProps<Item> {
  questions: readonly Item[]
  size: number
  children: (page: readonly Item[]) => ReactNode
}

/** Up to 2,000 questions, a page at a time on a screen. Paper gets every page. */
export function Pages<Item>({ questions, size, children }: PagesProps<Item>): ReactNode {
  const [first, setFirst] = useState(0)
  const isPrinting = useIsPrinting()
  const count = questions.length

  return (
    <>
      {count > size && (
        <div className="flex items-center gap-2 print:hidden">
          <IconButton
            tone="plain"
            icon={ChevronLeft}
            label={say('report.previous')}
            disabled={first === 0}
            onClick={() => setFirst(first - size)}
          />
          <IconButton
            tone="plain"
            icon={ChevronRight}
            label={say('report.next')}
            disabled={first + size >= count}
            onClick={() => setFirst(first + size)}
          />
          <p role="status" className="font-bold">
            {say('report.page', { first: first + 1, last: Math.min(first + size, count), count })}
          </p>
        </div>
      )}
      {(isPrinting ? pagesOf(count, size) : [first]).map((start, place) => (
        <div
          key={isPrinting ? start : place}
          className="card relative overflow-x-auto print:overflow-visible print:rounded-none print:border-0 print:bg-white print:shadow-none"
        >
          {children(questions.slice(start, start + size))}
        </div>
      ))}
    </>
  )
}

/** Where each page starts. */
export function pagesOf(count: number, size: number): number[] {
  return Array.from({ length: Math.ceil(count / size) }, (_, page) => page * size)
}
