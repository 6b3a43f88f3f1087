import { execFileSync } from 'node:child_process'
import type { Stage } from './stage.ts'

export interface ExportRun {
  readonly seconds: number
  readonly megabytes: number
  /** The server's resident memory before, and after each quarter of the games. */
  readonly serverMb: readonly number[]
}

/** Downloads every game, and fails if any is missing. */
export async function exportAll(stage: Stage, format: 'csv' | 'jsonl'): Promise<ExportRun> {
  const { server, token, games } = stage
  const residentMb = () =>
    Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', `${server.pid}`])) / 1024)
  const serverMb = [residentMb()]
  const start = performance.now()
  const response = await fetch(`${server.url}/api/admin/games.${format}`, {
    headers: { authorization: `Bearer ${token}` },
  })
  let bytes = 0
  let lines = format === 'csv' ? -1 : 0
  for await (const chunk of response.body!) {
    bytes += chunk.length
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++
    if (lines >= (games * serverMb.length) / 4) serverMb.push(residentMb())
  }
  if (lines < games) throw new Error(`The export held ${lines} of ${games} games.`)
  const seconds = Number(((performance.now() - start) / 1000).toFixed(2))
  return { seconds, megabytes: Number((bytes / 2 ** 20).toFixed(1)), serverMb }
}
