import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Outlook } from './outlook.worker.ts'

/** How long a game typically takes. */
export function LengthBadge({ outlook }: { outlook: Outlook | undefined }): ReactNode {
  return (
    <p
      role="status"
      aria-label="Typical length"
      className="flex min-h-6 items-center gap-1.5 font-extrabold"
    >
      {outlook?.minutes !== undefined && (
        <>
          <Clock aria-hidden className="size-4.5 shrink-0 text-leaf" strokeWidth={2.6} />
          {minutesWords(outlook.minutes)}
        </>
      )}
    </p>
  )
}

/** Such as `About 12 minutes`. */
export function minutesWords(minutes: number): string {
  if (minutes < 1.5) return 'About a minute'
  if (minutes < 120) return `About ${Math.round(minutes)} minutes`
  return minutes < 48 * 60 ? `About ${Math.round(minutes / 60)} hours` : 'Days on end'
}
