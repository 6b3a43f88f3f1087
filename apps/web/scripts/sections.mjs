// Swaps the English sections of `@ladders/text` for those of a page's language. Whatever imports
// one, in a package or a worker too, then speaks that language, and no page holds a second.
import { createHash } from 'node:crypto'
import { basename, dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { languages as allLanguages } from '@ladders/text/languages'
import english from '@ladders/text/messages/en.json' with { type: 'json' }

const FOLDER = dirname(fileURLToPath(import.meta.resolve('@ladders/text/en/game')))
const BLANK = /__LADDERS_SECTION_([a-zA-Z]+)_[\da-f]+__/g

const wanted = process.env.LADDERS_LANGUAGES?.split(',')
for (const tag of wanted ?? []) {
  if (!allLanguages.some((language) => language.tag === tag)) {
    throw new Error(`LADDERS_LANGUAGES names "${tag}", but there is no messages/${tag}.json.`)
  }
}

/** English, and those that `LADDERS_LANGUAGES` lists, or else all. */
export const languages = allLanguages.filter(
  ({ tag }) => tag === 'en' || (wanted?.includes(tag) ?? true),
)

export const catalogues = {}
for (const { tag } of languages) {
  catalogues[tag] = (await import(`@ladders/text/languages/${tag}`)).catalogue
}

export function isSection(path) {
  return dirname(path) === FOLDER && Object.hasOwn(english.messages, basename(path, '.js'))
}

function sectionIn(tag, name) {
  const { locale, messages } = catalogues[tag]
  const entries = Object.keys(english.messages[name]).map((key) => [key, messages[key]])
  return JSON.stringify({ locale, messages: Object.fromEntries(entries) })
}

/** A webpack loader. In development there is one language: the first of `LADDERS_LANGUAGES`. */
export default function loadSection() {
  const name = basename(this.resourcePath, '.js')
  if (this.getOptions().dev) {
    return `export const catalogue = ${sectionIn(wanted?.[0] ?? 'en', name)}`
  }
  // Browsers keep a script for good, so its name must change with any translation that fills it.
  const words = languages.map(({ tag }) => sectionIn(tag, name)).join()
  const digest = createHash('sha256').update(words).digest('hex').slice(0, 16)
  return `export const catalogue = /* @__PURE__ */ Object(__LADDERS_SECTION_${name}_${digest}__)`
}

export function fillSections(code, tag) {
  return code.replace(BLANK, (_, name) => sectionIn(tag, name))
}
