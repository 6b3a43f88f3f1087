import { randomInt } from 'node:crypto'
import getPort from 'get-port'

/**
 * A free port for a server that binds it later, or again after a restart. It lies below the ports
 * that the system hands out, any of which another process could be given meanwhile.
 */
export function choosePort(): Promise<number> {
  const port = Array.from({ length: 20 }, () => randomInt(11_000, 32_768))
  return getPort({ host: '127.0.0.1', port })
}
