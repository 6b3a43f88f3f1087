import type { ReactNode } from 'react'
import { frameText } from '../language/frame-text.ts'
import { LanguageButton } from './shell/language-button.tsx'
import { Logo } from './shell/logo.tsx'

export function LoadingState({
  label = frameText.say('frame.loading'),
}: {
  label?: string
}): ReactNode {
  return (
    <div
      role="status"
      className="flex flex-col items-center gap-3 px-4 py-16 text-center font-bold text-muted"
    >
      <div className="flex gap-2">
        <span className="size-4 animate-hop rounded-full bg-berry" />
        <span className="size-4 animate-hop rounded-sm bg-sun [animation-delay:120ms]" />
        <span className="size-4 rotate-45 animate-hop rounded-sm bg-leaf [animation-delay:240ms]" />
      </div>
      {label}…
    </div>
  )
}

/** A page that holds one message, in its middle. An installed app has no Back button to leave it by. */
export function BarePage({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center">
      {children}
      <div className="absolute start-2 top-2">
        <Logo compact />
      </div>
      <LanguageButton className="absolute end-1 top-1" />
    </main>
  )
}
