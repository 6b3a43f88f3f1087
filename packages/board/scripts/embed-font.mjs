// Writes the board's typeface as a module, so that an SVG can hold it without any file being read.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'

const read = (path, encoding) =>
  readFileSync(new URL(import.meta.resolve(`@fontsource/fredoka/${path}`)), encoding)

const subsets = Object.entries(JSON.parse(read('unicode.json', 'utf8'))).map(([name, range]) => ({
  range,
  woff2: read(`files/fredoka-${name}-600-normal.woff2`, 'base64'),
}))

const folder = new URL('../src/generated/', import.meta.url)
mkdirSync(folder, { recursive: true })
writeFileSync(
  new URL('font.ts', folder),
  `/*! ${read('LICENSE', 'utf8')} */

export const FONT_SUBSETS: readonly { range: string; woff2: string }[] = ${JSON.stringify(subsets)}
`,
)
