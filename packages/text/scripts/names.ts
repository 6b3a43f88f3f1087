// Gathers every language's made-up names into one module, for a server that names bots and pupils.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'

const folder = new URL('../messages/', import.meta.url)
const languages = readdirSync(folder).flatMap((file) => {
  const { locale, messages } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'))
  return messages.names ? [[file.replace('.json', ''), { locale, messages: messages.names }]] : []
})
writeFileSync(
  new URL('../src/generated/names-by-language.ts', import.meta.url),
  `import type { Catalogue } from '../wording.ts'
export const namesByLanguage: [string, Catalogue][] = ${JSON.stringify(languages)}
`,
)
