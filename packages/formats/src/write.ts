import { type Board, type BoardJson, type HouseRules, jumpKind } from '@ladders/engine'
import Papa from 'papaparse'
import { toCell } from './cell-text.ts'
import { FORMAT_VERSION } from './draft.ts'

/** A board, and any house rules, as JSON with one jump a line. A draft may be written too. */
export function writeJson(board: Board | BoardJson, rules?: HouseRules): string {
  const file = {
    version: FORMAT_VERSION,
    ...jsonOf(board),
    ...(rules && { rules: checked(rules) }),
  }
  const fields = Object.entries(file)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      if (!Array.isArray(value) || value.length === 0) return `  "${key}": ${JSON.stringify(value)}`
      return `  "${key}": [\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
    })
  return `{\n${fields.join(',\n')}\n}\n`
}

/**
 * A board, and any house rules, as CSV: settings, then a table of jumps and effects.
 * It starts with a byte-order mark, without which Excel misreads UTF-8.
 */
export function writeCsv(board: Board | BoardJson, rules?: HouseRules): string {
  const { name, jumps = [], effects = [], ...shape } = jsonOf(board)
  const settings = {
    version: FORMAT_VERSION,
    name: name ? toCell(name) : undefined,
    ...shape,
    rules: rules && JSON.stringify(checked(rules)),
  }
  const rows = [
    ...Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .map((setting) => [...setting, '', '']),
    ['type', 'from', 'to', 'label'],
    ...jumps.map((jump) => [jumpKind(jump), jump.from, jump.to, toCell(jump.label ?? '')]),
    ...effects.map(({ square, effect }) => [effect, square, '', '']),
  ]
  // A spreadsheet set to split on semicolons or tabs must not find a formula inside a label.
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell)
  return `\uFEFF${Papa.unparse(rows, { quotes })}\r\n`
}

function jsonOf(board: Board | BoardJson): BoardJson {
  return 'toJSON' in board ? board.toJSON() : board
}

/** Strategies would be written as empty objects, in a file that could not be read back. */
function checked(rules: HouseRules): HouseRules {
  if (!('turn' in rules)) return rules
  throw new TypeError(
    'A file holds house rules, from parseHouseRules, and not rules ready to play.',
  )
}
