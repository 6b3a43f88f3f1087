'use client'

import { type ReactNode, useEffect } from 'react'
import { ErrorState, LoadingState } from '../design/states.tsx'
import { stored } from '../device/stored.ts'
import { pause } from '../loading/build.ts'
import { reloadWhenReachable } from '../loading/navigation.ts'
import { LOAD_ERROR } from '../loading/scripts.ts'
import { BarePage } from '../shell/bare-page.tsx'

/** A page whose scripts keep failing is loaded again no more often than this. */
const RELOAD_EVERY_MS = 15_000

const reloadedAt = stored('reloaded-at', 0, 'tab')

/** Stands in for a page that threw. One whose scripts did not arrive is fetched again. */
export default function PageError({ error }: { error: Error }): ReactNode {
  const unloaded = error.name === LOAD_ERROR
  useEffect(() => {
    if (!unloaded) return
    void pause(reloadedAt.read() + RELOAD_EVERY_MS - Date.now()).then(() => {
      reloadedAt.write(Date.now())
      return reloadWhenReachable()
    })
  }, [unloaded])
  return (
    <BarePage>
      {unloaded ? (
        <LoadingState />
      ) : (
        <ErrorState heading="h1" onRetry={reloadWhenReachable}>
          This page stopped working. Your games are safe on the server.
        </ErrorState>
      )}
    </BarePage>
  )
}
