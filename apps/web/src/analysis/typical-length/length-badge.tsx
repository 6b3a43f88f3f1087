import type { Unplayable } from '@ladders/analysis'
import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'

/** How a game would go: how long it takes, or why it might never end. */
export interface TypicalLength {
  /** Half of all games are over by then. */
  readonly minutes?: number
  /** For each player, in a game that asks. */
  readonly questions?: number
  readonly problem?: Unplayable
}

interface LengthBadgeProps {
  length: TypicalLength | undefined
  /** Words that follow the length, with their leading space. */
  suffix?: string
}

/** How long a game typically takes. */
export function LengthBadge({ length, suffix }: LengthBadgeProps): ReactNode {
  return (
    <p
      role="status"
      aria-label="Typical length"
      className="flex min-h-6 items-center gap-1.5 font-extrabold"
    >
      {length?.minutes !== undefined && (
        <>
          <Clock aria-hidden className="size-4.5 shrink-0 text-leaf" strokeWidth={2.6} />
          {minutesWords(length.minutes)}
          {suffix}
        </>
      )}
    </p>
  )
}

/** Such as `About 12 minutes`. */
export function minutesWords(minutes: number): string {
  if (minutes < 1.5) return 'About a minute'
  if (minutes < 120) return `About ${Math.round(minutes)} minutes`
  return minutes < 48 * 60 ? `About ${Math.round(minutes / 60)} hours` : 'Days on end'
}
