import type { GameStatus } from '@ladders/protocol'
import type { ComponentProps, ReactNode } from 'react'
import { Badge } from '../design/notice.tsx'

/** The names that the API and the exports use, so that an admin meets one word for each. */
export const STATUSES: Readonly<
  Record<GameStatus, { label: string; tone?: ComponentProps<typeof Badge>['tone'] }>
> = {
  lobby: { label: 'Lobby', tone: 'info' },
  starting: { label: 'Starting', tone: 'info' },
  playing: { label: 'Playing', tone: 'good' },
  paused: { label: 'Paused', tone: 'warning' },
  finished: { label: 'Finished' },
  stopped: { label: 'Stopped', tone: 'error' },
  abandoned: { label: 'Abandoned', tone: 'warning' },
  expired: { label: 'Expired' },
}

export function StatusBadge({ status }: { status: GameStatus }): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
}
