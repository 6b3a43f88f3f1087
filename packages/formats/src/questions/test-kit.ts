import { readFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { readQuestions } from './index.ts'

export const sample = (name) =>
  readFileSync(new URL(`../../../../vectors/questions/${name}`, import.meta.url))

/** What was found, whether or not the file was refused. */
export async function found(file, options?) {
  const read = await readQuestions(file, options)
  return read.ok ? read.value : read.error
}

/** Each question or, for one that cannot be played, its line and reasons. */
export async function listed(file, options?) {
  const { entries } = await found(file, options)
  return entries.map(({ line, question, faults }) =>
    faults.length > 0
      ? `${line}: ${faults.map(({ code, reason }) => reason ?? code).join(' ')}`
      : question,
  )
}

export const notesOf = async (file) => (await found(file)).notes.map(({ reason }) => reason)

/** The reason why a file as a whole is refused. */
export async function refusalOf(file, options?) {
  const read = await readQuestions(file, options)
  return read.ok ? undefined : read.error.faults[0].reason
}

export const typed = (text, ...answers) => ({ text, answers })
export const choice = (text, options, ...answers) => ({ text, options, answers })

export const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])))

const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

export const linksOf = (...links) =>
  `<Relationships>${links.map(([id, type, target]) => `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`).join('')}</Relationships>`

/** A cell is text, `{ value, format }` with a format's code or number, or `{ xml, type }`. */
export function workbookOf(sheets, { book = '', parts = {}, hidden = [] } = {}) {
  const formats = [0]
  const cellOf = (cell, address) => {
    if (typeof cell === 'string')
      return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`
    if ('xml' in cell)
      return `<c r="${address}"${cell.type ? ` t="${cell.type}"` : ''}>${cell.xml}</c>`
    const type = cell.type ? ` t="${cell.type}"` : ''
    return `<c r="${address}" s="${formats.push(cell.format ?? 0) - 1}"${type}><v>${cell.value}</v></c>`
  }
  const rowOf = (cells, at) =>
    `<row r="${at + 1}"${hidden.includes(at + 1) ? ' hidden="1"' : ''}>${cells.map((cell, column) => cellOf(cell, `${'ABCDEFGH'[column]}${at + 1}`)).join('')}</row>`
  const names = Object.keys(sheets)
  const pages = names.map((name, at) => [
    `xl/worksheets/s${at}.xml`,
    `<worksheet><sheetData>${sheets[name].map(rowOf).join('')}</sheetData></worksheet>`,
  ])
  const own = formats.map((code, at) =>
    typeof code === 'string'
      ? `<numFmt numFmtId="${200 + at}" formatCode="${code.replaceAll('"', '&quot;')}"/>`
      : '',
  )
  const styles = formats.map(
    (code, at) => `<xf numFmtId="${typeof code === 'string' ? 200 + at : code}"/>`,
  )
  const listing = names.map(
    (name, at) =>
      `<sheet name="${name}" r:id="s${at}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`,
  )
  return zipOf({
    'xl/workbook.xml': `<workbook>${book}<sheets>${listing.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': linksOf(
      ...names.map((_, at) => [`s${at}`, 'worksheet', `worksheets/s${at}.xml`]),
    ),
    'xl/styles.xml': `<styleSheet><numFmts>${own.join('')}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(pages),
    ...parts,
  })
}
