import { setFlagsFromString } from 'node:v8'
import { printFirstRunLink } from './admin/first-run.ts'
import { exitWith, OperatorError } from './operator-error.ts'
import { startServer } from './server.ts'
import { readSettings } from './settings.ts'

// A waiting subscription's promises outlive the young generation, so with many players the old one
// fills with garbage. Left alone, V8 lets it reach four times what is live before collecting.
setFlagsFromString('--heap-growing-percent=130')

async function main(flags: string[]): Promise<void> {
  const unknown = flags.find((flag) => flag !== '--lan')
  if (unknown !== undefined) {
    throw new OperatorError(`Unknown argument ${unknown}. The only one is --lan.`)
  }
  const settings = readSettings(flags.length > 0 ? { ...process.env, LAN: 'true' } : process.env)
  const server = await startServer(settings)

  let stopping: Promise<void> | undefined
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // npm passes on a Ctrl-C that the terminal has already delivered, so a repeat is ignored.
    process.on(signal, () => {
      if (stopping === undefined) server.platform.log.info({ signal }, 'draining')
      stopping ??= server.close().then(() => process.exit(0), exitWith)
    })
  }

  await printFirstRunLink(server)
  console.log(`Ladders is ready at ${server.url}`)
  if (server.publicUrl !== null) console.log(`Players can open ${server.publicUrl}`)
  else if (settings.lan) console.log('Found no local network address. Set PUBLIC_URL.')
  if (server.metricsUrl !== undefined) console.log(`Metrics are at ${server.metricsUrl}`)
}

await main(process.argv.slice(2)).catch(exitWith)
