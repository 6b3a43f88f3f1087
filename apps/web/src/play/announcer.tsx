import type { Turn } from '@ladders/engine'
import type { ReactNode } from 'react'
import { type TurnContext, turnText } from '../turns/explain.ts'

/** Enough to cover turns that are shown together, when animation is off. */
const KEPT = 3

interface AnnouncerProps {
  turns: readonly Turn[]
  shown: number
  context: TurnContext
  /** Said after the turns, to the player who is to roll. */
  call: string
}

/** Reads each turn out to screen readers. Each is a new node, so that two alike are both heard. */
export function Announcer({ turns, shown, context, call }: AnnouncerProps): ReactNode {
  return (
    <div role="log" aria-label="Announcements" className="sr-only">
      {turns.slice(Math.max(0, shown - KEPT), shown).map((turn) => (
        <p key={turn.index}>{turnText(turn, context)}</p>
      ))}
      {call && <p key={`call ${shown}`}>{call}</p>}
    </div>
  )
}
