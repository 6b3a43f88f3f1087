import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/** A link to the server that can go dead as Wi-Fi does: nothing arrives, and nobody is told. */
export async function weakLink(port: number) {
  const sockets = new Set<Socket>()
  let dead = false
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1')
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined))
    if (dead) near.destroy()
    else near.pipe(far).pipe(near)
  }).listen(0, '127.0.0.1')
  await once(relay, 'listening')
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    cut() {
      dead = true
      for (const socket of sockets) socket.unpipe()
    },
    /** As when a phone switches apps: both ends learn of it. */
    drop() {
      dead = true
      for (const socket of sockets) socket.destroy()
    },
    mend() {
      dead = false
    },
    close() {
      for (const socket of sockets) socket.destroy()
      relay.close()
    },
  }
}
