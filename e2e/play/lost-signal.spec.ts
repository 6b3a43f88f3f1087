import { cpSync, rmSync } from 'node:fs'
import { expect, PHONE, test } from '../harness.ts'
import {
  connection,
  expectSquares,
  openNewGame,
  roll,
  rollButton,
  slowGame,
  startForTwo,
} from './steps.ts'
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

test('an open game goes back to where a restored server has it, and plays on', async ({
  visitor,
  ownServer,
}, { outputDir: copy }) => {
  test.slow()
  const server = await ownServer()
  const page = await visitor({ baseURL: server.url })
  await openNewGame(page, { ...slowGame(), seats: [{ name: 'Ana' }, { name: 'Bo' }], start: true })
  await roll(page)
  await expectSquares(page, [1, 0])
  await server.kill()
  cpSync(server.dataDir, copy, { recursive: true })
  await server.start()
  for (let rolls = 0; rolls < 4; rolls++) await roll(page)
  await expectSquares(page, [3, 2])

  await server.kill()
  rmSync(server.dataDir, { recursive: true })
  cpSync(copy, server.dataDir, { recursive: true })
  rmSync(copy, { recursive: true })
  await server.start()
  await expectSquares(page, [1, 0])
  await roll(page)
  await expectSquares(page, [1, 1])
})
