import type { ReactNode } from 'react'
import { ButtonLink } from '../design/button.tsx'
import { BarePage } from '../design/loading-state.tsx'
import { EmptyState } from '../design/states.tsx'
import { page } from '../frame/page.ts'

function NotFound(): ReactNode {
  const home = (
    <ButtonLink href="/" tone="primary">
      Back to square one
    </ButtonLink>
  )
  return (
    <BarePage>
      <EmptyState heading="h1" mood="dizzy" title="This square is off the board" action={home}>
        There is no page at this address.
      </EmptyState>
    </BarePage>
  )
}

export default page(NotFound, { title: 'Ladders', unlisted: true })
