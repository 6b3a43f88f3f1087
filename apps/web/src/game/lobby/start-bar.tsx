import { TokenIcon } from '@ladders/board/react'
import { MIN_PLAYERS } from '@ladders/engine'
import { clsx } from 'clsx'
import { Play } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { LengthBadge } from '../../analysis/typical-length/length-badge.tsx'
import { ProblemNotice } from '../../analysis/typical-length/problem-notice.tsx'
import { useAction } from '../../api/use-action.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { useGame } from '../client.ts'
import { DraftNotice } from './notices.tsx'
import type { SetupProps } from './use-draft.ts'

const { say } = lobbyText

interface StartBarProps extends SetupProps {
  live: boolean
  /** What is wrong with a field of the rules. */
  fault: string | undefined
}

/** Stays in view while the host scrolls, so the length and any trap show as the rules change. */
export function StartBar({ view, draft, length, live, fault }: StartBarProps): ReactNode {
  const game = useGame()
  const starting = useAction()
  const enough = view.seats.length >= (game.sharing ? MIN_PLAYERS : 1)
  const problem = length?.problem
  const ready = enough && live && view.hosting && !problem && !fault && !draft.held

  // A tap just after an edit waits for it, so that the game that starts is the one on screen.
  const [awaitsEdit, setAwaitsEdit] = useState(false)
  if (awaitsEdit && (!ready || draft.error)) setAwaitsEdit(false)
  useDelay(awaitsEdit ? (draft.savedKey ?? null) : null, 0, start)

  function start(): void {
    const seen = draft.savedKey
    setAwaitsEdit(seen === undefined)
    if (seen) void starting.run(() => game.start(seen))
    // Sends again what was refused, which may do for the seats as they are now.
    else draft.change({})
  }

  const notice = fault ? (
    <Notice tone="warning">{fault}</Notice>
  ) : problem ? (
    <ProblemNotice problem={problem} onRemedy={(rules) => draft.change({ rules })} />
  ) : draft.error || draft.held ? (
    <DraftNotice draft={draft} />
  ) : !live ? (
    <Notice tone="warning">{say('lobby.reconnecting')}</Notice>
  ) : (
    starting.error && <Notice tone="error">{starting.error}</Notice>
  )
  return (
    <div className="fixed inset-x-0 bottom-0 z-30 border-t-2 bg-card">
      <div className="mx-auto flex max-w-6xl flex-col gap-2 px-4 pt-2.5 pb-3.5 sm:px-6 short:flex-row short:items-center short:pt-1.5 short:pb-2.5">
        {view.hosting ? (
          <>
            {notice && <div className="min-w-0 grow short:text-sm short:*:py-1.5">{notice}</div>}
            <div className={clsx('flex items-center justify-between gap-3', !notice && 'grow')}>
              <div className={clsx('flex flex-col items-start gap-0.5', notice && 'short:hidden')}>
                <LengthBadge length={length} />
                {enough ? (
                  <p
                    role="img"
                    aria-label={say('lobby.players', { count: view.seats.length })}
                    className="flex gap-0.5"
                  >
                    {view.seats.map(({ id }, seat) => (
                      <TokenIcon key={id} seat={seat} className="size-6 animate-pop" />
                    ))}
                  </p>
                ) : (
                  <p className="text-muted text-sm leading-tight">{say('lobby.tooFew')}</p>
                )}
              </div>
              <Button
                tone="sun"
                size="large"
                icon={Play}
                disabled={!ready}
                busy={awaitsEdit || starting.busy !== undefined}
                onClick={start}
                className="roomy:w-64 short:min-h-12"
              >
                {say('lobby.start')}
              </Button>
            </div>
          </>
        ) : (
          <p role="status" className="grow py-2 text-center font-display font-medium text-lg">
            {live ? say('lobby.waiting') : say('lobby.seatKept')}
          </p>
        )}
      </div>
    </div>
  )
}
