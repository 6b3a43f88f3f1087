'use client'

import { Component, type ReactNode, useEffect } from 'react'
import { reloadWhenReachable } from '../browser/loading/navigation.ts'
import { UNLOADED_EVENT } from '../browser/loading/reload-if-cut-off.ts'
import { LOAD_ERROR } from '../browser/loading/scripts.ts'
import { frameText } from '../language/frame-text.ts'

interface BoundaryProps {
  /** Going to another gives that page its own chance. */
  route: string
  children: ReactNode
}

/** Shows `PageError` in place of a page that threw. */
export class ErrorBoundary extends Component<BoundaryProps, { error?: Error }> {
  override state: { error?: Error } = {}

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error }
  }

  override componentDidUpdate(before: BoundaryProps, failed: { error?: Error }): void {
    if (failed.error && before.route !== this.props.route) this.setState({ error: undefined })
  }

  override render(): ReactNode {
    const { error } = this.state
    return error ? <PageError error={error} /> : this.props.children
  }
}

/** A page whose scripts did not arrive is fetched again. */
function PageError({ error }: { error: Error }): ReactNode {
  const unloaded = error.name === LOAD_ERROR
  useEffect(() => {
    if (!unloaded) return
    // After the effects of `Interruptions`, which say that the page is alive.
    const telling = setTimeout(() => dispatchEvent(new Event(UNLOADED_EVENT)))
    return () => clearTimeout(telling)
  }, [unloaded])
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 p-4 text-center">
      <span className="size-20 -rotate-6 bg-[url(/icon.svg)] bg-contain" />
      {unloaded ? (
        <p role="status" className="font-bold text-muted">
          {frameText.say('frame.waiting')}
        </p>
      ) : (
        <>
          <h1 className="text-2xl">{frameText.say('frame.broken')}</h1>
          <p role="alert" className="text-muted">
            {frameText.say('frame.brokenMeans')}
          </p>
          <button
            type="button"
            className="card pressable min-h-11 px-4 font-display font-medium"
            onClick={reloadWhenReachable}
          >
            {frameText.say('frame.retry')}
          </button>
        </>
      )}
    </main>
  )
}
