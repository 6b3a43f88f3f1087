import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

const PACKET_BYTES = 1460

export interface Line {
  readonly kilobits: number
  readonly roundTripMs: number
}

/**
 * A relay whose connections share one line's download speed, a packet each in turn. A page's own
 * throttling would leave out its service worker.
 */
export async function slowLine(port: number, { kilobits, roundTripMs }: Line) {
  const sockets = new Set<Socket>()
  const queues = new Map<Socket, Buffer>()
  let bytes = 0
  let sentUntil = 0

  const sending = setInterval(() => {
    if (queues.size === 0) sentUntil = performance.now()
    for (const [socket, queued] of queues) {
      if (sentUntil > performance.now()) break
      const packet = queued.subarray(0, PACKET_BYTES)
      socket.write(packet)
      bytes += packet.length
      sentUntil += (8 * packet.length) / kilobits
      queues.delete(socket)
      if (queued.length > PACKET_BYTES) queues.set(socket, queued.subarray(PACKET_BYTES))
    }
  }, 2)

  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect(port, '127.0.0.1')
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined))
    near.on('data', (data) => setTimeout(() => far.write(data), roundTripMs))
    near.on('close', () => far.destroy())
    far.on('data', (data) =>
      queues.set(near, Buffer.concat([queues.get(near) ?? Buffer.of(), data])),
    )
  }).listen(0, '127.0.0.1')
  await once(relay, 'listening')
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    bytes: () => bytes,
    close() {
      clearInterval(sending)
      for (const socket of sockets) socket.destroy()
      relay.close()
    },
  }
}
