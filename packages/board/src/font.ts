import { FONT_SUBSETS } from './generated/font.ts'
import { isDrawn, type Shape, shape } from './shapes.ts'

/** An `svg` element with its typeface inside: those subsets of it that its text needs. */
export function withFont(svg: Shape, otherFont?: string): Shape {
  const letters = lettersIn(svg)
  const faces = FONT_SUBSETS.filter(({ range }) => patternOf(range).test(letters)).map(
    // Names of their own, so that a picture placed in a page leaves the page's fonts as they are.
    ({ name, woff2 }) => ({ family: `'Ladders Fredoka ${name}'`, woff2 }),
  )
  if (otherFont) {
    // Only the characters of Base64, so that nothing can close the rule that it goes into.
    faces.push({ family: "'Ladders other'", woff2: otherFont.replace(/[^A-Za-z\d+/=]/g, '') })
  }
  const rules = faces.map(
    ({ family, woff2 }) =>
      `@font-face{font-family:${family};font-weight:600;font-display:swap;src:url(data:font/woff2;base64,${woff2})}`,
  )
  // Chromium calls an image loaded before it has read a font that is only ever a second choice,
  // and paints no text in it. Unseen text makes each one a first choice.
  const uses = faces
    .slice(1)
    .map(({ family }) => shape('text', { fontFamily: family, fill: 'none' }, ['.']))
  const fontFamily = [...faces.map(({ family }) => family), 'sans-serif'].join(',')
  const style = shape('style', {}, [rules.join('')])
  return shape('svg', { ...svg.attributes, fontFamily }, [...svg.children, ...uses, style])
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
