import { useEffect, useState } from 'react'
import { api } from './client.ts'

/** The origin for links that others will open, once it is known. `localhost` would reach nobody. */
export function usePublicOrigin(): string | undefined {
  const [origin, setOrigin] = useState<string>()
  useEffect(() => {
    api.server.info.query().then(
      ({ publicUrl }) => setOrigin(publicUrl ?? location.origin),
      () => setOrigin(location.origin),
    )
  }, [])
  return origin
}
