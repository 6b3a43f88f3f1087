import { createReadStream } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { note } from './terminal.ts'

/** A path as a message names it. */
export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : JSON.stringify(path)
}

/** The bytes of a file, or of standard input for `-`. Stops reading at the limit. */
export async function readInput(path: string, mostBytes: number): Promise<Uint8Array> {
  if (path === '-' && process.stdin.isTTY) note('Reading standard input. End it with Ctrl-D.')
  const chunks: Buffer[] = []
  let bytes = 0
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk)
      bytes += chunk.length
      if (bytes > mostBytes) throw new Error(`it is over ${mostBytes / 1e6} MB`)
    }
  } catch (error) {
    throw new Error(`Cannot read ${nameOf(path)}: ${causeOf(error)}.`)
  }
  return Buffer.concat(chunks)
}

/** The system's words for an error, without its code and path. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? message
}
