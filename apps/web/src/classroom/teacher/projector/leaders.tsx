import { CrowdIcon } from '@ladders/board/crowd'
import type { Leader, Pupil, TeacherView } from '@ladders/protocol/race'
import { clsx } from 'clsx'
import { type ReactNode, useEffect } from 'react'
import { throwConfetti } from '../../../game/results/confetti.ts'
import { teacherText } from '../../../language/teacher-text.ts'

const { say } = teacherText

/** A name as large as fits on one line, up to `most` ems. Where that is too small it takes two. */
function Name({ name, most }: { name: string; most: number }): ReactNode {
  return (
    <span className="@container w-full min-w-0">
      <span
        className="wrap-anywhere line-clamp-2 font-extrabold leading-[1.15]"
        style={{ fontSize: `clamp(1.05em, ${160 / name.length}cqw, ${most}em)` }}
      >
        <bdi>{name}</bdi>
      </span>
    </span>
  )
}

function leadersOf({
  leaders,
  pupils,
  tokens,
}: TeacherView): (Leader & Pupil & { square: number })[] {
  return leaders.flatMap((leader) => {
    const index = pupils.findIndex(({ seatId }) => seatId === leader.seatId)
    return index < 0 ? [] : [{ ...leader, ...pupils[index]!, square: tokens[index]!.square }]
  })
}

/** The few who are furthest ahead. Nobody else is ranked. */
export function Leaders({ view, className }: { view: TeacherView; className: string }): ReactNode {
  const leaders = leadersOf(view)
  return (
    <section className={className}>
      <h2 className="text-[1.2em] text-muted">{say('projector.leaders')}</h2>
      {leaders.length === 0 && <p className="font-bold">{say('projector.noLeaders')}</p>}
      <ol aria-label={say('projector.leaders')} className="flex flex-col gap-[0.25em]">
        {leaders.map(({ seatId, place, name, laps }) => (
          <li
            key={seatId}
            className={clsx(
              'flex h-[2.5em] items-center gap-[0.4em] rounded-[0.7em] px-[0.5em]',
              place === 1 ? 'bg-sun text-night' : 'bg-well',
            )}
          >
            <span className="font-black text-[1.5em]">{teacherText.number(place)}</span>
            <CrowdIcon seat={seatId} size="2em" className="shrink-0" />
            <Name name={name} most={1.55} />
            <span className="ms-auto shrink-0 font-bold text-[0.9em]">
              {laps > 0 && say('projector.lap', { lap: laps + 1 })}
            </span>
          </li>
        ))}
      </ol>
    </section>
  )
}

/** How the race ended, and its leaders. `celebrate`: it ended while this page watched. */
export function Finish({ view, celebrate }: { view: TeacherView; celebrate: boolean }): ReactNode {
  const { status, answered } = view
  const leaders = leadersOf(view)
  const isWon = status === 'finished' && leaders.length > 0
  useEffect(() => (celebrate && isWon ? throwConfetti() : undefined), [celebrate, isWon])
  return (
    <div className="sunburst flex min-w-0 grow flex-col items-center justify-center gap-[0.5em] rounded-[1.2em] p-[1em] text-center">
      <h1 className="text-[2.2em] leading-none wall:text-[3em]">
        {say('projector.over', { status })}
      </h1>
      {answered > 0 && (
        <p className="font-bold text-[1.3em]">{say('projector.together', { count: answered })}</p>
      )}
      <ol
        aria-label={say('projector.leaders')}
        className="flex w-full max-w-[42em] flex-col gap-[0.5em]"
      >
        {leaders.map(({ seatId, place, name, laps, square }) => (
          <li
            key={seatId}
            className={clsx(
              'card flex items-center gap-[0.6em] px-[0.9em] py-[0.3em] text-start',
              place === 1 && 'bg-sun! text-night',
            )}
          >
            <span className="font-black text-[2em]">{teacherText.number(place)}</span>
            <CrowdIcon
              seat={seatId}
              size="3em"
              className={clsx('shrink-0', place === 1 && 'animate-cheer')}
            />
            <span className="flex min-w-0 grow flex-col justify-between gap-x-[0.6em] wall:flex-row wall:items-center">
              <Name name={name} most={2} />
              <span className="shrink-0 font-bold">
                {say('projector.reached', { laps, square, onStart: square === 0 })}
              </span>
            </span>
          </li>
        ))}
      </ol>
    </div>
  )
}
