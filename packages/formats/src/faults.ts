import {
  type BoardFaultCode,
  type FaultList,
  type Jump,
  MAX_FAULTS,
  type Refusal,
} from '@ladders/engine'
import type { Sentence } from './sentence.ts'

/** Each way in which a file can be wrong: those of the board in it, and those of the writing. */
export type FileFaultCode =
  | BoardFaultCode
  | 'too-large'
  | 'not-text'
  | 'empty'
  | 'syntax'
  | 'source-code'
  | 'not-understood'
  | 'ambiguous'
  | 'repeated'
  | 'half-filled'
  | 'wrong-direction'
  | 'newer-version'
  | 'invalid-rules'

/** One thing wrong with a file. The message does not repeat the line. */
export interface FileFault extends Refusal<FileFaultCode> {
  /** Counted from 1. Absent when the fault is in the file as a whole. */
  readonly line?: number
  readonly squares: readonly number[]
  /** For a fault in how a jump is written: as much of that jump as could be read. */
  readonly jump?: Partial<Jump>
}

/** Something that the reader assumed or passed over. Show it to whoever gave the file. */
export interface FileNote
  extends Refusal<'size-assumed' | 'title' | 'label' | 'not-read' | 'form' | 'replaced'> {
  readonly line?: number
}

const FAULTS_IN_SUMMARY = 20

export function fileFault(code: FileFaultCode, sentence: Sentence, line?: number): FileFault {
  return { code, ...sentence, squares: [], ...(line !== undefined && { line }) }
}

/** The message has one fault a line. `hasMore` says that not all of the faults were found. */
export function listFaults<Fault extends Pick<FileFault, 'line' | 'message'>>(
  found: readonly Fault[],
  hasMore: boolean = false,
): FaultList<Fault> & { readonly message: string } {
  const faults = found.slice(0, MAX_FAULTS)
  const truncated = hasMore || found.length > MAX_FAULTS
  const shown = faults
    .slice(0, FAULTS_IN_SUMMARY)
    .map(({ line, message }) => (line === undefined ? message : `Line ${line}: ${message}`))
  const more = faults.length - shown.length
  if (more > 0) shown.push(`And ${truncated ? 'over ' : ''}${more} more.`)
  return { message: shown.join('\n'), faults, ...(truncated && { truncated }) }
}

/** Text as a message quotes it: short and on one line, however large the input. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text)
}
