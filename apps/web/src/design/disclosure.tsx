import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'

interface FoldProps {
  title: string
  /** What must be seen even while it is shut. */
  badge?: ReactNode
  children: ReactNode
}

/** Detail that most people can do without, under a heading that opens it. */
export function Disclosure({ title, badge, children }: FoldProps): ReactNode {
  return (
    <details className="group">
      <summary className="flex min-h-11 list-none items-center gap-2 rounded-2xl border-2 bg-well px-3.5 font-bold">
        <span className="grow">{title}</span>
        {badge}
        <ChevronDown aria-hidden className="size-5 group-open:rotate-180" />
      </summary>
      <div className="mt-4 flex flex-col gap-4">{children}</div>
    </details>
  )
}
