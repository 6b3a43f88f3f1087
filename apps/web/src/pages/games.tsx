import type { ReactNode } from 'react'
import { Queries } from '../api/queries.tsx'
import { PageShell } from '../design/shell/page-shell.tsx'
import { page } from '../frame/page.ts'
import { MyGames } from '../game/my-games/my-games.tsx'

function MyGamesPage(): ReactNode {
  return (
    <PageShell title="My games" width="narrow">
      <Queries>
        <MyGames />
      </Queries>
    </PageShell>
  )
}

export default page(MyGamesPage, { title: 'My games · Ladders' })
