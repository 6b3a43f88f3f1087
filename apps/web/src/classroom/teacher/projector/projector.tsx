import { CrowdView } from '@ladders/board/crowd'
import { hasEnded } from '@ladders/protocol'
import type { TeacherView } from '@ladders/protocol/race'
import { Maximize2, Minimize2, Pause } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { teacherText } from '../../../language/teacher-text.ts'
import { text } from '../../../language/text.ts'
import { Clock } from './clock.tsx'
import { Controls } from './controls.tsx'
import { JoinPanel, NameWall } from './joining.tsx'
import { Finish, Leaders } from './leaders.tsx'
import { PupilsDialog } from './pupils-dialog.tsx'
import { useWakeLock } from './screen.ts'

const { say } = teacherText

interface ProjectorProps {
  view: TeacherView
  live: boolean
  /** The server's clock, less this device's. */
  clockSkew: number
}

/**
 * What the whole class sees, with the teacher's controls below. A wide screen holds it all without
 * scrolling, sized in ems that grow with the screen; a phone has it in one column.
 */
export function Projector({ view, live, clockSkew }: ProjectorProps): ReactNode {
  // The seat whose pupil is being seen to, or all of them.
  const [managing, setManaging] = useState<number | 'all'>()
  const ended = hasEnded(view.status)
  const [sawItRun] = useState(!ended)
  useWakeLock(!ended)
  return (
    <div className="flex min-h-dvh flex-col wall:h-dvh wall:text-[length:min(1.95vw,(100dvh-4.5rem)/33)]">
      {!live && !ended && (
        <p
          role="alert"
          className="sticky inset-x-0 top-0 z-10 bg-sun px-4 py-[0.3em] text-center font-bold text-night wall:fixed"
        >
          {say('projector.offline', { playing: view.status === 'playing' })}
        </p>
      )}
      <main className="flex min-h-0 grow flex-col gap-[1em] p-[0.8em] short:flex-row wall:flex-row">
        {ended ? (
          <Finish view={view} celebrate={sawItRun} />
        ) : view.status === 'lobby' ? (
          <>
            <h1 className="sr-only">{say('teach.title')}</h1>
            <JoinPanel view={view} size="large" className="short:w-[42%] wall:w-[42%]" />
            <NameWall view={view} onPick={setManaging} />
          </>
        ) : (
          <Running {...{ view, live, clockSkew }} />
        )}
      </main>
      <Controls {...{ view, live }} onPupils={() => setManaging('all')} />
      {managing !== undefined && !ended && (
        <PupilsDialog view={view} only={managing} onClose={() => setManaging(undefined)} />
      )}
    </div>
  )
}

function Running({ view, live, clockSkew }: ProjectorProps): ReactNode {
  const [isInviting, setIsInviting] = useState(false)
  const places = new Map(
    view.leaders.map(({ seatId, place }) => [seatId, teacherText.number(place)]),
  )
  const Enlarge = isInviting ? Minimize2 : Maximize2
  const tokens = view.tokens.map(({ seatId, square, via }, index) => ({
    seat: seatId,
    square,
    landed: via ?? square,
    lap: view.pupils[index]?.laps,
    stressed: places.has(seatId),
    label: places.get(seatId),
  }))
  return (
    <>
      <h1 className="sr-only">{say('teach.title')}</h1>
      <div className="relative order-2 h-[min(100vw,60dvh)] min-w-0 short:order-none short:h-[calc(100dvh-6rem)] short:grow wall:order-none wall:h-auto wall:grow">
        <CrowdView board={view.board} tokens={tokens} text={text} fit="contain" />
        {view.status === 'paused' && (
          <p
            role="status"
            className="card absolute inset-0 m-auto flex size-fit items-center gap-[0.3em] px-[0.6em] py-[0.2em] font-display font-semibold text-[3.2em]"
          >
            <Pause aria-hidden className="size-[1em]" fill="currentColor" />
            {say('teach.status', { status: 'paused' })}
          </p>
        )}
        {isInviting && (
          <JoinPanel view={view} size="large" className="absolute inset-0 z-1 max-w-full" />
        )}
      </div>
      <div className="contents shrink-0 flex-col gap-[0.6em] short:flex short:w-1/2 wall:flex wall:w-[39%]">
        {/* These change several times a second. Contained, they do not have the board laid out again. */}
        <div className="order-1 text-center">
          <div className="h-[6.1em] contain-strict">
            <Clock clock={view.clock} {...{ live, clockSkew }} />
            <p className="font-bold text-muted">
              {say('projector.answered', { count: view.answered })}
            </p>
          </div>
        </div>
        <div className="order-3 min-h-0 grow">
          <Leaders view={view} className="wall:h-full wall:contain-strict" />
        </div>
        <JoinPanel view={view} size="small" className="relative order-4">
          <button
            type="button"
            aria-label={say('projector.enlarge')}
            title={say('projector.enlarge')}
            aria-pressed={isInviting}
            onClick={() => setIsInviting(!isInviting)}
            className="absolute inset-0 hidden rounded-3xl text-muted wall:block"
          >
            <Enlarge aria-hidden className="absolute end-[0.6em] top-[0.6em] size-[1em]" />
          </button>
        </JoinPanel>
      </div>
    </>
  )
}
