import { CrowdIcon } from '@ladders/board/crowd'
import type { TeacherView } from '@ladders/protocol/race'
import { clsx } from 'clsx'
import { Lock } from 'lucide-react'
import { type CSSProperties, memo, type ReactNode } from 'react'
import { usePublicOrigin } from '../../../api/public-origin.ts'
import { Mascot } from '../../../design/mascot.tsx'
import { Notice } from '../../../design/notice.tsx'
import { QrCode } from '../../../design/qr-code.tsx'
import { isThisComputer, spacedCode } from '../../../game/links.ts'
import { leftToRight } from '../../../language/formats.ts'
import { teacherText } from '../../../language/teacher-text.ts'
import { racePath } from '../../links.ts'

const { say } = teacherText

// The projector is rendered several times a second, and encoding takes milliseconds.
const SteadyQrCode = memo(QrCode)

/** The most that a spaced code can be wide. */
function emsOf(code: string): number {
  return 6.1 + 0.25 * code.replace(/[^MW]/g, '').length
}

interface JoinPanelProps {
  view: TeacherView
  /** `small` is for latecomers, beside the board. */
  size: 'large' | 'small'
  className?: string
  children?: ReactNode
}

/** The ways in: an address and a code to type, or a QR code. */
export function JoinPanel({ view, size, className, children }: JoinPanelProps): ReactNode {
  const { code, locked, full } = view
  const origin = usePublicOrigin()
  const isLarge = size === 'large'

  const host = origin ? new URL(origin).host : '…'
  return (
    <section
      aria-label={say('projector.join', { size })}
      className={clsx(
        'card flex shrink-0 items-center gap-[0.5em] p-[0.6em]',
        isLarge ? 'flex-col text-center' : 'flex-row-reverse justify-end',
        className,
      )}
    >
      <div
        className={clsx(
          '@container w-full min-w-0 leading-tight',
          isLarge ? 'max-w-[24em]' : 'max-w-[14.5em]',
        )}
      >
        <p className={clsx('font-semibold text-muted', isLarge ? 'text-[1.2em]' : 'text-[0.8em]')}>
          {' '}
          {say('projector.goTo')}
        </p>
        <p
          dir="ltr"
          className={clsx('wrap-anywhere font-extrabold', !isLarge && 'rtl:text-right')}
          style={{ fontSize: `clamp(6cqw, ${160 / host.length}cqw, 11cqw)` }}
        >
          {host}
        </p>
        <p className={clsx('font-semibold text-muted', isLarge ? 'text-[1.2em]' : 'text-[0.8em]')}>
          {say('projector.typeCode')}
        </p>
        <p
          dir="ltr"
          className={clsx(
            'whitespace-nowrap font-display font-semibold leading-none [font-kerning:none]',
            !isLarge && 'rtl:text-right',
          )}
          style={{ fontSize: `${100 / emsOf(code)}cqw` }}
        >
          {spacedCode(code)}
        </p>
      </div>
      <div
        className={clsx(
          'relative',
          isLarge ? 'h-48 w-full wall:h-auto wall:min-h-0 wall:grow' : 'size-[6.5em] shrink-0',
        )}
      >
        {locked || full ? (
          <p
            role="status"
            className={clsx(
              'flex size-full flex-col items-center justify-center gap-[0.2em] rounded-2xl bg-well text-center font-bold leading-tight',
              isLarge && 'text-[1.8em]',
            )}
          >
            <Lock aria-hidden className="size-[2em]" />
            {say('projector.closed', { full })}
          </p>
        ) : (
          origin && <SteadyQrCode link={origin + racePath(code)} className="absolute size-full" />
        )}
      </div>
      {isLarge && origin && isThisComputer(origin) && (
        <Notice tone="warning" className="text-base">
          {say('projector.thisComputer', { command: leftToRight('npm start -- --lan') })}
        </Notice>
      )}
      {children}
    </section>
  )
}

/** So many names leave the lower half of the wall empty. */
const FEW = 8

interface NameWallProps {
  view: TeacherView
  onPick: (seatId: number) => void
}

/** Everyone who has joined. On a wide screen the names shrink to fit, so that each can find theirs. */
export function NameWall({ view: { pupils, minutes }, onPick }: NameWallProps): ReactNode {
  const columns = Math.max(2, Math.ceil(Math.sqrt(pupils.length / 4)))
  const rows = Math.max(8, Math.ceil(pupils.length / columns))
  return (
    <section className="flex min-w-0 grow flex-col gap-[0.4em]">
      <h2 aria-live="polite" className="text-[1.9em] leading-tight">
        {say('projector.joined', { count: pupils.length })}
      </h2>
      <div className="relative min-h-0 grow wall:[container-type:size]">
        {pupils.length <= FEW && (
          <Mascot className="pointer-events-none absolute inset-x-0 bottom-[5%] mx-auto hidden h-[45%] wall:block" />
        )}
        <ul
          aria-label={say('pupils.title')}
          style={{ '--columns': columns, '--rows': rows } as CSSProperties}
          className="grid grid-cols-2 wall:h-full wall:grid-cols-[repeat(var(--columns),minmax(0,1fr))] wall:grid-rows-[repeat(var(--rows),minmax(0,1fr))] wall:text-[length:min(55cqh/var(--rows),13cqw/var(--columns))]"
        >
          {pupils.map(({ seatId, name }) => (
            <li key={seatId} className="flex min-w-0 animate-pop">
              <button
                type="button"
                onClick={() => onPick(seatId)}
                className="flex min-h-11 min-w-0 grow items-center gap-[0.2em] rounded-xl pe-[0.2em] text-start font-extrabold hover:bg-ink/8 wall:min-h-0"
              >
                <CrowdIcon seat={seatId} size="1.4em" className="shrink-0" />
                <bdi
                  className={clsx(
                    'wrap-anywhere line-clamp-2 leading-[1.1]',
                    name.length > 10 && 'wall:text-[0.8em]',
                  )}
                >
                  {name}
                </bdi>
              </button>
            </li>
          ))}
        </ul>
      </div>
      <p className="text-balance font-bold text-muted leading-tight">
        {say('projector.howTo', { minutes })}
      </p>
    </section>
  )
}
