import type { ComponentProps, ReactNode } from 'react'
import { PageHeading } from '../shell/page-heading.tsx'

/** The heading and body of one page of the console. */
export function Page({
  children,
  ...heading
}: ComponentProps<typeof PageHeading> & { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-5">
      <PageHeading {...heading} />
      {children}
    </div>
  )
}
