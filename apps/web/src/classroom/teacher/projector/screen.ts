import { useEffect, useSyncExternalStore } from 'react'

/** Keeps the screen from sleeping, where the browser allows: on HTTPS and on localhost. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    // A hidden page loses its lock, and a low battery may refuse one.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined)
    }
    take()
    document.addEventListener('visibilitychange', take)
    return () => {
      document.removeEventListener('visibilitychange', take)
      void lock?.then((held) => held?.release())
    }
  }, [wanted])
}

/** Whether the page fills the screen, and the way to change that. `null` where it cannot, as on an iPhone. */
export function useFullScreen(): { isFull: boolean; toggle: () => Promise<void> } | null {
  const isFull = useSyncExternalStore(onFullScreenChange, () => !!document.fullscreenElement)
  if (!document.fullscreenEnabled) return null
  return {
    isFull,
    toggle: () =>
      isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  }
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener)
  return () => document.removeEventListener('fullscreenchange', listener)
}
