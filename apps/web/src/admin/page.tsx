import type { ReactNode } from 'react'

interface PageProps {
  title: ReactNode
  intro?: ReactNode
  actions?: ReactNode
  children: ReactNode
}

/** The heading and body of one page of the console. */
export function Page({ title, intro, actions, children }: PageProps): ReactNode {
  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h1 className="break-words text-3xl sm:text-4xl">{title}</h1>
          {intro && <p className="mt-1 text-muted">{intro}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  )
}
