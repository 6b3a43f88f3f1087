import { writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import type { Board, HouseRules } from '@ladders/engine'
import { InvalidArgumentError } from 'commander'
import { causeOf, nameOf } from './input.ts'

/** A file to write, and which of a command's formats its name asks for. */
export interface Output<Format extends string> {
  readonly path: string
  readonly format: Format
}

export interface OutputFlags {
  /** Whether a file that exists may be replaced. */
  readonly force?: boolean
}

/** Reads the value of a flag such as `--out`. A name with no extension gets the first format. */
export function outputAs<const Format extends string>(
  ...formats: [Format, ...Format[]]
): (path: string) => Output<Format> {
  return (path) => {
    if (path === '-') throw new InvalidArgumentError('It must be the name of a file.')
    const extension = extname(path).slice(1).toLowerCase() || formats[0]
    const format = formats.find((each) => each === extension)
    if (format) return { path, format }
    const endings = formats.map((each) => `.${each}`).join(' or ')
    throw new InvalidArgumentError(`This command cannot write .${extension}; use ${endings}.`)
  }
}

export async function save(
  { path }: Output<string>,
  content: string | Uint8Array | Iterable<string>,
  { force }: OutputFlags,
): Promise<void> {
  try {
    await writeFile(path, content, { flag: force ? 'w' : 'wx' })
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST'
    const remedy = exists ? ' Add --force to replace it.' : ''
    throw new Error(`Cannot write ${nameOf(path)}: ${causeOf(error)}.${remedy}`)
  }
}

export async function saveBoard(
  out: Output<'json' | 'csv'>,
  { board, house }: { readonly board: Board; readonly house?: HouseRules | undefined },
  flags: OutputFlags,
): Promise<void> {
  const { writeCsv, writeJson } = await import('@ladders/formats')
  await save(out, (out.format === 'csv' ? writeCsv : writeJson)(board, house), flags)
}
