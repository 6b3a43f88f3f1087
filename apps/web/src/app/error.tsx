'use client'

import { type ReactNode, useEffect } from 'react'
import { ErrorState, LoadingState } from '../design/states.tsx'
import { reloadWhenReachable } from '../loading/navigation.ts'
import { UNLOADED_EVENT } from '../loading/revival.ts'
import { LOAD_ERROR } from '../loading/scripts.ts'
import { BarePage } from '../shell/bare-page.tsx'

/** Stands in for a page that threw. One whose scripts did not arrive is fetched again. */
export default function PageError({ error }: { error: Error }): ReactNode {
  const unloaded = error.name === LOAD_ERROR
  useEffect(() => {
    if (!unloaded) return
    // After the layout's own effects, which say that the page is alive.
    const telling = setTimeout(() => dispatchEvent(new Event(UNLOADED_EVENT)))
    return () => clearTimeout(telling)
  }, [unloaded])
  return (
    <BarePage>
      {unloaded ? (
        <LoadingState label="Waiting for a connection" />
      ) : (
        <ErrorState heading="h1" onRetry={reloadWhenReachable}>
          This page stopped working. Your games are safe on the server.
        </ErrorState>
      )}
    </BarePage>
  )
}
