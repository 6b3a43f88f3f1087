import { FONT_SUBSETS } from './generated/font.ts'
import { isDrawn, type Shape } from './shapes.ts'

/** A name of its own, so that a picture placed in a page leaves the page's fonts as they are. */
export const EMBEDDED_FONT = 'Ladders Fredoka'

/** Rules that hold the typeface: those parts of it that some text in a drawing needs. */
export function fontRules(drawing: Shape): string {
  const letters = lettersIn(drawing)
  return FONT_SUBSETS.filter(({ range }) => patternOf(range).test(letters))
    .map(
      ({ range, woff2 }) =>
        `@font-face{font-family:'${EMBEDDED_FONT}';font-weight:600;unicode-range:${range};src:url(data:font/woff2;base64,${woff2})}`,
    )
    .join('')
}

/** All the text that is drawn. */
export function lettersIn(node: Shape | string): string {
  if (typeof node === 'string') return node
  return isDrawn(node) ? node.children.map(lettersIn).join('') : ''
}

/** From a CSS range, such as `U+0000-00FF,U+0131`. */
function patternOf(range: string): RegExp {
  return new RegExp(`[${range.replace(/(?:U\+)?([\dA-F]+),?/g, '\\u{$1}')}]`, 'u')
}
