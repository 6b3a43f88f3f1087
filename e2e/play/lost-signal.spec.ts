import { expect, PHONE, test } from '../harness.ts'
import { connection, expectSquares, roll, rollButton, slowGame, startForTwo } from './table.ts'
import { weakLink } from './weak-link.ts'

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
