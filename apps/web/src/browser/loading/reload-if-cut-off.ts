/** Sent to the window by a page that runs, and by one whose scripts did not arrive. */
export const ALIVE_EVENT = 'ladders:alive'
export const UNLOADED_EVENT = 'ladders:unloaded'

/**
 * Loads a page again, once the server answers, if its own scripts were cut off. No script file can
 * do that, so this is written into each page's HTML, and may use nothing from outside itself.
 */
export function reloadIfCutOff(aliveEvent: string, unloadedEvent: string): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  let alive = false
  let reloading = false

  function reloadIn(ms: number): void {
    setTimeout(async () => {
      const reply = await fetch('/build.txt').catch(() => undefined)
      if (alive) reloading = false
      else if (reply?.ok) location.reload()
      else reloadIn(2000)
    }, ms)
  }

  function check(): void {
    if (alive || reloading) return
    reloading = true
    // Scripts that keep failing must not keep the page reloading as fast as it can.
    reloadIn(arrival?.type === 'reload' ? 10_000 : 1000)
  }

  addEventListener(aliveEvent, () => {
    alive = true
  })
  addEventListener(unloadedEvent, () => {
    alive = false
    check()
  })
  addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && check(), true)
  // A script may have failed before this one ran.
  addEventListener('load', () => setTimeout(check, 10_000))
}
