// A workbook as its spreadsheet shows it. The library that reads cells gives only stored values.
import { format, isDateFormat } from 'numfmt'
import { Parser } from 'saxen'
import { type Parts, readCells, unsolvedAt } from '../workbook.ts'
import { isFilled, type Row } from './rows.ts'
import { inScript } from './scripts.ts'

export interface ShownSheet {
  readonly name: string
  readonly isHidden: boolean
  readonly rows: readonly ShownRow[]
}

interface ShownRow extends Row {
  readonly isHidden: boolean
  /** The cells that hold dates, by column. */
  readonly dates: ReadonlyMap<number, string>
}

/** The formats that a workbook names by number alone. 14 and 22 vary by country, so are ISO here. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0;($#,##0)',
  6: '$#,##0;($#,##0)',
  7: '$#,##0.00;($#,##0.00)',
  8: '$#,##0.00;($#,##0.00)',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  41: '#,##0;(#,##0)',
  42: '$#,##0;$(#,##0)',
  43: '#,##0.00;(#,##0.00)',
  44: '$#,##0.00;$(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
}
/** The numbers of East Asian countries' own date formats. */
const LOCAL_DATE = /^(?:2[7-9]|3[01456]|5[0-8])$/
const LONGEST_FORMAT = 255
/** Excel allows 65,490 styles, and lists each at most twice. */
const MOST_ELEMENTS = 150_000
const WANTED = new Set(['workbookPr', 'sheet', 'Relationship', 'numFmt', 'xf'])
const DAYS_FROM_1900_TO_1904 = 1462
const DAYS_FROM_1900_TO_1970 = 25_569

const STORED_NUMBER =
  /<((?:\w+:)?c)\s([^<>]*)>((?:<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<\/(?:\w+:)?f>))?<(?:\w+:)?v>)([^<]+)/g
const RUN_IN_SCRIPT =
  /(<(?:\w+:)?vertAlign val="(super|sub)script" ?\/>(?:<[^<>]*\/>){0,20}<\/(?:\w+:)?rPr><(?:\w+:)?t\b[^<>]*>)([^<]*)/g

/** The filled sheets, in order. Throws if the workbook is damaged. */
export async function shownSheets(parts: Parts): Promise<ShownSheet[]> {
  const book = elementsIn(parts, 'xl/workbook.xml')
  const links = linksOf(parts, 'xl/workbook.xml')
  const styles = [...links.values()].find((path) => path.endsWith('styles.xml')) ?? 'xl/styles.xml'
  const formats = formatsOf(elementsIn(parts, styles))
  const from1904 = book.some(({ date1904 }) => date1904 === '1' || date1904 === 'true')
  const sheets = await readCells(
    parts,
    (xml) => withStylesInValues(xml, from1904),
    (stored) => ({ stored }),
  )

  return sheets.flatMap(({ sheet: name, data }) => {
    const listed = book.find((element) => element.tag === 'sheet' && element.name === name)
    const path = links.get(listed?.id ?? '') ?? ''
    const pictured = rowsWithPictures(parts, path)
    const hidden = hiddenRows(parts.get(path) ?? '')
    const rows = data.flatMap((values, index) => {
      const line = index + 1
      const unsolved = new Map<number, string>()
      const dates = new Map<number, string>()
      const cells = values
        .slice(0, values.findLastIndex((value) => value !== null) + 1)
        .map((value, at) => {
          if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
          if (typeof value !== 'string') {
            if (value === null) return ''
            const number = showNumber((value as { stored: string }).stored, formats, from1904)
            if (number.isDate) dates.set(at, number.text)
            return number.text
          }
          const address = unsolvedAt(value)
          if (address) unsolved.set(at, address)
          return address ? '' : value
        })
      if (!cells.some(isFilled) && unsolved.size === 0) return []
      return {
        line,
        cells,
        unsolved,
        dates,
        hasPicture: pictured.has(line),
        isHidden: hidden.has(line),
      }
    })
    const isHidden = (listed?.state ?? 'visible') !== 'visible'
    return rows.length > 0 ? { name, isHidden, rows } : []
  })
}

/** Moves each number's style into its value, and writes raised and lowered text as plain text. */
function withStylesInValues(xml: string, from1904: boolean): string {
  return xml
    .replace(
      STORED_NUMBER,
      (cell, tag: string, attributes: string, inner: string, value: string) => {
        const attribute = (name: string) =>
          new RegExp(`\\b${name}=["']([^"']*)`).exec(attributes)?.[1]
        const type = attribute('t') ?? 'n'
        if (type !== 'n' && type !== 'd') return cell
        const number = type === 'd' ? serialOf(value, from1904) : value
        return `<${tag} r="${attribute('r')}">${inner}${number} ${attribute('s') ?? 0}`
      },
    )
    .replace(
      RUN_IN_SCRIPT,
      (_, start: string, script: string, text: string) =>
        start + inScript(text, script === 'super' ? 'raised' : 'lowered'),
    )
}

/** Strict workbooks store a date, a time or both as ISO text. */
function serialOf(iso: string, from1904: boolean): number {
  const isTime = !iso.includes('-')
  const whole = isTime ? `1899-12-30T${iso.replace('T', '')}` : iso
  const time = Date.parse(/T[\d:.]+$/.test(whole) ? `${whole}Z` : whole)
  const days = time / 86_400_000 + DAYS_FROM_1900_TO_1970
  return from1904 && !isTime ? days - DAYS_FROM_1900_TO_1904 : days
}

function showNumber(stored: string, formats: readonly string[], from1904: boolean) {
  const [value = 0, style = 0] = stored.split(/\s+/).filter(Boolean).map(Number)
  if (!Number.isFinite(value)) return { text: '#NUM!', isDate: false }
  const pattern = formats[style] ?? 'General'
  // A wide enough column shows these whole, and nobody could type them as 1.23457E+11.
  if (/^(?:general|@)$/i.test(pattern) && Number.isSafeInteger(value)) {
    return { text: String(value), isDate: false }
  }
  const isDate = isDateFormat(pattern) && /[dy]/i.test(pattern.replace(/\[[^[\]]*\]|"[^"]*"/g, ''))
  const days = isDate && from1904 ? DAYS_FROM_1900_TO_1904 : 0
  const text = format(pattern, value + days, { throws: false, nbsp: false, invalid: '######' })
  return {
    text: text
      .replace(/ +/g, ' ')
      .replace(/ ?\/ ?(?=\d)/, '/')
      .trim(),
    isDate,
  }
}

/** The number format of each style. */
function formatsOf(styles: readonly Element[]): string[] {
  const own = new Map(
    styles
      .filter(({ parent }) => parent === 'numFmts')
      .map(({ numFmtId, formatCode }) => [numFmtId, formatCode]),
  )
  return styles
    .filter(({ parent }) => parent === 'cellXfs')
    .map(({ numFmtId: id = '0' }) => {
      const pattern = own.get(id) ?? BUILT_IN[LOCAL_DATE.test(id) ? 14 : id]
      return pattern && pattern.length <= LONGEST_FORMAT ? pattern : 'General'
    })
}

function rowsWithPictures(parts: Parts, sheet: string): Set<number> {
  const drawings = [...new Set(linksOf(parts, sheet).values())].filter((path) =>
    /drawing[^/]*\.xml$/.test(path),
  )
  const anchors = drawings.flatMap(
    (path) =>
      parts
        .get(path)
        ?.split(/<(?:\w+:)?from>/)
        .slice(1) ?? [],
  )
  return new Set(
    anchors
      .filter((anchor) => /<(?:\w+:)?pic[\s>]/.test(anchor))
      .map((anchor) => Number(/<(?:\w+:)?row>(\d+)/.exec(anchor)?.[1]) + 1),
  )
}

function hiddenRows(sheet: string): Set<number> {
  const tags = sheet.match(/<(?:\w+:)?row\s[^<>]*\bhidden="(?:1|true)"[^<>]*/g) ?? []
  return new Set(tags.map((tag) => Number(/\sr="(\d+)/.exec(tag)?.[1])))
}

/** The paths of the parts that a part refers to, by id. */
function linksOf(parts: Parts, path: string): Map<string, string> {
  const links = elementsIn(parts, path.replace(/[^/]*$/, '_rels/$&.rels'))
  const resolved = (target: string) => new URL(target, `part:/${path}`).pathname.slice(1)
  return new Map(
    links.flatMap(({ Id, Target, TargetMode }) =>
      Id && Target && !TargetMode ? [[Id, resolved(Target)]] : [],
    ),
  )
}

/** Its attributes, its `tag` and its `parent`'s, all without their prefixes. */
type Element = Readonly<Record<string, string | undefined>>

function elementsIn(parts: Parts, path: string): Element[] {
  const local = (name: string) => name.slice(name.indexOf(':') + 1)
  const elements: Element[] = []
  const open: string[] = []
  const xml = parts.get(path)
  if (!xml) return elements
  new Parser()
    .on('openTag', (name, attributes, decode) => {
      const tag = local(name)
      if (elements.length > MOST_ELEMENTS) throw new RangeError(`${path} lists too much.`)
      if (WANTED.has(tag)) {
        const entries = Object.entries(attributes()).map(([key, value]) => [
          local(key),
          decode(value),
        ])
        elements.push({ ...Object.fromEntries(entries), tag, parent: open.at(-1) })
      }
      open.push(tag)
    })
    .on('closeTag', () => open.pop())
    .parse(xml)
  return elements
}
