import type { ReactNode } from 'react'
import { frameText } from '../../language/frame-text.ts'

/** The way home. `compact` leaves out the word on phones. */
export function Logo({ compact = false }: { compact?: boolean }): ReactNode {
  return (
    <a
      href="/"
      aria-label={frameText.say('frame.home')}
      className="flex shrink-0 items-center gap-2 rounded-xl font-display font-semibold text-2xl"
    >
      <span className="size-9 -rotate-6 bg-[url(/icon.svg)] bg-contain" />
      <span className={compact ? 'hidden roomy:inline' : undefined}>Ladders</span>
    </a>
  )
}
