import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Queries } from '../../api/queries.tsx'
import { MyGames } from '../../my-games/my-games.tsx'
import { PageShell } from '../../shell/page-shell.tsx'

export const metadata: Metadata = { title: 'My games' }

export default function MyGamesPage(): ReactNode {
  return (
    <PageShell title="My games" width="narrow">
      <Queries>
        <MyGames />
      </Queries>
    </PageShell>
  )
}
