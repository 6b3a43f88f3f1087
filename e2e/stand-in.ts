import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'

/** Has something else answer, or not, at the port of a server that has been stopped. */
export async function standingIn(
  port: number,
  answer: RequestListener,
  during: () => Promise<void>,
) {
  const standIn = createServer(answer).listen(port, '127.0.0.1')
  await once(standIn, 'listening')
  try {
    await during()
  } finally {
    standIn.close().closeAllConnections()
  }
}
