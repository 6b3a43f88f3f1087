import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Console } from '../../admin/console.tsx'
import { Queries } from '../../api/queries.tsx'

export const metadata: Metadata = {
  title: { default: 'Admin', template: '%s · Ladders admin' },
  robots: { index: false },
}

export default function AdminLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Queries>
      <Console>{children}</Console>
    </Queries>
  )
}
