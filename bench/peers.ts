import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'

/**
 * Installs npm packages, given as `name@version`, in a cache folder outside the workspace,
 * unless they are there already. Gives the folder, which holds their `node_modules`.
 */
export function installPeers(packages: readonly string[]): string {
  const key = createHash('sha256').update(packages.join(' ')).digest('hex').slice(0, 12)
  const folder = join(homedir(), '.cache', 'ladders-bench', key)
  const marker = join(folder, 'installed')
  if (existsSync(marker)) return folder

  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "private": true }')
  execFileSync('npm', ['install', '--ignore-scripts', '--legacy-peer-deps', ...packages], {
    cwd: folder,
    stdio: [0, 2, 2],
  })
  writeFileSync(marker, packages.join('\n'))
  return folder
}

/** A folder that is removed when the process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ladders-baseline-'))
  process.once('exit', () => rmSync(folder, { recursive: true }))
  return folder
}

/** Compiles a C file at -O3, and gives the program's path. */
export function compileC(source: string): string {
  const program = join(temporaryFolder(), 'baseline')
  const compiler = process.env.CC ?? 'cc'
  try {
    execFileSync(compiler, ['-O3', '-o', program, source, '-lm'])
  } catch (cause) {
    throw new Error(`"${compiler}" failed. Install a C compiler, or set CC.`, { cause })
  }
  return program
}
