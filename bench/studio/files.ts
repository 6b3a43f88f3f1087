import { boardSvg } from '@ladders/board'
import { boardPng } from '@ladders/board/png'
import { type BoardJson, unwrap } from '@ladders/engine'
import { readBoardFile, writeCsv, writeJson } from '@ladders/formats'
import writeXlsx from 'write-excel-file/node'
import { hundred, scattered } from './boards.ts'

const RUNS = 5

type Rows = Record<string, Record<string, number>>

/** The median milliseconds to read a board from each kind of file. */
export async function measureReading(): Promise<Rows> {
  const rows: Rows = {}
  for (const board of [hundred, scattered(100_000, 5000, 30), scattered(1_000_000, 50_000, 30)]) {
    const row: Record<string, number> = {}
    for (const [kind, bytes] of Object.entries(await filesOf(board))) {
      row[kind] = await medianMs(async () => unwrap(await readBoardFile(bytes)))
    }
    rows[`${board.jumps.length} jumps`] = row
  }
  return rows
}

/** The median milliseconds to draw a board, at the default width. */
export async function measureDrawing(): Promise<Rows> {
  const rows: Rows = {}
  for (const board of [hundred, scattered(400, 60, 80), scattered(10_000, 1000, 300)]) {
    rows[`${board.size} squares`] = {
      svg: await medianMs(() => boardSvg(board)),
      png: await medianMs(() => boardPng(board)),
    }
  }
  return rows
}

async function filesOf(board: BoardJson): Promise<Record<string, Uint8Array>> {
  const pairs = board.jumps.map(({ from, to }) => [from, to])
  const lines = [`size ${board.size}`, ...pairs.map((pair) => pair.join(' -> '))]
  return {
    json: Buffer.from(writeJson(board)),
    csv: Buffer.from(writeCsv(board)),
    lines: Buffer.from(lines.join('\n')),
    xlsx: await writeXlsx([['size', board.size], ['from', 'to'], ...pairs]).toBuffer(),
  }
}

/** Of five runs. */
export async function medianMs(work: () => unknown): Promise<number> {
  const times = []
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now()
    await work()
    times.push(performance.now() - began)
  }
  return Number(times.sort((a, b) => a - b)[RUNS >> 1]!.toFixed(1))
}
