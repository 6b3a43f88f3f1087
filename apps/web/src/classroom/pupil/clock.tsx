import { type RaceClock, timeLeft } from '@ladders/protocol/race'
import { Pause, Timer } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useDelay } from '../../browser/use-delay.ts'
import { pupilText } from '../../language/pupil-text.ts'
import { useServerTime } from '../use-server-time.ts'

const { say } = pupilText

/** The time that is left. It is quiet, since nobody should hurry an answer. */
export function Clock({ clock, clockSkew }: { clock: RaceClock; clockSkew: number }): ReactNode {
  const left = Math.ceil(timeLeft(clock, useServerTime(clockSkew)) / 1000)
  const [minutes, seconds] = [Math.floor(left / 60), left % 60]
  const Icon = clock.runningSince === null ? Pause : Timer
  return (
    <span
      role="timer"
      aria-label={say('pupil.clock.left', { minutes, seconds })}
      className="flex items-center gap-1 font-extrabold text-muted tabular-nums roomy:text-lg"
    >
      <Icon aria-hidden className="size-[1.1em]" strokeWidth={2.6} />
      {say('pupil.clock.short', { minutes, tens: Math.floor(seconds / 10), ones: seconds % 10 })}
    </span>
  )
}

/** Whether the server's clock has reached a time. */
export function useHasPassed(time: number | null, clockSkew: number): boolean {
  const [reached, setReached] = useState<number | null>(null)
  const leftMs = time === null ? 0 : time - clockSkew - Date.now()
  useDelay(reached === time ? null : time, leftMs, () => setReached(time))
  return time !== null && reached === time
}
