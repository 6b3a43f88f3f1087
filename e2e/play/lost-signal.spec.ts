import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { expect, PHONE, test } from '../harness.ts'
import { connection, expectSquares, roll, rollButton, slowGame, startForTwo } from './table.ts'

/** A link to the server that can go dead as Wi-Fi does: nothing arrives, and nobody is told. */
async function weakLink(port: number) {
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
    mend() {
      dead = false
    },
    close() {
      for (const socket of sockets) socket.destroy()
      relay.close()
    },
  }
}

test('a connection that dies in silence is noticed, and a roll made meanwhile is played once', async ({
  visitor,
  server,
}) => {
  const link = await weakLink(server.port)
  try {
    const [ana, bo] = [await visitor({ ...PHONE, baseURL: link.url }), await visitor()]
    const code = await startForTwo(ana, bo, slowGame())
    await bo.goto(`${server.url}/g/${code}`)
    await expect(connection(bo)).toHaveText('Live')

    link.cut()
    await roll(ana)
    await expect(connection(ana)).toHaveText('Reconnecting')
    await expectSquares(bo, [0, 0])
    link.mend()
    await expect(rollButton(bo)).toBeVisible()
    for (const page of [ana, bo]) await expectSquares(page, [1, 0])
  } finally {
    link.close()
  }
})
