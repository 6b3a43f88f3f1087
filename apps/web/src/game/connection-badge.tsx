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
      {onDevice ? (
        <Badge tone="info" className="text-center leading-none max-[23rem]:max-w-20">
          {say('play.onDevice')}
        </Badge>
      ) : (
        <Badge tone={live ? 'good' : 'error'}>
          <span className={clsx('size-2 rounded-full bg-current', !live && 'animate-pulse')} />
          {live ? say('play.live') : say('play.notLive')}
        </Badge>
      )}
    </span>
  )
}
