/** Text that a spreadsheet would run as a formula, turn into a number or date, or trim. */
const FRAGILE = /^[\s=+\-@＝＋－＠'\d.($#]|\s$|^(true|false)$/i

/** Text that stays text in a spreadsheet, by the usual leading apostrophe. */
export function toCell(text: string): string {
  return FRAGILE.test(text) ? `'${text}` : text
}

/** Undoes {@link toCell}. */
export function fromCell(cell: string): string {
  return cell.startsWith("'") && FRAGILE.test(cell.slice(1)) ? cell.slice(1) : cell.trim()
}
