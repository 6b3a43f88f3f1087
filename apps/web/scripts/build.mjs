// Builds a whole site for each language: English in `out`, and the others in `out/lang/TAG`.
// Only the first is bundled. The others fill in that bundle's blanks, and render their pages.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { fillBundle, prefixOf } from './bundle.mjs'
import { compress } from './compress.mjs'
import { writeOfflineFiles } from './offline.mjs'
import { catalogues, languages } from './sections.mjs'

const app = fileURLToPath(new URL('..', import.meta.url))
const out = join(app, 'out')
const sites = join(app, '.next', 'cache', 'sites')
const build = randomUUID()

/** The fonts that `language/scripts.css` gives to one script alone. */
const SCRIPT_FONTS = { Deva: /-devanagari-/, Arab: /-arabic-/ }

function nextBuild(tag, ...flags) {
  const next = fileURLToPath(import.meta.resolve('next/dist/bin/next'))
  execFileSync(process.execPath, [next, 'build', '--webpack', ...flags], {
    cwd: app,
    env: { ...process.env, LADDERS_BUILD: build, LADDERS_SITE: tag },
    stdio: 'inherit',
  })
}

/** The console is only in English, and a site has only its own script's font. */
async function removeUnused(folder, { tag, script }) {
  const unused = Object.entries(SCRIPT_FONTS).flatMap(([of, font]) => (of === script ? [] : font))
  if (tag !== 'en') unused.push(/(^|[\\/])admin\b/)
  for (const name of await readdir(folder, { recursive: true })) {
    if (!unused.some((pattern) => pattern.test(name))) continue
    await rm(join(folder, name), { recursive: true, force: true })
  }
}

await rm(sites, { recursive: true, force: true })
for (const language of languages) {
  const { tag } = language
  if (tag === 'en') nextBuild(tag)
  else {
    await fillBundle(tag)
    nextBuild(tag, '--experimental-build-mode', 'generate')
  }
  const folder = join(sites, prefixOf(tag))
  await mkdir(dirname(folder), { recursive: true })
  await rename(out, folder)
  await removeUnused(folder, language)
  await writeOfflineFiles({ folder, build, language, catalogue: catalogues[tag] })
}
await compress(sites)
await rename(sites, out)
// Open pages take up a new build when they see its id, so that is written last.
await writeFile(join(out, 'build.txt'), build)
