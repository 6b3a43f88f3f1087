import { unwrap } from '@ladders/engine'
import { readBoard, writeCsv, writeJson } from '@ladders/formats'
import { hundred, scattered } from './boards.ts'

const RUNS = 5

/** The median milliseconds to read a board from each kind of file. */
export function measureReading(): Record<string, Record<string, number>> {
  const rows = [hundred, scattered(100_000, 5000, 30), scattered(1_000_000, 50_000, 30)].map(
    (board) => {
      const lines = [`size ${board.size}`, ...board.jumps.map(({ from, to }) => `${from} -> ${to}`)]
      const files = { json: writeJson(board), csv: writeCsv(board), lines: lines.join('\n') }
      const times = Object.entries(files).map(([kind, text]) => [kind, timeReading(text)])
      return [`${board.jumps.length} jumps`, Object.fromEntries(times)]
    },
  )
  return Object.fromEntries(rows)
}

function timeReading(text: string): number {
  const bytes = new TextEncoder().encode(text)
  const times = Array.from({ length: RUNS }, () => {
    const began = performance.now()
    unwrap(readBoard(bytes))
    return performance.now() - began
  })
  return Number(times.sort((a, b) => a - b)[RUNS >> 1]!.toFixed(1))
}
