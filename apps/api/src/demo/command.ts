import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { unwrap } from '@ladders/engine'
import { exitWith, OperatorError } from '../operator/errors.ts'
import { readSettings } from '../operator/settings.ts'
import { printFirstRunLink, type Server, startServer } from '../server/server.ts'
import { fillWithGames, fillWithRaces } from './fill.ts'
import { keepPlaying } from './live-games.ts'
import { GARDEN } from './setups.ts'

const MOST_GAMES = 20_000
const CLASSES = [
  { pupils: 28, minutes: 10 },
  { pupils: 100, minutes: 5 },
]

async function saveBoards({ services }: Server): Promise<void> {
  const owner = { id: 'demo-0', name: 'Guest', isGuest: true, isAdmin: false }
  for (const [at, name] of ['Garden path', 'Class 4B', 'Rainy day'].entries()) {
    const board = { ...GARDEN, name, columns: 6 + at, jumps: GARDEN.jumps.slice(at) }
    unwrap(await services.boards.save({ requestId: name, board }, owner))
  }
}

async function main([count = '2000', ...rest]: string[]): Promise<void> {
  const games = Number(count)
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES || rest.length > 0) {
    throw new OperatorError(`Usage: pnpm demo [GAMES], with from 1 to ${MOST_GAMES} games`)
  }
  // Only the port comes from the environment, so no setting can lead the demo to real data.
  const folder = mkdtempSync(join(tmpdir(), 'ladders-demo-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0))
  const port = process.env.PORT || '3100'
  const server = await startServer(
    readSettings({ DATA_DIR: folder, PORT: port, LOG_LEVEL: 'warn' }),
  )
  const { prisma } = server.platform.database

  console.log(`Playing ${games} games into ${folder}, which is deleted when the demo ends.`)
  const rolls = await fillWithGames(prisma, { games, days: 90 })
  await fillWithRaces(prisma, CLASSES)
  await saveBoards(server)
  await prisma.$executeRaw`ANALYZE`
  await server.services.admin.overview.tally()
  await printFirstRunLink(server)
  console.log(`The demo has ${rolls} rolls at tables, and is ready at ${server.url}`)
  await Promise.all(['Maya', 'Theo'].map((name) => keepPlaying(server, name)))
}

await main(process.argv.slice(2)).catch(exitWith)
