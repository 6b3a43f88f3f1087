import type { PlayedTurn } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { Timer } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { Badge } from '../../design/notice.tsx'
import { playText } from '../../language/play-text.ts'
import { text } from '../../language/text.ts'
import { TurnStory } from '../turns/turn-story.tsx'

const HURRY_SECONDS = 5

interface StatusLineProps {
  error: string | undefined
  /** The last that has been shown. */
  turn: PlayedTurn | undefined
  context: TurnContext
  watching: boolean
  /** What is being chosen. */
  question: ReactNode
  children: ReactNode
}

/** The line above the big button: what went wrong, what is being chosen, or else what the last roll did. */
export function StatusLine({
  error,
  turn,
  context,
  watching,
  question,
  children,
}: StatusLineProps): ReactNode {
  return (
    <div className="flex max-h-[25dvh] min-h-13 justify-center gap-2 self-center overflow-y-auto px-1 text-sm [grid-area:story] *:my-auto roomy:beside:min-h-23 roomy:min-h-17 roomy:text-lg short:max-h-full short:min-h-0 short:text-[0.8125rem]">
      {error ? (
        <p role="alert" className="font-bold text-berry leading-tight">
          {error}
        </p>
      ) : question ? (
        question
      ) : turn ? (
        <TurnStory key={turn.index} turn={turn} context={context} className="min-w-0" />
      ) : (
        <p className="font-bold text-muted">
          {playText.say('play.goal', { watching, goal: context.board.goal })}
        </p>
      )}
      {children}
    </div>
  )
}

interface TurnClockProps {
  deadline: number
  limit: number
  to: 'roll' | 'choose' | 'ask'
}

/** Counts down to a time on this device's clock, at which the server goes on without the player. */
export function TurnClock({ deadline, limit, to }: TurnClockProps): ReactNode {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 500)
    return () => clearInterval(ticking)
  }, [])
  const seconds = Math.max(0, Math.min(limit, Math.floor((deadline - now) / 1000)))
  return (
    <Badge tone={seconds <= HURRY_SECONDS ? 'error' : 'warning'}>
      <Timer aria-hidden className="size-4" />
      <span
        role="timer"
        aria-label={text.say('clock.left', { seconds, to })}
        className="text-sm tabular-nums"
      >
        {playText.say('play.seconds', { seconds })}
      </span>
    </Badge>
  )
}
