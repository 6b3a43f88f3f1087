import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'

/** Detail that most people can do without, under a heading that opens it. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="group">
      <summary className="flex min-h-11 list-none items-center justify-between rounded-2xl border-2 bg-well px-3.5 font-bold">
        {title}
        <ChevronDown aria-hidden className="size-5 group-open:rotate-180" />
      </summary>
      <div className="mt-4 flex flex-col gap-4">{children}</div>
    </details>
  )
}
