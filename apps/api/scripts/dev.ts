// One port for development: the API restarts, and Next reloads the pages, when a source changes.
import { type ChildProcess, spawn } from 'node:child_process'
import { createServer, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import getPort from 'get-port'
import { createProxyServer } from 'http-proxy-3'
import { loadSettings } from '../src/operator/settings.ts'
import { pageFor } from '../src/server/pages.ts'

const { host, port, publicUrl } = loadSettings(process.env)
const [apiPort, webPort] = [await getPort(), await getPort()]
const children: ChildProcess[] = []

/** Runs a program that a folder depends on, in this process group, so that Ctrl-C reaches it. */
function run(folder: string, command: string, env: Record<string, string> = {}): void {
  const cwd = fileURLToPath(new URL(`../../../${folder}`, import.meta.url))
  const [program, ...words] = command.split(' ')
  const child = spawn(join(cwd, 'node_modules/.bin', program!), words, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
  })
  children.push(child.once('exit', stop))
}

function stop(): void {
  process.exit()
}

process.on('exit', () => {
  for (const child of children) child.kill()
})
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
run(
  '.',
  'turbo watch build generate --filter=./packages/* --filter=@ladders/api --filter=@ladders/client',
)
run('apps/api', 'tsx watch --clear-screen=false dist/main.js', {
  HOST: '127.0.0.1',
  PORT: `${apiPort}`,
  PUBLIC_URL: publicUrl ?? `http://${host}:${port}`,
})
run('apps/web', `next dev --webpack --hostname 127.0.0.1 --port ${webPort}`)

function route(request: IncomingMessage): { target: string } {
  const { pathname, search } = new URL(request.url ?? '/', 'http://localhost')
  if (/^\/(trpc|api|healthz)\b/.test(pathname)) return { target: `http://127.0.0.1:${apiPort}` }
  request.url = `/${pageFor(pathname.slice(1))}${search}`
  return { target: `http://127.0.0.1:${webPort}` }
}

const proxy = createProxyServer()
// A closing tab may reset its socket, which the proxy throws unless something listens.
proxy.on('error', (_error, _request, connection) => connection.destroy())
createServer((request, response) => {
  // A browser that kept a built release from this port gives it up on hearing of another.
  if (request.url === '/build.txt') response.end('development')
  else proxy.web(request, response, route(request), () => response.destroy())
})
  .on('upgrade', (request, socket, head) =>
    proxy.ws(request, socket, head, route(request), () => socket.destroy()),
  )
  .on('error', (error) => {
    console.error(error.message)
    process.exitCode = 1
    stop()
  })
  .listen(port, host, () => console.log(`Open http://${host}:${port}, not the ports below.`))
