import type { ComponentType, ReactNode } from 'react'
import { Console } from '../admin/console.tsx'
import { Queries } from '../api/queries.tsx'
import { type Page, page } from './page.ts'

/** A page of the admin console. */
export function adminPage(content: ComponentType, name: string): Page {
  return page(content, { title: `${name} · Ladders admin`, unlisted: true, Layout })
}

function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Queries>
      <Console>{children}</Console>
    </Queries>
  )
}
