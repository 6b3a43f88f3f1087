import type { ReactNode } from 'react'
import { Queries } from '../api/queries.tsx'
import { PageShell } from '../design/shell/page-shell.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { MyGames } from '../game/my-games/my-games.tsx'
import { frameText } from '../language/frame-text.ts'

function MyGamesPage(): ReactNode {
  return (
    <PageShell title={frameText.say('frame.games')} width="narrow">
      <Queries>
        <MyGames />
      </Queries>
    </PageShell>
  )
}

export default page(MyGamesPage, { title: tabTitle(frameText.say('frame.games')) })
