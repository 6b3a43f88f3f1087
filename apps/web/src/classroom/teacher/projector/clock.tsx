import { type RaceClock, timeLeft } from '@ladders/protocol/race'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { teacherText } from '../../../language/teacher-text.ts'
import { useServerTime } from '../../use-server-time.ts'

const { say } = teacherText

const LAST_SECONDS = 30

interface ClockProps {
  clock: RaceClock
  live: boolean
  clockSkew: number
}

/** The time left. With no connection it shows none, since it may or may not be running. */
export function Clock({ clock, live, clockSkew }: ClockProps): ReactNode {
  const leftMs = timeLeft(clock, useServerTime(clockSkew))
  const seconds = Math.ceil(leftMs / 1000)
  const time = say('projector.time', {
    minutes: Math.floor(seconds / 60),
    tens: Math.floor((seconds % 60) / 10),
    ones: seconds % 10,
  })
  return (
    <p
      role="timer"
      aria-label={say('projector.timeLeft')}
      className={clsx(
        'font-black text-[4.6em] tabular-nums leading-none',
        live ? seconds <= LAST_SECONDS && 'text-berry' : 'invisible',
      )}
    >
      {time}
    </p>
  )
}
