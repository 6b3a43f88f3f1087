import type { Unplayable } from '@ladders/analysis'
import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { figuresText } from '../../language/figures-text.ts'

const { say } = figuresText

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
  /** What the length takes of the players, such as `best play`. */
  play?: string
}

/** How long a game typically takes. */
export function LengthBadge({ length, play }: LengthBadgeProps): ReactNode {
  return (
    <p
      role="status"
      aria-label={say('length.title')}
      className="flex min-h-6 items-center gap-1.5 font-extrabold"
    >
      {length?.minutes !== undefined && (
        <>
          <Clock aria-hidden className="size-4.5 shrink-0 text-leaf" strokeWidth={2.6} />
          {play
            ? say('length.withPlay', { length: minutesWords(length.minutes), play })
            : minutesWords(length.minutes)}
        </>
      )}
    </p>
  )
}

/** Such as `About 12 minutes`. */
function minutesWords(minutes: number): string {
  if (minutes < 120) return say('length.minutes', { count: Math.max(1, Math.round(minutes)) })
  if (minutes < 48 * 60) return say('length.hours', { count: Math.round(minutes / 60) })
  return say('length.days')
}
