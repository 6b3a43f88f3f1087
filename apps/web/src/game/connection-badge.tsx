import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Badge } from '../design/notice.tsx'
import { playText } from '../language/play-text.ts'

const { say } = playText

/** Says whether what is on screen is up to date, or that it needs no server. */
export function ConnectionBadge({
  live,
  onDevice,
}: {
  live: boolean
  onDevice?: boolean
}): ReactNode {
  return (
    <span role="status" aria-label={say('play.connection')} className="flex">
      <Badge tone={onDevice ? 'info' : live ? 'good' : 'error'}>
        <span className={clsx('size-2 rounded-full bg-current', !live && 'animate-pulse')} />
        {onDevice ? say('play.onDevice') : live ? say('play.live') : say('play.notLive')}
      </Badge>
    </span>
  )
}
