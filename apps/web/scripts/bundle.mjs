// The app is bundled once, with a blank for each section of the catalogue and one for the address of
// its scripts. Filling them in gives the bundle of any language.
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { fillSections, isSection } from './sections.mjs'

const NEXT = fileURLToPath(new URL('../.next', import.meta.url))
const KEPT = join(NEXT, 'cache', 'blank')
const PARTS = ['server', 'static']
const PREFIX_BLANK = '/__LADDERS_PREFIX__'

/** Where a language's site is, in `out` and on the server. */
export function prefixOf(tag) {
  return tag === 'en' ? '' : `/lang/${tag}`
}

export function withBlanks(webpackConfig, { dev }) {
  const loader = fileURLToPath(new URL('sections.mjs', import.meta.url))
  webpackConfig.module.rules.push({ test: isSection, loader, options: { dev } })
  // Pages are told their prefix by their HTML, but workers are not.
  if (!dev) webpackConfig.output.publicPath = `${PREFIX_BLANK}/_next/`
  return webpackConfig
}

export async function keepBundle() {
  await rm(KEPT, { recursive: true, force: true })
  for (const part of PARTS) await cp(join(NEXT, part), join(KEPT, part), { recursive: true })
}

/** Leaves `.next` as if the app had just been bundled in this language. */
export async function fillBundle(tag) {
  const prefix = prefixOf(tag)
  for (const part of PARTS) {
    await rm(join(NEXT, part), { recursive: true })
    await cp(join(KEPT, part), join(NEXT, part), { recursive: true })
  }
  for (const name of await readdir(KEPT, { recursive: true })) {
    if (!/\.(js|css)$/.test(name)) continue
    const code = (await readFile(join(KEPT, name), 'utf8'))
      .replaceAll(PREFIX_BLANK, prefix)
      .replaceAll('url(/_next/', `url(${prefix}/_next/`)
    await writeFile(join(NEXT, name), fillSections(code, tag))
  }
}
