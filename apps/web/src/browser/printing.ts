import { useEffect, useState } from 'react'
import { flushSync } from 'react-dom'

/** True during the browser's own Print command. */
export function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    addEventListener('beforeprint', () => flushSync(() => setIsPrinting(true)), { signal })
    addEventListener('afterprint', () => setIsPrinting(false), { signal })
    return () => listening.abort()
  }, [])
  return isPrinting
}
