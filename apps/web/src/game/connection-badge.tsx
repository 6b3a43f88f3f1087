import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Badge } from '../design/notice.tsx'

/** Says whether what is on screen is up to date. */
export function ConnectionBadge({ live }: { live: boolean }): ReactNode {
  return (
    <span role="status" aria-label="Connection" className="flex">
      <Badge tone={live ? 'good' : 'error'}>
        <span className={clsx('size-2 rounded-full bg-current', !live && 'animate-pulse')} />
        {live ? 'Live' : 'Reconnecting'}
      </Badge>
    </span>
  )
}
