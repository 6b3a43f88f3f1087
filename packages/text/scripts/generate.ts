// Compiles each section of the English catalogue to a module, with the type of every message's
// parameters. Pages then load no parser, and only the sections that they use.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import compile from 'icu-minify/compile'
import { parametersOf } from '../src/parameters.ts'

const TYPES = {
  text: 'string | Sentence',
  choice: 'string | boolean',
  number: 'number',
  list: 'readonly (string | number | Sentence)[]',
  tag: '(words: string) => unknown',
}

const source = JSON.parse(readFileSync(new URL('../messages/en.json', import.meta.url), 'utf8'))
const sections = Object.entries<Record<string, string>>(source.messages)
const folder = new URL('../src/generated/', import.meta.url)
const write = (name: string, lines: string[]) =>
  writeFileSync(new URL(`${name}.ts`, folder), `${lines.join('\n')}\n`)

function typeOf(message: string): string {
  const fields = [...parametersOf(message)].map(([name, { type }]) => `${name}: ${TYPES[type]}`)
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined'
}

rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)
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
  JSON.stringify(source),
])
