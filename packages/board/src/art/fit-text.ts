/** Lines of text, and the size at which they fit. */
export interface FittedText {
  readonly fontSize: number
  readonly lines: readonly string[]
}

/** Scripts that are written without spaces, and may break between any two letters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u

/**
 * Up to two lines of some width, at the first of the sizes that shows every word whole.
 * If none does, the text is cut short at the last.
 */
export function fitText(text: string, width: number, sizes: readonly number[]): FittedText {
  const whole = text.trim().replace(/\s+/g, ' ')
  const tries = sizes.map((fontSize) => ({ fontSize, lines: wrap(whole, width / fontSize) }))
  const isWhole = ({ lines }: FittedText) =>
    lines.join(' ') === whole || (UNSPACED.test(whole) && lines.join('') === whole)
  return tries.find(isWhole) ?? tries.at(-1)!
}

function wrap(text: string, ems: number): string[] {
  const fitting = beginningOf(text, ems)
  if (fitting === text) return [text]
  const space = text.lastIndexOf(' ', fitting.length)
  const first = space > 0 ? text.slice(0, space) : fitting
  return [first, shortened(text.slice(first.length).trim(), ems)]
}

/** The text, or as much of it as fits so many ems with an ellipsis. */
export function shortened(text: string, ems: number): string {
  if (beginningOf(text, ems) === text) return text
  return `${beginningOf(text, ems - 0.6).trimEnd()}…`
}

/** A line of some text, set from right to left if that text begins so. The board itself never is. */
export function directed(line: string, text: string = line): string {
  const isRightToLeft = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u.test(text)
  return isRightToLeft ? `\u2067${line}\u2069` : line
}

/** About how many ems wide a text is. Nothing is measured, so a drawing is the same everywhere. */
export function widthOf(text: string): number {
  return lettersOf(text).reduce((width, letter) => width + letterWidth(letter), 0)
}

function beginningOf(text: string, ems: number): string {
  let width = 0
  const fits = (letter: string) => {
    width += letterWidth(letter)
    return width <= ems
  }
  return lettersOf(text).filter(fits).join('')
}

function letterWidth(letter: string): number {
  // East Asian letters and emoji.
  if (/[\u2e80-\u{10ffff}\p{Emoji_Presentation}]/u.test(letter)) return 1.05
  if (/[MWmw@%]/.test(letter)) return 0.92
  if (/[ .,:;!'’Iijl]/.test(letter)) return 0.27
  // Most letters beyond Latin come from some other font, which is wider.
  if (/[\u0370-\u058f]/.test(letter)) return 0.66
  // In the scripts of India and its neighbours, a letter with its marks is a whole syllable.
  if (/[\u0900-\u1cff]/.test(letter)) return 0.5 + 0.2 * letter.length
  return /\p{Lu}/u.test(letter) ? 0.64 : 0.54
}

let segmenter: Intl.Segmenter | undefined

function lettersOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text]
  // Firefox before 125 has no segmenter.
  if (!Intl.Segmenter) return text.split(/(?!\p{M})/u)
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}
