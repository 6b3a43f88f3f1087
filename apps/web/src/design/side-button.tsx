import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'

/** A small button that flanks a big one. */
export function SideButton({
  icon: Icon,
  children,
  ...props
}: { icon: LucideIcon } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className="flex h-14 w-11 shrink-0 select-none flex-col items-center justify-center gap-0.5 rounded-2xl font-bold text-muted text-xs hover:text-ink aria-busy:*:animate-spin active:bg-ink/15 aria-expanded:bg-ink/15 aria-expanded:text-ink aria-pressed:bg-leaf aria-pressed:text-on-leaf roomy:w-13"
      {...props}
    >
      <Icon aria-hidden className="size-6" strokeWidth={2.2} />
      {children}
    </button>
  )
}
