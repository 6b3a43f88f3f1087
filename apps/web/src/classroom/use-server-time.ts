import { useEffect, useState } from 'react'

const TICK_MS = 250

/** The server's clock, which renders the component again a few times a second. */
export function useServerTime(clockSkew: number): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), TICK_MS)
    return () => clearInterval(ticking)
  }, [])
  return now + clockSkew
}
