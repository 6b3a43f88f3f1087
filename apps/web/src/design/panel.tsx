import { clsx } from 'clsx'
import type { ReactNode } from 'react'

interface PanelProps {
  title: string
  /** Sits opposite the title. */
  aside?: ReactNode
  className?: string
  children: ReactNode
}

/** A titled card. */
export function Panel({ title, aside, className, children }: PanelProps): ReactNode {
  return (
    <section
      aria-label={title}
      className={clsx('card flex min-w-0 flex-col gap-3 p-4 sm:p-5', className)}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h2 className="text-xl sm:text-2xl">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  )
}
