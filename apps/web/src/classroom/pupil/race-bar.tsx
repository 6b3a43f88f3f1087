import { hasEnded } from '@ladders/protocol'
import type { RaceView } from '@ladders/protocol/race'
import type { ReactNode } from 'react'
import { LanguageButton } from '../../design/shell/language-button.tsx'
import { ConnectionBadge } from '../../game/connection-badge.tsx'
import { MuteButton } from '../../game/play/mute-button.tsx'
import { Clock } from './clock.tsx'
import { NotMeButton } from './way-in/someone-else.tsx'

interface RaceBarProps {
  view: RaceView
  live: boolean
  clockSkew: number
}

/** The strip along the top of a race. It has no link, so that no stray tap leads a child away. */
export function RaceBar({ view, live, clockSkew }: RaceBarProps): ReactNode {
  return (
    <div className="flex min-h-11 items-center [grid-area:bar]">
      <div className="flex min-w-0 grow items-center gap-3 ps-1">
        {!hasEnded(view.status) && <Clock clock={view.clock} clockSkew={clockSkew} />}
        <ConnectionBadge live={live} />
      </div>
      <LanguageButton />
      {view.role === 'pupil' && (
        <>
          <MuteButton />
          <NotMeButton name={view.me.name} compact />
        </>
      )}
    </div>
  )
}
