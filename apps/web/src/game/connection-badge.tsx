import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Badge } from '../design/notice.tsx'
import { playText } from '../language/play-text.ts'

const { say } = playText

/** Says whether what is on screen is up to date. */
export function ConnectionBadge({ live }: { live: boolean }): ReactNode {
  return (
    <span role="status" aria-label={say('play.connection')} className="flex">
      <Badge tone={live ? 'good' : 'error'}>
        <span className={clsx('size-2 rounded-full bg-current', !live && 'animate-pulse')} />
        {live ? say('play.live') : say('play.notLive')}
      </Badge>
    </span>
  )
}
