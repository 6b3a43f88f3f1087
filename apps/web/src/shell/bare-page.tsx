import type { ReactNode } from 'react'

/** A page that holds one message, in its middle. */
export function BarePage({ children }: { children: ReactNode }): ReactNode {
  return <main className="grid min-h-dvh place-items-center">{children}</main>
}
