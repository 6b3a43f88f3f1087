import { startTransition, useEffect, useState } from 'react'

/**
 * Follows `value` once a frame has shown its change. `useDeferredValue` alone may render before that
 * frame, and hold it up. What is on screen stays while the new value suspends.
 */
export function useAfterPaint<Value>(value: Value): Value {
  const [followed, setFollowed] = useState(value)
  useEffect(() => {
    // What a frame's callback asks React for is rendered after that frame.
    const frame = requestAnimationFrame(() => startTransition(() => setFollowed(value)))
    return () => cancelAnimationFrame(frame)
  }, [value])
  return followed
}
