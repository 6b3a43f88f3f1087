import { clsx } from 'clsx'
import type { ReactNode } from 'react'

interface PageHeadingProps {
  title: ReactNode
  intro?: ReactNode
  actions?: ReactNode
  className?: string
}

/** A page's `h1`, with a line under it and buttons opposite. */
export function PageHeading({ title, intro, actions, className }: PageHeadingProps): ReactNode {
  return (
    <div className={clsx('flex flex-wrap items-end justify-between gap-3', className)}>
      <div className="min-w-0">
        <h1 className="break-words text-3xl sm:text-4xl">{title}</h1>
        {intro && <p className="mt-1 text-muted">{intro}</p>}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  )
}
