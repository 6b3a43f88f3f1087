// Packs the built server and pages into one archive that runs with only Node. It is laid out as the
// checkout is, so the same commands, settings and service files fit both.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import { build } from 'esbuild'
import { create as createTar } from 'tar'
import { root } from '../src/paths.ts'

const api = join(root, 'apps/api')
const output = join(root, 'release')
const folder = join(output, 'ladders')
const archive = join(output, 'ladders.tar.gz')

/** Packages that find files of their own at run time, so cannot be bundled; and the files needed. */
const COPIED: Record<string, RegExp> = {
  '@electric-sql/pglite': /^dist\/((fs|node-postgres)\/)?[^/]+\.(js|wasm|data)$/,
  'fs-native-extensions': /^([^/]+\.js|prebuilds\/(linux|darwin|win32)-.*\.node)$/,
  piscina: /^dist\/.*\.m?js$/,
}

const manifestOf = (path: string) => JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'))

/** Copies a package's manifest and the files of it that match, and gives its real folder. */
function copyPackage(name: string, wanted: RegExp, from = join(api, 'node_modules')): string {
  const source = realpathSync(join(from, name))
  for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (file !== 'package.json' && !wanted.test(file.replaceAll(sep, '/'))) continue
    cpSync(join(source, file), join(folder, 'node_modules', name, file))
  }
  return source
}

/** Bundles the server and its commands, and gives the folder of each package that went in. */
async function bundle(): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: api,
    entryPoints: {
      main: 'dist/main.js',
      'playability-worker': 'dist/games/playability-worker.js',
      'board-worker': 'dist/races/board-worker.js',
      'solving-worker': 'dist/games/solving-worker.js',
      'backup/command': 'dist/backup/command.js',
      'admin/reset-password': 'dist/admin/reset-password.js',
    },
    outdir: join(folder, 'apps/api/dist'),
    bundle: true,
    splitting: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(COPIED),
    // The CommonJS packages inside still require Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
    logLevel: 'warning',
  })
  return Object.keys(metafile.inputs).flatMap((input) => {
    const path = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]
    return path === undefined ? [] : [resolve(api, path)]
  })
}

/** The packages that the pages are built from, as far as the web app names them. */
function webPackages(): string[] {
  const web = join(root, 'apps/web')
  const names = Object.keys(manifestOf(web).dependencies)
  return names
    .filter((name) => !name.startsWith('@ladders/'))
    .map((name) => join(web, 'node_modules', name))
}

function licenceOf(path: string): string {
  const { name, version, license } = manifestOf(path)
  const files = readdirSync(path).filter((file) => /^(licen[cs]e|notice)(\.|-|$)/i.test(file))
  const texts = files.map((file) => readFileSync(join(path, file), 'utf8').trim())
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n')
}

if (!existsSync(join(root, 'apps/web/out/index.html'))) throw new Error('Run pnpm build first.')
rmSync(output, { recursive: true, force: true })
mkdirSync(folder, { recursive: true })

const copied = Object.entries(COPIED).map(([name, wanted]) => copyPackage(name, wanted))
const lock = realpathSync(join(api, 'node_modules/fs-native-extensions'))
copied.push(copyPackage('which-runtime', /^index\.js$/, join(lock, '..')))
const licences = [...(await bundle()), ...copied, ...webPackages()].map(licenceOf)
writeFileSync(
  join(folder, 'THIRD-PARTY-LICENSES.md'),
  `${[...new Set(licences)].sort().join('\n\n')}\n`,
)

for (const path of [
  'apps/web/out',
  'apps/api/prisma/migrations',
  'docs',
  'README.md',
  'CHANGELOG.md',
  'LICENSE',
]) {
  cpSync(join(root, path), join(folder, path), { recursive: true })
}
const { name, type, license, engines, scripts } = manifestOf(root)
const { backup, restore, 'reset-password': resetPassword } = scripts
const commands = {
  start: 'node apps/api/dist/main.js',
  backup,
  restore,
  'reset-password': resetPassword,
}
const manifest = {
  name,
  version: manifestOf(api).version,
  private: true,
  type,
  license,
  engines,
  scripts: commands,
}
writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)

await createTar({ file: archive, cwd: output, gzip: { level: 9 }, portable: true }, ['ladders'])
rmSync(folder, { recursive: true })
console.log(`Wrote ${relative(root, archive)}, ${(statSync(archive).size / 1e6).toFixed(1)} MB`)
