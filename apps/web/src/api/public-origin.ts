import { useEffect, useState } from 'react'
import { api } from './client.ts'

/** The origin for links that others will open. `localhost` would reach nobody. */
export function publicOrigin(): Promise<string> {
  return api.server.info.query().then(
    ({ publicUrl }) => publicUrl ?? location.origin,
    () => location.origin,
  )
}

/** `undefined` until it is known. */
export function usePublicOrigin(): string | undefined {
  const [origin, setOrigin] = useState<string>()
  useEffect(() => void publicOrigin().then(setOrigin), [])
  return origin
}
