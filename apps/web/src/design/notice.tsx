import { clsx } from 'clsx'
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

const TONES = {
  info: { Icon: Info, colours: 'bg-sky-soft', accent: 'text-sky' },
  good: { Icon: CircleCheck, colours: 'bg-leaf-soft', accent: 'text-leaf' },
  warning: { Icon: TriangleAlert, colours: 'bg-sun-soft', accent: 'text-ink' },
  error: { Icon: CircleAlert, colours: 'bg-berry-soft', accent: 'text-berry' },
}

interface NoticeProps {
  tone?: keyof typeof TONES
  className?: string
  children: ReactNode
}

/** A message in the flow of the page. Screen readers hear an error as it appears. */
export function Notice({
  tone = 'info',
  action,
  className,
  children,
}: NoticeProps & { action?: ReactNode }): ReactNode {
  const { Icon, colours, accent } = TONES[tone]
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx('flex gap-2.5 rounded-2xl px-3.5 py-3 text-start', colours, className)}
    >
      <Icon aria-hidden className={clsx('mt-px size-5 shrink-0', accent)} strokeWidth={2.4} />
      <div className="flex min-w-0 grow flex-col items-start gap-2">
        <div className="max-w-full break-words font-semibold leading-snug">{children}</div>
        {action}
      </div>
    </div>
  )
}

/** A word or two about the state of a thing. */
export function Badge({ tone, className, children }: NoticeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 font-extrabold text-xs',
        tone ? [TONES[tone].colours, TONES[tone].accent] : 'bg-well text-muted',
        className,
      )}
    >
      {children}
    </span>
  )
}
