// Takes the few font files that pictures need out of their packages, which hold every weight.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'

const pathOf = (font, path) => new URL(import.meta.resolve(`@fontsource/${font}/${path}`))
const fileOf = (font, subset) => pathOf(font, `files/${font}-${subset}-600-normal.woff2`)
const rangesOf = (font) => JSON.parse(readFileSync(pathOf(font, 'unicode.json'), 'utf8'))

function folderAt(path) {
  const folder = new URL(path, import.meta.url)
  mkdirSync(folder, { recursive: true })
  return folder
}

// An SVG holds its typeface. As a module, that needs no file to be read.
const subsets = Object.entries(rangesOf('fredoka')).map(([subset, range]) => ({
  range,
  woff2: readFileSync(fileOf('fredoka', subset), 'base64'),
}))
writeFileSync(
  new URL('font.ts', folderAt('../src/generated/')),
  `export const FONT_SUBSETS: readonly { range: string; woff2: string }[] = ${JSON.stringify(subsets)}\n`,
)

// A PNG may be drawn on a machine with no fonts, so it brings more scripts. Files are numbered in
// the order to try them. Other subsets repeat a few Latin letters, without their kerning.
const fonts = folderAt('../dist/fonts/')
let number = 10
for (const [font, subsets] of Object.entries({
  fredoka: new Set(['latin', ...Object.keys(rangesOf('fredoka'))]),
  'noto-sans': Object.keys(rangesOf('noto-sans')),
  'noto-sans-arabic': ['arabic'],
})) {
  copyFileSync(pathOf(font, 'LICENSE'), new URL(`${font}.LICENSE.txt`, fonts))
  for (const subset of subsets) {
    copyFileSync(fileOf(font, subset), new URL(`${number++}.${font}.${subset}.woff2`, fonts))
  }
}
