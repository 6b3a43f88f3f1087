import { quote } from './faults.ts'
import type { Entry, Findings } from './findings.ts'
import { effectOf, type Kind, kindOf, settingOf } from './words.ts'

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e\+\d+)?`
const ARROW = String.raw`[-=–—]{0,3}>|<[-=–—]{1,3}|[←→⇒⟶➔➜➝➞➡↑↓↗↘]\uFE0F?|[-–—−:=]|(?:goes |leads |climbs |slides )?(?:up |down )?to(?: square)?`
/** One jump, with what may come before it and the separator that may follow. */
const JUMP = new RegExp(
  String.raw`(?:(?!from |square )(\p{L}+)(?: #?\d+[:.)](?= ${NUMBER} ?(?:${ARROW}| \d)))?[ :,;|]{0,3})?(?:(?:from|at|on) )?(?:square )?` +
    String.raw`(\()?(${NUMBER})( ?(?:${ARROW}|[,;|]) ?| )(${NUMBER})(?!\d)\)?( ?(?:[,;|]|and\b) ?| |\.?$)?`,
  'iuy',
)
const HALF_JUMP = new RegExp(
  String.raw`^(?:(\p{L}+)[ :,;]{1,3})?(?:(${NUMBER}) ?(?:${ARROW})?|(?:${ARROW}|[,;]) ?(${NUMBER}))$`,
  'iu',
)
const BULLET = /^(?:[-*•·–] |\d{1,3}[.)] (?=\D*\d+\D+\d))/
const DATE_OR_TIME = /\d{1,4}([-/.])\d\d?\1\d{2,4}(?:[ T]\d\d?:\d\d(?::\d\d)?)?/g

/** Reads lines as people type them, and rows of cells that have no header. */
export function readLines(text: string, found: Findings): void {
  let kind: Kind | undefined
  const lines = text.split('\n')
  for (const [index, raw] of lines.entries()) {
    if (found.isHopeless) return
    if (!raw) continue
    const line = index + 1
    const typed = tidy(raw)
    if (!/[\p{L}\p{N}]/u.test(typed) || /^sep=.?$/i.test(typed)) continue

    const [, words = '', rest = ''] = /^(\D*)(.*)$/s.exec(typed)!
    const heading = kindOf(rest ? words : words.replace(/\(.*/s, ''))
    const isHeading = heading && (!rest || /[a-z]s\b/i.test(words))
    if (isHeading) kind = heading
    if (isHeading && /^(\d+\):?)?$/.test(rest)) continue
    if (readSetting(typed, line, found) || readEffects(typed, line, found)) continue
    if (readJumpLine(isHeading ? typed.replace(/^[^\d(]+/, '') : typed, kind, line, found)) continue

    const isAboveJumps = found.jumps.length === 0 && found.faults.length === 0
    if (isAboveJumps && isHeaderOf(raw, lines[index + 1] ?? '')) {
      const message = `The headings ${quote(typed)} are not known; call the columns From and To.`
      found.fault('ambiguous', message, line)
    } else if (isAboveJumps && isTitle(raw.trim().replaceAll('\t', '|'))) found.title(typed, line)
    else {
      const message = `${quote(raw.trim())} is not understood; write each jump like "4 -> 25".`
      found.unreadJump(message, line)
    }
  }
}

/** Without comments, bullets, quotes, empty cells at the end or runs of spaces. */
function tidy(raw: string): string {
  const spaced = raw.normalize('NFKC').replace(/\s+/g, ' ').trim()
  const heading = /^(?:#{1,6}|\/\/) ?(\p{L}+):?$/u.exec(spaced)?.[1]
  if (heading && kindOf(heading)) return heading
  const typed = spaced
    .replace(/(?:^| )(?:#(?!\d+[:.)]|[A-Z/0]+[!?,;]|N\/A)|\/\/).*/s, '')
    .replace(/["“”\u200b]/g, '')
    .replace(BULLET, '')
  let end = typed.length
  while (end > 0 && ' ,;|'.includes(typed[end - 1]!)) end--
  return typed.slice(0, end)
}

/** Whether words stand over the numbers of the next row. Then they may say that the end comes first. */
function isHeaderOf(words: string, row: string): boolean {
  const delimiter = /[,;\t]/.exec(row)?.[0]
  if (!delimiter || /\d/.test(words)) return false
  const [headings, cells] = [words.split(delimiter), row.split(delimiter)]
  const headed = cells.filter(
    (cell, column) => /^[\s"]*\d+[\s"]*$/.test(cell) && headings[column]?.trim(),
  )
  return headed.length >= 2
}

/** Words that cannot be a jump with a slip in it. */
function isTitle(typed: string): boolean {
  const undated = typed.replace(DATE_OR_TIME, '')
  const numbers = undated.match(/\d+/g) ?? []
  const hasNumberCell = /(^|[,;|>→]) ?\d+ ?($|[,;|→]|-+>)/.test(undated)
  return /\p{L}/u.test(undated) && numbers.length < 2 && !hasNumberCell
}

/** `size: 100` or `Goal 68`. */
function readSetting(typed: string, line: number, found: Findings): boolean {
  const [, word = '', value = ''] =
    /^([\p{L} _]{1,20})(?:[:=,;] ?| (?=\d))(.+)$/su.exec(typed) ?? []
  const setting = settingOf(word)
  if (setting) found.set(setting, value, line)
  return setting !== undefined
}

/** `skip turn: 12, 40` or `12 roll again`. */
function readEffects(typed: string, line: number, found: Findings): boolean {
  const [, before = '', squares = '', after = ''] =
    /^(\D{0,30})(\d(?:[\d ,;]{0,2000}\d)?)(\D{0,30})$/.exec(typed) ?? []
  const type = `${before.replace(/\b(on|at|square)\b/gi, '')}${after}`
  if (!type || !effectOf(type)) return false
  for (const from of squares.split(/\D+/)) found.entry({ type, from }, undefined, line)
  return true
}

/** Reads the jumps on one line. False, with nothing added, unless the whole line is understood. */
export function readJumpLine(
  typed: string,
  kind: Kind | undefined,
  line: number,
  found: Findings,
): boolean {
  const entries = jumpsOn(typed) ?? halfJumpOn(typed)
  for (const entry of entries ?? []) {
    if (entry.label && !found.notes.some((note) => note.code === 'label')) {
      const message = `Words after a jump, such as ${quote(entry.label)}, were taken as its label.`
      found.note('label', message, line)
    }
    found.entry(entry, kind, line)
  }
  return entries !== undefined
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
  if (entries.length !== 1 || /\d/.test(words) || !/[ ,;|:]/.test(typed.slice(end - 1, end + 1))) {
    return undefined
  }
  if (!kindOf(words)) return [{ ...entries[0], label: words }]
  return type && kindOf(type) !== kindOf(words) ? undefined : [{ ...entries[0], type: words }]
}

function halfJumpOn(typed: string): Entry[] | undefined {
  const [whole, type, from, to] = HALF_JUMP.exec(typed) ?? []
  if (!whole || (type && !kindOf(type))) return undefined
  return [{ from, to, ...(type && { type }) }]
}
