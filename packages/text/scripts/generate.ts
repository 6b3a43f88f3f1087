// Compiles each section of the English catalogue to a module, with the type of every message's
// parameters, and each language to one module. Pages then load no parser.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import compile from 'icu-minify/compile'
import type { CatalogueSource } from '../src/compile.ts'
import { languageOf } from '../src/language.ts'
import { parametersOf } from '../src/parameters.ts'

const TYPES = {
  text: 'string | Sentence',
  choice: 'string | boolean',
  number: 'number',
  list: 'readonly (string | number | Sentence)[]',
  tag: '(words: string) => unknown',
}

const files = new URL('../messages/', import.meta.url)
const read = (tag: string): CatalogueSource =>
  JSON.parse(readFileSync(new URL(`${tag}.json`, files), 'utf8'))
const source = read('en')
const sections = Object.entries<Record<string, string>>(source.messages)
const folder = new URL('../src/generated/', import.meta.url)
const write = (name: string, lines: string[]) =>
  writeFileSync(new URL(`${name}.ts`, folder), `${lines.join('\n')}\n`)

function typeOf(message: string): string {
  const fields = [...parametersOf(message)].map(([name, { type }]) => `${name}: ${TYPES[type]}`)
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined'
}

rmSync(folder, { recursive: true, force: true })
mkdirSync(new URL('languages/', folder), { recursive: true })
for (const [section, messages] of sections) {
  const entries = Object.entries(messages)
  const compiled = Object.fromEntries(entries.map(([key, message]) => [key, compile(message)]))
  write(section, [
    "import type { Sentence } from '../word-fault.ts'",
    "import type { Catalogue } from '../wording.ts'",
    'export interface Messages {',
    ...entries.map(([key, message]) => `  '${key}': ${typeOf(message)}`),
    '}',
    `export const catalogue: Catalogue = ${JSON.stringify({ locale: source.locale, messages: compiled })}`,
  ])
}
write('source', [
  ...sections.map(([name]) => `import type { Messages as ${name} } from './${name}.ts'`),
  `export type Messages = ${sections.map(([name]) => name).join(' & ')}`,
  'export const source: { locale: string; messages: Record<string, Record<string, string>> } =',
  JSON.stringify({ locale: source.locale, messages: source.messages }),
])

// It reads the English that was written above.
const { compileCatalogue } = await import('../src/compile.ts')
const flatten = ({ messages }: CatalogueSource): Record<string, string> =>
  Object.assign({}, ...Object.values(messages))

/** A message at fault is left in English, so that a translation can be tried before it is whole. */
function compileLanguage(tag: string, translation: CatalogueSource) {
  const result = compileCatalogue(translation)
  const faults = result.ok ? [] : result.error.faults
  if (faults.length > 0) {
    console.warn(`${tag}.json has ${faults.length} faults. The first: ${faults[0]!.message}`)
  }
  const own = flatten(translation)
  for (const { key } of faults) delete own[key]
  const entries = Object.entries({ ...flatten(source), ...own })
  const messages = Object.fromEntries(entries.map(([key, message]) => [key, compile(message)]))
  return { locale: translation.locale, messages }
}

const tags = new Set([
  'en',
  ...readdirSync(files).flatMap((name) => name.match(/.+(?=\.json$)/) ?? []),
])
const languages = [...tags].map((tag) => {
  const translation = read(tag)
  write(`languages/${tag}`, [
    "import type { Catalogue } from '../../wording.ts'",
    `export const catalogue: Catalogue = ${JSON.stringify(compileLanguage(tag, translation))}`,
  ])
  return languageOf(tag, translation)
})
write('languages', [
  "import type { Language } from '../language.ts'",
  '/** Every language that has a catalogue, English first. */',
  `export const languages: readonly Language[] = ${JSON.stringify(languages)}`,
])

// A server names bots and pupils in any language, and needs no other words of it.
const names = [...tags].flatMap((tag) => {
  const { locale, messages } = read(tag)
  return messages.names ? [[tag, { locale, messages: messages.names }]] : []
})
write('names-by-language', [
  "import type { Catalogue } from '../wording.ts'",
  `export const namesByLanguage: [string, Catalogue][] = ${JSON.stringify(names)}`,
])
