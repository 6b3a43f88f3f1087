import { withoutDirection, withPlainNumbers } from './spelling.ts'

/** Text that a spreadsheet would run as a formula, turn into a number or date, or trim. */
const FRAGILE = /^[\s=+\-@＝＋－＠'\d.($#]|\s$|^(true|false)$/i

/** Text that stays text in a spreadsheet, by the usual leading apostrophe. */
export function toCell(text: string): string {
  return FRAGILE.test(text) ? `'${text}` : text
}

/** Undoes {@link toCell}. */
export function fromCell(cell: string): string {
  if (!withoutDirection(cell).trim()) return ''
  return cell.startsWith("'") && FRAGILE.test(cell.slice(1)) ? cell.slice(1) : cell.trim()
}

/** A whole number, however a spreadsheet has dressed it. `1.200` could be thousands or a decimal. */
export function wholeIn(text: string): number | 'ambiguous' | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text)
  const written = withPlainNumbers(text)
    .normalize('NFKC')
    .trim()
    .replace(/^'/, '')
    .replace('−', '-')
  if (/^\d{1,3}[.,]\d{3}$/.test(written)) return 'ambiguous'
  const isGrouped = /^\d{1,3}([ .,'’_]\d{3}){1,4}$/.test(written)
  const digits = isGrouped ? written.replace(/\D/g, '') : written.replace(',', '.')
  const number = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i.test(digits) ? Number(digits) : Number.NaN
  return Number.isInteger(number) ? number : undefined
}

/** Whether a cell holds digits alone, of any script. */
export function isDigits(cell: string): boolean {
  return /^[\s\p{Cf}]*\p{Nd}+[\s\p{Cf}]*$/u.test(cell)
}
