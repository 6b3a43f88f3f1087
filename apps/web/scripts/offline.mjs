// Makes an exported site installable, and able to open with no network.
import { createHash } from 'node:crypto'
import { readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createWording } from '@ladders/text'
import { build as bundle } from 'esbuild'
import { prefixOf } from './bundle.mjs'
import { CONSOLE_FILES } from './console-files.mjs'

const WORKER = fileURLToPath(new URL('../service-worker/worker.ts', import.meta.url))

/** The console, and what only other alphabets or the oldest browsers ask for. */
const NOT_KEPT = /^admin|polyfills-|-(cyrillic|vietnamese|hebrew)-/

/** Writes a site's manifest and service worker. */
export async function writeOfflineFiles({ folder, build, language, catalogue }) {
  const prefix = prefixOf(language.tag)
  const manifest = manifestFor(language, createWording(catalogue))
  await writeFile(join(folder, 'manifest.webmanifest'), JSON.stringify(manifest))

  const site = {
    build,
    language: language.tag,
    prefix,
    files: await filesToKeep(folder, prefix),
  }
  await bundle({
    entryPoints: [WORKER],
    outfile: join(folder, 'sw.js'),
    banner: { js: `const site = ${JSON.stringify(site)};` },
    bundle: true,
    minify: true,
    target: 'es2022',
  })
}

function manifestFor({ tag, direction }, { say }) {
  const icon = (name, size, purpose) => ({
    src: `/icons/${name}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })
  return {
    id: '/',
    name: 'Ladders',
    short_name: 'Ladders',
    description: say('offline.description'),
    lang: tag,
    dir: direction,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    background_color: '#fff6e6',
    theme_color: '#fff6e6',
    categories: ['games', 'education'],
    icons: [icon('192', 192, 'any'), icon('512', 512, 'any'), icon('maskable', 512, 'maskable')],
  }
}

/** Each has its hash, so that a hotel's sign-in page, or half of another release, is never kept. */
async function filesToKeep(folder, prefix) {
  const list = join(folder, '_next', CONSOLE_FILES)
  const ofConsole = JSON.parse(await readFile(list, 'utf8')).map((name) => `_next/${name}`)
  await rm(list)
  const names = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((name) => !NOT_KEPT.test(name) && !ofConsole.includes(name))
  return Promise.all(
    names.sort().map(async (name) => {
      const hash = createHash('sha256').update(await readFile(join(folder, name)))
      const isAskedForByPrefix = /^_next\/static\/|\.html$/.test(name)
      const url = `${isAskedForByPrefix ? prefix : ''}/${name}`
      return { url, integrity: `sha256-${hash.digest('base64')}` }
    }),
  )
}
