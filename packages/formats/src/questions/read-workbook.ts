import { quote } from '../faults.ts'
import { sentence } from '../sentences.ts'
import { openWorkbook, type Parts } from '../workbook.ts'
import type { FoundQuestions, ReadQuestionsOptions } from './file.ts'
import { Findings } from './findings.ts'
import { findHeader } from './header.ts'
import { readFlashcards } from './read-flashcards.ts'
import { readSheet } from './read-sheet.ts'
import { say } from './sentences.ts'
import { type ShownSheet, shownSheets } from './shown-sheets.ts'

type FromSheets = { readonly found: Findings } & Pick<FoundQuestions, 'sheet' | 'sheets'>

/** Cells may share one long text, so a small workbook can show far more than it stores. */
const MOST_CHARACTERS = 20_000_000

export async function readWorkbook(
  file: Uint8Array,
  options: ReadQuestionsOptions,
): Promise<FromSheets> {
  const opened = await openWorkbook(file, async (parts) => otherKind(parts) ?? shownSheets(parts))
  if (!opened.ok) return { found: new Findings().refuseAs(opened.error) }
  if (opened.value instanceof Findings) return { found: opened.value }
  const filled = opened.value
  const sheets = filled.map(({ name }) => name)
  if (sheets.length === 0) return { found: new Findings() }
  if (charactersIn(filled) > MOST_CHARACTERS) {
    return { found: new Findings().refuse('too-large', sentence('workbook-too-large')) }
  }
  const { sheet: wanted } = options
  const chosen =
    wanted === undefined ? likeliest(filled) : filled.find(({ name }) => name === wanted)
  if (!chosen) {
    const missing = sentence('no-such-sheet', { sheet: quote(wanted!), sheets: sheets.map(quote) })
    return { found: new Findings().refuse('empty', missing), sheets }
  }

  const { name, rows } = chosen
  const header = findHeader(rows)
  const found = header
    ? readSheet(rows, header, options)
    : (readFlashcards(rows) ?? new Findings().refuse('unknown-form', say('no-question-headings')))
  const lines = new Set(found.entries.map(({ line }) => line))
  for (const { line, isHidden, dates } of rows.filter((row) => lines.has(row.line))) {
    const date = [...dates].find(
      ([at]) => header?.columns.some((column) => column.at === at) ?? true,
    )
    if (date) found.noteOnce('assumed', say('date-in-cell', { text: quote(date[1]) }), line)
    if (isHidden) found.noteOnce('assumed', say('hidden-rows-read'), line)
  }
  const others = sheets.filter((other) => other !== name).map(quote)
  if (others.length > 0) found.note('not-read', sentence('sheets-not-read', { sheets: others }))
  return { found, sheet: name, sheets }
}

function otherKind(parts: Parts): Findings | undefined {
  const refused = (reason: 'document-file' | 'other-spreadsheet') =>
    new Findings().refuse('unknown-form', say(reason))
  if (parts.has('word/document.xml') || parts.has('ppt/presentation.xml'))
    return refused('document-file')
  const content = parts.get('content.xml')
  if (content === undefined) return undefined
  return refused(content.includes('<office:spreadsheet') ? 'other-spreadsheet' : 'document-file')
}

function charactersIn(sheets: readonly ShownSheet[]): number {
  let characters = 0
  for (const { rows } of sheets) {
    for (const { cells } of rows) for (const cell of cells) characters += cell.length
  }
  return characters
}

/** The first in view with headings and rows below them, if there is one. */
function likeliest(sheets: readonly ShownSheet[]): ShownSheet {
  const inOrder = sheets.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden))
  const hasQuestions = ({ rows }: ShownSheet) => {
    const header = findHeader(rows)
    return header && readSheet(rows, header, {}).entries.length > 0
  }
  return (
    inOrder.find((sheet) => !sheet.isHidden && sheets.length > 1 && hasQuestions(sheet)) ??
    inOrder.find(({ rows }) => findHeader(rows) ?? readFlashcards(rows)) ??
    inOrder[0]!
  )
}
