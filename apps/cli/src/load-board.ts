import { existsSync } from 'node:fs'
import type { Chains } from '@ladders/engine'
import { builtInBoard, builtInBoardNames, isBuiltInBoardName } from '@ladders/engine/boards'
import type { BoardFile, InvalidBoardFile } from '@ladders/formats'
import { english as text } from '@ladders/text'
import { nameOf, readInput } from './input.ts'
import { note } from './terminal.ts'

/** The flags that say what a board's file does not. */
export interface BoardFlags {
  readonly size?: number
  readonly chains?: Chains
  readonly sheet?: string
}

/** `source` is a file, `-` for standard input, or a built-in board's name. */
export async function loadBoard(
  source: string,
  { size, chains, sheet }: BoardFlags,
): Promise<Omit<BoardFile, 'notes'>> {
  const exists = source === '-' || existsSync(source)
  const builtIn = isBuiltInBoardName(source) ? builtInBoard(source) : undefined
  if (builtIn && exists) {
    note(`Using the built-in board. For the file of that name, write ./${source}.`)
  }
  if (builtIn && (size ?? chains ?? sheet) === undefined) return { board: builtIn }
  if (!builtIn && !exists) {
    const names = builtInBoardNames.join(', ')
    throw new Error(`There is no file or built-in board ${nameOf(source)}. Built in: ${names}.`)
  }

  const { MAX_FILE_BYTES, readBoardFile } = await import('@ladders/formats')
  const file = builtIn ? JSON.stringify(builtIn) : await readInput(source, MAX_FILE_BYTES)
  const read = await readBoardFile(file, { size, chains, sheet })
  const { notes, sheets } = read.ok ? read.value : read.error
  for (const remark of notes) note(text.faultOnLine(remark))
  if (read.ok && sheet !== undefined && !sheets) note('Only a workbook has sheets to choose among.')
  if (read.ok) return read.value
  const hints = [...hintsFor(read.error)]
  if (sheets && sheet === undefined) hints.push('Choose one with --sheet.')
  const refusal = `The board in ${nameOf(source)} cannot be used.`
  throw new Error([refusal, text.fault(read.error), ...hints].join('\n'))
}

function* hintsFor({ faults, notes }: InvalidBoardFile): Iterable<string> {
  const has = (wanted: string) => [...faults, ...notes].some(({ code }) => code === wanted)
  if (has('jump-lands-on-jump')) {
    yield 'To let one jump lead to another, add --chains follow. To stop after one, --chains one-hop.'
  }
  if (has('off-board') && has('size-assumed')) yield 'If the board is larger, add --size.'
}
