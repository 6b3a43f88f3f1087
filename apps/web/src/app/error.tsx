'use client'

import { type ReactNode, useEffect } from 'react'
import { reloadWhenReachable } from '../browser/loading/navigation.ts'
import { UNLOADED_EVENT } from '../browser/loading/reload-if-cut-off.ts'
import { LOAD_ERROR } from '../browser/loading/scripts.ts'

/**
 * Stands in for a page that threw. One whose scripts did not arrive is fetched again. It uses no
 * shared component, since every page would then load that component's code twice.
 */
export default function PageError({ error }: { error: Error }): ReactNode {
  const unloaded = error.name === LOAD_ERROR
  useEffect(() => {
    if (!unloaded) return
    // After the layout's own effects, which say that the page is alive.
    const telling = setTimeout(() => dispatchEvent(new Event(UNLOADED_EVENT)))
    return () => clearTimeout(telling)
  }, [unloaded])
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 p-4 text-center">
      <span className="size-20 -rotate-6 bg-[url(/icon.svg)] bg-contain" />
      {unloaded ? (
        <p role="status" className="font-bold text-muted">
          Waiting for a connection. This will carry on by itself.
        </p>
      ) : (
        <>
          <h1 className="text-2xl">This page stopped working</h1>
          <p role="alert" className="text-muted">
            Your games are safe on the server.
          </p>
          <button
            type="button"
            className="card pressable min-h-11 px-4 font-display font-medium"
            onClick={reloadWhenReachable}
          >
            Try again
          </button>
        </>
      )}
    </main>
  )
}
