import { refuseRootInAnothersFolder } from './database/data-folder.ts'
import { describeLocation } from './database/database.ts'
import { exitWith, OperatorError } from './operator/errors.ts'
import { isHttps, loadSettings } from './operator/settings.ts'
import { printFirstRunLink, startServer } from './server/server.ts'

const stopMs = 20_000

async function main(flags: string[]): Promise<void> {
  const unknown = flags.find((flag) => flag !== '--lan')
  if (unknown !== undefined) {
    throw new OperatorError(`Unknown argument ${unknown}. The only one is --lan.`)
  }
  const settings = loadSettings(flags.length > 0 ? { ...process.env, LAN: 'true' } : process.env)
  if (settings.databaseUrl === undefined) refuseRootInAnothersFolder(settings.dataDir)
  const server = await startServer(settings)

  let stopping: Promise<void> | undefined
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // npm passes on a Ctrl-C that the terminal has already delivered, so a repeat is ignored.
    process.on(signal, () => {
      if (stopping !== undefined) return
      server.platform.log.info({ signal }, 'draining')
      setTimeout(() => exitWith(new OperatorError('Gave up waiting for the database.')), stopMs)
      stopping = server.close().then(() => process.exit(0), exitWith)
    })
  }

  console.log(`Using ${describeLocation(settings)}`)
  if (isHttps(settings) && settings.proxies === 0) {
    console.log(
      'X-Forwarded-For is not trusted. If only a proxy can reach this port, set PROXIES=1.',
    )
  }
  await printFirstRunLink(server)
  console.log(`Ladders is ready at ${server.url}`)
  if (server.publicUrl !== null) console.log(`Players can open ${server.publicUrl}`)
  else if (settings.lan) console.log('Found no local network address. Set PUBLIC_URL.')
  if (server.metricsUrl !== undefined) console.log(`Metrics are at ${server.metricsUrl}`)
}

await main(process.argv.slice(2)).catch(exitWith)
