import type { ReactNode } from 'react'
import { ButtonLink } from '../design/button.tsx'
import { BarePage } from '../design/loading-state.tsx'
import { EmptyState } from '../design/states.tsx'
import { page } from '../frame/page.ts'
import { homeText } from '../language/home-text.ts'

const { say } = homeText

function NotFound(): ReactNode {
  const home = (
    <ButtonLink href="/" tone="primary">
      {say('home.back')}
    </ButtonLink>
  )
  return (
    <BarePage>
      <EmptyState heading="h1" mood="dizzy" title={say('home.missing')} action={home}>
        {say('home.missingMeans')}
      </EmptyState>
    </BarePage>
  )
}

export default page(NotFound, { title: 'Ladders', unlisted: true })
