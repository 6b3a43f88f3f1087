import {
  type Board,
  type BoardFault,
  type BoardJson,
  type BoardOptions,
  type FaultList,
  type HouseRules,
  ok,
  parseBoard,
  parseHouseRules,
  type Refusal,
  type Result,
  refuse,
} from '@ladders/engine'
import { findOtherVariable, findProgramLine, opensLiteral, opensWithBracket } from './code.ts'
import { draftOf, type Supplied } from './draft.ts'
import { type FileFault, type FileNote, fileFault, listFaults, quote } from './faults.ts'
import { Findings, type Located } from './findings.ts'
import { settlePlainSquares } from './plain-squares.ts'
import { readLines } from './read-lines.ts'
import { readTable } from './read-table.ts'
import { isTree, readTree } from './read-tree.ts'
import { findDelimiter } from './rows.ts'
import { sentence } from './sentences.ts'
import { textOf } from './text.ts'
import type { Setting } from './words.ts'

/** Effects of your own, and a size or chains for a board that lacks them. */
export interface ReadOptions extends BoardOptions, Supplied {}

/** What a board file holds. */
export interface BoardFile {
  readonly board: Board
  /** The house rules, if the file has them. */
  readonly rules?: HouseRules
  readonly notes: readonly FileNote[]
}

/** Why a file gives no board. The faults are in the order of their lines, one a line in the message. */
export interface InvalidBoardFile extends Refusal<'invalid-board-file'>, FaultList<FileFault> {
  readonly notes: readonly FileNote[]
  /** As much as could be read, for an editor to mend. Absent if that is no jump or effect, or if the reading stopped early. */
  readonly draft?: BoardJson
  readonly rules?: HouseRules
}

/**
 * Reads a board from JSON, YAML, a pasted dictionary, CSV, spreadsheet cells or typed lines.
 * The content shows which it is. Bytes are read as UTF-8.
 */
export function readBoard(
  file: string | Uint8Array,
  options: ReadOptions = {},
): Result<BoardFile, InvalidBoardFile> {
  const text = textOf(file)
  if (!text.ok) return invalidFile([text.error], { notes: [] })
  const found = find(text.value, options)
  const program = programLineIn(text.value, found)
  if (program) {
    const message = sentence('source-code', { text: quote(program.value) })
    return invalidFile([fileFault('source-code', message, program.line)], { notes: [] })
  }
  const hasEntries = found.jumps.length + found.effects.length > 0
  const hasSize = found.settings.has('size') || found.implied.has('size')
  if (!hasEntries && !found.listsJumps && !hasSize) {
    const empty = fileFault('empty', sentence('no-board'))
    return invalidFile(found.faults.length > 0 ? found.faults : [empty], { notes: [] })
  }

  const draft = draftOf(found, options)
  const rules = rulesIn(found)
  const board = parseBoard(draft, options)
  const rest = { notes: found.notes, ...(rules && { rules }) }
  if (board.ok && found.faults.length === 0) return ok({ board: board.value, ...rest })
  const boardFaults = board.ok ? [] : board.error.faults.map((fault) => locate(fault, found))
  const hasMore = found.isHopeless || (!board.ok && board.error.truncated)
  const isWhole = hasEntries && !found.isHopeless
  return invalidFile(
    [...found.faults, ...boardFaults],
    { ...rest, ...(isWhole && { draft }) },
    hasMore,
  )
}

function find(text: string, { effects = [] }: BoardOptions): Findings {
  const found = new Findings(effects)
  const delimiter = opensWithBracket(text) ? undefined : findDelimiter(text)
  if (delimiter) readTable(text, delimiter, found)
  else if (isTree(text)) readTree(text, found)
  else readLines(text, found)
  settlePlainSquares(found)
  return found
}

/** The line that shows text to be a program, which is refused once and not line by line. */
function programLineIn(
  text: string,
  { faults, firstTitle }: Findings,
): Located<string> | undefined {
  const isFaulty = faults.length > 0
  if (isFaulty && firstTitle && opensLiteral(firstTitle.value)) return firstTitle
  return (isFaulty || firstTitle ? findProgramLine(text) : undefined) ?? findOtherVariable(text)
}

function rulesIn(found: Findings): HouseRules | undefined {
  if (!found.rules) return undefined
  const rules = parseHouseRules(found.rules.value)
  if (rules.ok) return rules.value
  return found.fault(
    'invalid-rules',
    sentence('rules-in-file', { cause: rules.error }),
    found.rules.line,
  )
}

function locate({ path, ...fault }: BoardFault, found: Findings): FileFault {
  const [key, index] = path
  const source =
    key === 'jumps' || key === 'effects'
      ? found[key][index as number]
      : found.settings.get(key as Setting)
  return { ...fault, params: { ...fault.params, path }, ...(source && { line: source.line }) }
}

export function invalidFile(
  unordered: readonly FileFault[],
  rest: Pick<InvalidBoardFile, 'notes' | 'draft' | 'rules'>,
  hasMore?: boolean,
): Result<never, InvalidBoardFile> {
  const faults = unordered.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
  return refuse({ code: 'invalid-board-file', ...listFaults(faults, hasMore), ...rest })
}
