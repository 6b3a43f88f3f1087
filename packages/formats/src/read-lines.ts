import { isDigits, wholeIn } from './cell-text.ts'
import { quote } from './faults.ts'
import type { Findings, Located } from './findings.ts'
import { readJumpLine, readLabelledRow } from './jump-line.ts'
import { FEWEST_PLAIN } from './plain-squares.ts'
import { readCounted, refuseTwoCounts } from './read-counted.ts'
import { readMatrix } from './read-matrix.ts'
import { sentence } from './sentences.ts'
import { withoutDirection, withPlainNumbers } from './spelling.ts'
import {
  effectOf,
  isPlural,
  isSquareHeading,
  type Kind,
  kindOf,
  settingOf,
  sizeIn,
  withoutSmallWords,
} from './words.ts'

const BULLET = /^(?:[-*•·–] |\d{1,3}[.)] (?=\D*\d+\D+\d))/
/** Alone, `27 -1` is a snake to square 1. Many of them are squares that lead nowhere. */
const MINUS_ONE = /^ ?(\d+)[ \t]+-1$/gm
const STARTS_ARABIC = /^\P{L}*?\p{Script=Arabic}/u
const DATE_OR_TIME = /\d{1,4}([-/.])\d\d?\1\d{2,4}(?:[ T]\d\d?:\d\d(?::\d\d)?)?/g

/** Reads lines as people type them, and rows of cells that have no header. */
export function readLines(text: string, found: Findings): void {
  let kind: Kind | undefined
  const isRightToLeft = STARTS_ARABIC.test(text)
  const marksPlain = (text.match(MINUS_ONE)?.length ?? 0) >= FEWEST_PLAIN
  const lines = (marksPlain ? text.replace(MINUS_ONE, '$1,-1') : text).split('\n')
  for (let index = 0; index < lines.length && !found.isHopeless; index++) {
    const raw = lines[index]!
    if (!raw) continue
    const line = index + 1
    // Where the writing runs leftwards, so does an arrow from the first number to the second.
    const typed = tidy(isRightToLeft || STARTS_ARABIC.test(raw) ? raw.replace(/[←⟵⬅]/g, '→') : raw)
    if (!/[\p{L}\p{N}]/u.test(typed) || /^sep=.?$/i.test(typed)) continue
    const isAboveJumps = found.jumps.length + found.plain.size + found.faults.length === 0
    const end = isAboveJumps ? readBlock(lines, index, found) : index
    if (end > index) {
      index = end - 1
      continue
    }
    if (sizeIn(typed)) {
      found.title(typed, line)
      continue
    }

    const [, words = '', rest = ''] = /^(\D*)(.*)$/s.exec(typed)!
    const heading = kindOf(rest ? words : words.replace(/\(.*/s, ''))
    const plural = heading && isPlural(words)
    const isHeading = heading && (!rest || (plural === 'maybe' ? /[:(] ?$/.test(words) : plural))
    if (isHeading) kind = heading
    if (isHeading && /^(\d+\):?)?$/.test(rest)) continue
    if (readLabelledRow(raw, kind, line, found)) continue
    if (readSetting(bare(raw), line, found) || readEffects(typed, line, found)) continue
    if (readJumpLine(isHeading ? typed.replace(/^[^\d(]+/, '') : typed, kind, line, found)) continue

    if (isAboveJumps && isHeaderOf(raw, lines[index + 1] ?? '')) {
      const message = sentence('unknown-headings', { text: quote(typed) })
      found.fault('ambiguous', message, line)
    } else if (isAboveJumps && isTitle(withPlainMarks(raw).trim().replaceAll('\t', '|')))
      found.title(bare(raw), line)
    else {
      const message = sentence('line-not-understood', { text: quote(raw.trim()) })
      found.unreadJump(message, line)
    }
  }
}

/** Reads a matrix or a counted list that starts at `first`, and gives the index after it. */
function readBlock(lines: readonly string[], first: number, found: Findings): number {
  const lineAt = (index: number) => (index < lines.length ? tidy(lines[index]!) : undefined)
  const rows: Located<string[]>[] = []
  let end = first
  for (let typed = lineAt(end); typed !== undefined; typed = lineAt(++end)) {
    if (!typed) continue
    const value = typed.split(/[;|]/.test(typed) ? / ?[;|] ?/ : / ?, ?| /)
    const numbers = value.filter((cell) => wholeIn(cell) !== undefined)
    if (2 * numbers.length <= value.length) break
    rows.push({ value, line: end + 1 })
    if (rows.length > rows[0]!.value.length + 1) break
  }
  if (readMatrix(rows, found)) return end
  return refuseTwoCounts(lineAt, first, found) ? first + 1 : readCounted(lineAt, first, found)
}

function tidy(raw: string): string {
  return bare(withPlainMarks(raw))
}

/** With ASCII digits, and ASCII commas and semicolons beside them. */
function withPlainMarks(raw: string): string {
  return withPlainNumbers(raw).replace(/(?<=\d ?)[،؛]|[،؛](?= ?\d)/g, (mark) =>
    mark === '،' ? ',' : ';',
  )
}

/** Without comments, bullets, quotes, empty cells at the end or runs of spaces. */
function bare(raw: string): string {
  const spaced = withoutDirection(raw).normalize('NFKC').replace(/\s+/g, ' ').trim()
  const heading = /^(?:#{1,6}|\/\/) ?([\p{L}\p{M}]+):?$/u.exec(spaced)?.[1]
  if (heading && kindOf(heading)) return heading
  const typed = spaced
    .replace(/(?:^| )(?:#(?!\d+[:.)]|(?<=\p{L} #)\d|[A-Z/0]+[!?,;]|N\/A)|\/\/).*/su, '')
    .replace(/["“”\u200b]/g, '')
    .replace(BULLET, '')
  let end = typed.length
  while (end > 0 && ' ,;|،؛'.includes(typed[end - 1]!)) end--
  return typed.slice(0, end)
}

/** Whether words stand over the numbers of the next row. Then they may say that the end comes first. */
function isHeaderOf(words: string, row: string): boolean {
  const delimiter = /[,;\t،؛]/.exec(row)?.[0]
  if (!delimiter || /\p{Nd}/u.test(words)) return false
  const [headings, cells] = [words.split(delimiter), row.split(delimiter)]
  const headed = cells.filter(
    (cell, column) => isDigits(cell.replaceAll('"', '')) && headings[column]?.trim(),
  )
  return headed.length >= 2
}

/** Words that cannot be a jump with a slip in it. */
function isTitle(typed: string): boolean {
  const undated = typed.replace(DATE_OR_TIME, '')
  const numbers = undated.match(/\p{Nd}+/gu) ?? []
  const hasNumberCell = /(^|[,;|>→]) ?\d+ ?($|[,;|→]|-+>)/.test(undated)
  return /\p{L}/u.test(undated) && numbers.length < 2 && !hasNumberCell
}

/** `size: 100` or `Goal 68`. */
function readSetting(typed: string, line: number, found: Findings): boolean {
  const [, word = '', value = ''] =
    /^([\p{L}\p{M} _]{1,20})(?:[:=,;،؛] ?| (?=\p{Nd}))(.+)$/su.exec(typed) ?? []
  // `kotak 30` is a size, and `kotak 4 ke 25` is a jump.
  if (isSquareHeading(word) && !isDigits(value)) return false
  const setting = settingOf(word)
  if (setting) found.set(setting, value, line)
  return setting !== undefined
}

/** `skip turn: 12, 40` or `12 roll again`. */
function readEffects(typed: string, line: number, found: Findings): boolean {
  const [, before = '', squares = '', after = ''] =
    /^(\D{0,30})(\d(?:[\d ,;]{0,2000}\d)?)(\D{0,30})$/.exec(typed) ?? []
  const said = `${before.replace(/\b(on|at|square)\b/gi, '')}${after}`
  const wordings = [said, withoutSmallWords(before) + after, before + withoutSmallWords(after)]
  const type = wordings.find(effectOf)
  if (!type) return false
  for (const from of squares.split(/\D+/)) found.entry({ type, from }, undefined, line)
  return true
}
