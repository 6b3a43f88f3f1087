import { Timer } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { Badge } from '../design/notice.tsx'

const HURRY_SECONDS = 5

/** Counts down to a time on this device's clock, at which the server rolls for the player. */
export function TurnClock({ deadline, limit }: { deadline: number; limit: number }): ReactNode {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 500)
    return () => clearInterval(ticking)
  }, [])
  const seconds = Math.max(0, Math.min(limit, Math.floor((deadline - now) / 1000)))
  return (
    <Badge tone={seconds <= HURRY_SECONDS ? 'error' : 'warning'}>
      <Timer aria-hidden className="size-4" />
      <span role="timer" aria-label={`${seconds} seconds to roll`} className="text-sm tabular-nums">
        {seconds}s
      </span>
    </Badge>
  )
}
