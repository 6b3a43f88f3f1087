import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Queries } from '../../api/queries.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { MyGames } from '../../game/my-games/my-games.tsx'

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
