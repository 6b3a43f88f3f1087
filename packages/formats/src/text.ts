import { ok, type Result, refuse } from '@ladders/engine'
import { type FileFault, fileFault } from './faults.ts'
import { sentence } from './sentences.ts'

/** The largest file that is read: bytes, or the characters of a string. */
export const MAX_FILE_BYTES = 8_000_000

/** Whether a file starts with the bytes that these characters stand for. */
export function startsWith(file: string | Uint8Array, mark: string): boolean {
  return typeof file !== 'string' && [...mark].every((byte, at) => file[at] === byte.charCodeAt(0))
}

/** As a workbook is. */
export function isZip(file: string | Uint8Array): file is Uint8Array {
  return startsWith(file, 'PK\x03\x04')
}

/** A file's text, with no byte-order mark and with `\n` ending each line. */
export function textOf(file: string | Uint8Array): Result<string, FileFault> {
  if (file.length > MAX_FILE_BYTES) {
    return refuse(
      fileFault('too-large', sentence('file-too-large', { megabytes: MAX_FILE_BYTES / 1e6 })),
    )
  }
  try {
    const text =
      typeof file === 'string' ? file : new TextDecoder('utf-8', { fatal: true }).decode(file)
    if (text.includes('\0')) return refuse(fileFault('not-text', sentence('not-utf8')))
    return ok(unfenced(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')))
  } catch {
    return refuse(fileFault('not-text', sentence('not-utf8')))
  }
}

/** Without the Markdown fence that text copied from a chat or a README has around it. */
function unfenced(text: string): string {
  const trimmed = text.trimEnd()
  if (!trimmed.endsWith('\n```') || !trimmed.trimStart().startsWith('```')) return text
  return trimmed.slice(0, -3).replace(/```.*/, '')
}

/** Gives the line of each offset. Offsets must not go down, so that all take one pass together. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let lineEnd = text.indexOf('\n')
  return (offset) => {
    while (lineEnd >= 0 && lineEnd < offset) {
      line++
      lineEnd = text.indexOf('\n', lineEnd + 1)
    }
    return line
  }
}
