'use client'

import { type ReactNode, useEffect, useState } from 'react'

/** False in the exported page, and true once its scripts run. */
export function useReady(): boolean {
  const [ready, setReady] = useState(false)
  useEffect(() => setReady(true), [])
  return ready
}

/**
 * The exported page shows before its scripts run. Until they do, these controls are off, since a
 * tap or typing would be lost. They fade only if that takes a while.
 */
export function WhenReady({ children }: { children: ReactNode }): ReactNode {
  const ready = useReady()
  return (
    <fieldset
      disabled={!ready}
      className="flex min-w-0 flex-col gap-4 disabled:animate-fade-late disabled:**:cursor-wait! disabled:**:opacity-100! md:gap-6"
    >
      {children}
    </fieldset>
  )
}
