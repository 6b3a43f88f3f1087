import { useEffect, useEffectEvent } from 'react'

/** Calls back once `ms` has passed with the same `key`, which is `null` while nothing is due. */
export function useDelay(key: number | string | null, ms: number, callback: () => void): void {
  const fire = useEffectEvent(callback)
  useEffect(() => {
    if (key === null) return
    const timer = setTimeout(fire, ms)
    return () => clearTimeout(timer)
  }, [key, ms])
}
