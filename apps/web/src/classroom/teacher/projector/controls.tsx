import { hasEnded } from '@ladders/protocol'
import type { TeacherView } from '@ladders/protocol/race'
import {
  ChartColumn,
  CircleStop,
  Flag,
  Lock,
  LockOpen,
  Maximize,
  Minimize,
  Pause,
  Play,
  Plus,
  UsersRound,
} from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../../../api/client.ts'
import { useAction } from '../../../api/use-action.ts'
import { Button, ButtonLink, IconButton } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { Notice } from '../../../design/notice.tsx'
import { LanguageButton } from '../../../design/shell/language-button.tsx'
import { Logo } from '../../../design/shell/logo.tsx'
import { ConnectionBadge } from '../../../game/connection-badge.tsx'
import { ConfirmRequest } from '../../../game/lobby/confirm-request.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { raceMostMissed, reportPath } from '../races.ts'
import { useFullScreen } from './screen.ts'

const { say } = teacherText

interface ControlsProps {
  view: TeacherView
  live: boolean
  onPupils: () => void
}

/** The teacher's bar. Whatever cannot be taken back, or is not for the class to see, asks first. */
export function Controls({ view, live, onPupils }: ControlsProps): ReactNode {
  const { code, status, locked } = view
  const { run, busy, error } = useAction()
  const [asking, setAsking] = useState<'end' | 'report'>()
  const close = () => setAsking(undefined)
  const screen = useFullScreen()
  const ended = hasEnded(status)
  // A failure would stay on the wall all lesson, so it goes when the race or the connection moves on.
  const standing = `${status} ${locked} ${live}`
  const [askedIn, setAskedIn] = useState<string>()
  if (askedIn && askedIn !== standing) setAskedIn(undefined)
  function ask(request: () => Promise<unknown>, name: string): void {
    setAskedIn(standing)
    void run(request, name)
  }
  const next = status === 'lobby' ? 'start' : status === 'paused' ? 'resume' : 'pause'
  return (
    <footer className="sticky bottom-0 z-10 flex flex-wrap items-center gap-2 border-t-2 bg-card px-3 pt-2 pb-3 text-base max-sm:[&>:is(button,a)]:px-2.5">
      {error && askedIn && (
        <Notice tone="error" className="w-full">
          {error}
        </Notice>
      )}
      <div className="flex grow items-center gap-3">
        <div className="short:max-lg:hidden">
          <Logo compact />
        </div>
        {!ended && <ConnectionBadge live={live} />}
      </div>
      {view.startedAt !== null && !view.reportDeleted && (
        <Button icon={ChartColumn} onClick={() => setAsking('report')}>
          {say('report.title')}
        </Button>
      )}
      {ended && view.answered > 0 && !view.reportDeleted && (
        <Button
          icon={Flag}
          busy={busy === 'missed'}
          onClick={() => ask(() => raceMostMissed(view), 'missed')}
          className="max-sm:hidden"
        >
          {say('report.raceMissed')}
        </Button>
      )}
      <LanguageButton />
      {screen && (
        <IconButton
          icon={screen.isFull ? Minimize : Maximize}
          label={say('projector.fullScreen', { isFull: screen.isFull })}
          onClick={screen.toggle}
          className="max-md:hidden"
        />
      )}
      {ended ? (
        <ButtonLink href="/teach" tone="primary" icon={Plus}>
          {say('projector.newRace')}
        </ButtonLink>
      ) : (
        <div className="flex gap-2 max-sm:w-full portrait:max-md:w-full max-md:*:flex-1 max-sm:*:flex-col max-sm:*:gap-0 max-sm:*:px-0 max-sm:*:py-1 max-[24rem]:gap-1 max-[24rem]:*:text-[0.8125rem]">
          <Button icon={CircleStop} onClick={() => setAsking('end')}>
            {say('projector.end')}
          </Button>
          <Button icon={UsersRound} onClick={onPupils}>
            {say('pupils.title')}
          </Button>
          <Button
            icon={locked ? LockOpen : Lock}
            busy={busy === 'lock'}
            onClick={() => ask(() => api.races.lock.mutate({ code, locked: !locked }), 'lock')}
          >
            {say('projector.lock', { locked })}
          </Button>
          <Button
            tone={next === 'pause' ? 'sun' : 'primary'}
            icon={next === 'pause' ? Pause : Play}
            busy={busy === 'next'}
            disabled={next === 'start' && view.pupils.length === 0}
            onClick={() => ask(() => api.races[next].mutate({ code }), 'next')}
            className="md:min-w-36"
          >
            {say('projector.next', { next })}
          </Button>
        </div>
      )}
      {asking === 'end' && !ended && (
        <ConfirmRequest
          title={say('projector.endTitle')}
          description={say('projector.endWarning', { started: status !== 'lobby' })}
          action={say('projector.endAction')}
          request={() => api.races.end.mutate({ code })}
          onClose={close}
        />
      )}
      <Dialog
        open={asking === 'report'}
        onClose={close}
        title={say('report.askTitle')}
        description={say('report.askWarning')}
        footer={
          <>
            <Button onClick={close}>{say('report.notNow')}</Button>
            <ButtonLink href={reportPath(code)} tone="primary">
              {say('report.show')}
            </ButtonLink>
          </>
        }
      />
    </footer>
  )
}
