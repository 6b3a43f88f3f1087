import { execFile } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'

export const ROOT = join(import.meta.dirname, '../..')

const manifestOf = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** Every workspace package that is not private. */
export const PACKAGES = ['packages', 'apps']
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`))
  .map((path) => ({ path, manifest: manifestOf(join(ROOT, path)) }))
  .filter(({ manifest }) => !manifest.private)
  .map(({ path, manifest }) => ({ path, name: manifest.name as string }))

const TOOLS = [
  'typescript',
  '@types/node',
  'esbuild',
  'vite',
  'react',
  'react-dom',
  '@types/react',
  '@types/react-dom',
].map((name) => `${name}@${manifestOf(join(ROOT, 'e2e/node_modules', name)).version}`)

export const STRICT = ['--strict', '--target', 'es2023', '--module', 'nodenext']

export function bin(folder: string, name: string): string {
  return join(folder, 'node_modules/.bin', name)
}

/** Runs a program and gives its output. It inherits nothing that pnpm set for this workspace. */
export async function run(cwd: string, [program, ...args]: string[], extra = {}): Promise<string> {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(NODE_PATH|NODE_OPTIONS|npm_(package|lifecycle)_.*|npm_config_(local_prefix|package|call))$/.test(
        name,
      ),
  )
  const env = { ...Object.fromEntries(inherited), ...extra }
  const running = promisify(execFile)(program!, args, { cwd, env, maxBuffer: 2 ** 26 })
  // A program that reads the keyboard would wait for ever.
  running.child.stdin!.end()
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}

export function emptyProject(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ladders-consumer-'))
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  return folder
}

export async function installFromTarballs(folder: string): Promise<void> {
  const filters = PACKAGES.map(({ name }) => `--filter=${name}`)
  await run(ROOT, ['pnpm', ...filters, 'pack', '--pack-destination', folder])
  await run(folder, ['npm', 'install', ...tarballsIn(folder), ...TOOLS])
}

export function tarballsIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => (file.endsWith('.tgz') ? join(folder, file) : []))
}

/** Installs the last commit, as docs/packages.md describes. */
export async function installFromGit(folder: string): Promise<void> {
  const repository = `git+${pathToFileURL(ROOT)}`
  const allowed = PACKAGES.map(({ name }) => `  '${name}@${repository}': true\n`).join('')
  const settings = `autoInstallPeers: false\nallowBuilds:\n  esbuild: false\n${allowed}`
  writeFileSync(join(folder, 'pnpm-workspace.yaml'), settings)
  const commit = (await run(ROOT, ['git', 'rev-parse', 'HEAD'])).trim()
  const urls = PACKAGES.map(({ path }) => `${repository}#${commit}&path:/${path}`)
  await run(folder, ['pnpm', 'add', ...urls, ...TOOLS])
}
