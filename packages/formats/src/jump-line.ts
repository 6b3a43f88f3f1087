import { fromCell } from './cell-text.ts'
import { quote } from './faults.ts'
import type { Entry, Findings } from './findings.ts'
import { sentence } from './sentences.ts'
import { withPlainNumbers } from './spelling.ts'
import { effectOf, isPlainWord, type Kind, kindOf, settingOf, withEnglishLinks } from './words.ts'

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e\+\d+)?`
const ARROW = String.raw`[-=–—]{0,3}>|<[-=–—]{1,3}|[←→⇒⟶➔➜➝➞➡↑↓↗↘]\uFE0F?|[-–—−:=]|(?:goes |leads |climbs |slides )?(?:up |down )?to(?: square)?`
/** One jump, with what may come before it and the separator that may follow. */
const JUMP = new RegExp(
  String.raw`(?:(?!from |square )([\p{L}\p{M}]+)(?: #?\d+[:.)](?= ${NUMBER} ?(?:${ARROW}| \d)))?[ :,;|]{0,3})?(?:(?:from|at|on) )?(?:square )?` +
    String.raw`(\()?(${NUMBER})( ?(?:${ARROW}|[,;|]) ?| )(${NUMBER})(?!\d)\)?( ?(?:[,;|]|and\b) ?| |\.?$)?`,
  'iuy',
)
const HALF_JUMP = new RegExp(
  String.raw`^(?:([\p{L}\p{M}]+)[ :,;]{1,3})?(?:(${NUMBER}) ?(?:${ARROW})?|(?:${ARROW}|[,;]) ?(${NUMBER}))$`,
  'iu',
)
/** Such as `2: none`. */
const NO_END = /^(\d+)(?: ?(?:[,;|:]|->|→) ?| )(\D{1,10})$/
const LABELLED_ROW = /^\t*([\p{Nd}\p{Cf}]+)\t([\p{Nd}\p{Cf}]+)\t([^\t]+)\t*$/u
const TWO_ENDS = new RegExp(String.raw`\d(?: ?(?:${ARROW}|[,;|]) ?| )\d`, 'iu')

/** Reads the jumps on one line. False, with nothing added, unless the whole line is understood. */
export function readJumpLine(
  written: string,
  kind: Kind | undefined,
  line: number,
  found: Findings,
): boolean {
  const typed = withPlainNumbers(written)
  const entries = noEndOn(typed) ?? jumpsOn(withEnglishLinks(typed)) ?? halfJumpOn(typed)
  if (entries) addEntries(entries, kind, line, found)
  return entries !== undefined
}

/** Reads spreadsheet cells that are two ends and a label. A label in a cell of its own is kept as written. */
export function readLabelledRow(
  row: string,
  kind: Kind | undefined,
  line: number,
  found: Findings,
): boolean {
  const [, from, to, cell] = LABELLED_ROW.exec(row) ?? []
  if (!cell) return false
  const label = fromCell(/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell)
  const isWords = /\p{L}/u.test(label) && !/^(?:#(?!\d)|\/\/)/.test(label)
  if (!isWords || jumpsOn(withEnglishLinks(withPlainNumbers(label))) || namesPart(label))
    return false
  addEntries([{ from, to, label }], kind, line, found)
  return true
}

function addEntries(
  entries: readonly Entry[],
  kind: Kind | undefined,
  line: number,
  found: Findings,
): void {
  for (const entry of entries) {
    if (entry.label && !found.notes.some((note) => note.code === 'label')) {
      const message = sentence('label-taken', { text: quote(entry.label) })
      found.note('label', message, line)
    }
    found.entry(entry, kind, line)
  }
}

function jumpsOn(typed: string): Entry[] | undefined {
  const entries: Entry[] = []
  let type: string | undefined
  let isRunOn = false
  let end = 0
  JUMP.lastIndex = 0
  for (let match = JUMP.exec(typed); match; match = JUMP.exec(typed)) {
    const [, word, bracket, first, link = '', second, separator] = match
    if (isRunOn || (word && !kindOf(word))) return undefined
    type = word ?? type
    const [from, to] = /[<←]/.test(link) ? [second, first] : [first, second]
    entries.push({ from, to, ...(type && { type }) })
    // In "4,25,13,46" or "4-25-13-46", nothing shows which numbers belong together.
    isRunOn = !bracket && (separator === undefined || separator.trim() === link.trim())
    end = JUMP.lastIndex
  }
  if (end === typed.length) return entries.length > 0 ? entries : undefined

  const words = typed.slice(end).replace(/^[ :(–—-]+|\)$/g, '')
  if (entries.length !== 1 || !isLabel(words) || !/[ ,;|:]/.test(typed.slice(end - 1, end + 1))) {
    return undefined
  }
  if (!kindOf(words)) return [{ ...entries[0], label: words }]
  return type && kindOf(type) !== kindOf(words) ? undefined : [{ ...entries[0], type: words }]
}

/** Words with a number in them, unless that may be part of a jump, an effect or a setting. */
function isLabel(words: string): boolean {
  if (!/\d/.test(words)) return true
  return !/^\d+\b/.test(words) && !TWO_ENDS.test(words) && !namesPart(words)
}

/** Whether, but for numbers and small words, this is nothing or names a jump, an effect or a setting. */
function namesPart(words: string): boolean {
  const rest = words.replace(/\d+|\b(?:and|or|then|to|from|at|on|up|down|square)\b/gi, ' ').trim()
  return !/\p{L}/u.test(rest) || (kindOf(rest) ?? effectOf(rest) ?? settingOf(rest)) !== undefined
}

function noEndOn(typed: string): Entry[] | undefined {
  const [, from, to = ''] = NO_END.exec(typed) ?? []
  return isPlainWord(to) ? [{ from }] : undefined
}

function halfJumpOn(typed: string): Entry[] | undefined {
  const [whole, type, from, to] = HALF_JUMP.exec(typed) ?? []
  if (!whole || (type && !kindOf(type))) return undefined
  return [{ from, to, ...(type && { type }) }]
}
