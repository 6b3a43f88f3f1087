import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { frameText } from '../language/frame-text.ts'
import { Button } from './button.tsx'
import { Mascot } from './mascot.tsx'

interface StateProps {
  title: string
  /** `h1` where the state is the whole page. */
  heading?: 'h1' | 'h2'
  action?: ReactNode
  children?: ReactNode
}

/** Says that there is nothing here, and what to do about it. */
export function EmptyState({
  title,
  heading: Heading = 'h2',
  mood,
  action,
  children,
}: StateProps & { mood?: 'dizzy' }): ReactNode {
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center gap-2 px-4 py-12 text-center">
      <Mascot mood={mood} className="mb-2 w-40" />
      <Heading className="text-2xl">{title}</Heading>
      {children && <p className="text-muted">{children}</p>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  )
}

export function ErrorState({
  title = frameText.say('frame.failed'),
  onRetry,
  ...props
}: Partial<StateProps> & { onRetry?: () => void }): ReactNode {
  const retry = onRetry && (
    <Button tone="primary" icon={RotateCw} onClick={() => onRetry()}>
      {frameText.say('frame.retry')}
    </Button>
  )
  return (
    <div role="alert">
      <EmptyState title={title} mood="dizzy" action={retry} {...props} />
    </div>
  )
}
