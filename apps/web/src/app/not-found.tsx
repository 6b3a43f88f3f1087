import type { ReactNode } from 'react'
import { ButtonLink } from '../design/button.tsx'
import { EmptyState } from '../design/states.tsx'
import { PageShell } from '../shell/page-shell.tsx'

export default function NotFound(): ReactNode {
  const home = (
    <ButtonLink href="/" tone="primary">
      Back to square one
    </ButtonLink>
  )
  return (
    <PageShell>
      <EmptyState heading="h1" mood="dizzy" title="This square is off the board" action={home}>
        There is no page at this address.
      </EmptyState>
    </PageShell>
  )
}
