// Takes the few font files that pictures need out of their packages, which hold every weight.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'

const pathOf = (font, path) => new URL(import.meta.resolve(`@fontsource/${font}/${path}`))
const fileOf = (font, subset) => pathOf(font, `files/${font}-${subset}-600-normal.woff2`)
const rangesOf = (font) => JSON.parse(readFileSync(pathOf(font, 'unicode.json'), 'utf8'))

/** Latin comes first, since others repeat a few of its letters without their kerning. */
const subsetsOf = (font) => [...new Set(['latin', ...Object.keys(rangesOf(font))])]

function folderAt(path) {
  const folder = new URL(path, import.meta.url)
  mkdirSync(folder, { recursive: true })
  return folder
}

// An SVG holds its typeface. As a module, that needs no file to be read.
const subsets = subsetsOf('fredoka').map((name) => ({
  name,
  range: rangesOf('fredoka')[name],
  woff2: readFileSync(fileOf('fredoka', name), 'base64'),
}))
writeFileSync(
  new URL('font.ts', folderAt('../src/generated/')),
  `export const FONT_SUBSETS: readonly { name: string; range: string; woff2: string }[] = ${JSON.stringify(subsets)}\n`,
)

// A PNG may be drawn on a machine with no fonts, so it brings more scripts. Files are numbered in
// the order to try them.
const fonts = folderAt('../dist/fonts/')
let number = 10
for (const [font, subsets] of Object.entries({
  fredoka: subsetsOf('fredoka'),
  'noto-sans': subsetsOf('noto-sans'),
  'noto-sans-arabic': ['arabic'],
})) {
  copyFileSync(pathOf(font, 'LICENSE'), new URL(`${font}.LICENSE.txt`, fonts))
  for (const subset of subsets) {
    copyFileSync(fileOf(font, subset), new URL(`${number++}.${font}.${subset}.woff2`, fonts))
  }
}
