import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expectedRolls } from '@ladders/analysis'
import { defaultRules, moveToken, rollOf, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { compileC } from '../peers.ts'

const GAMES = 2_000_000

/** Compiles the C loop. What it gives plays the reference board, and gives its rolls a CPU-second. */
export function compileBaseline(): () => number {
  const program = compileC(join(import.meta.dirname, 'baseline.c'))
  const board = builtInBoard('reference')
  const mean = unwrap(expectedRolls(board))
  const input = Array.from({ length: board.goal * 6 }, (_, entry) => {
    return moveToken(board, defaultRules, Math.floor(entry / 6), 0, rollOf([1 + (entry % 6)])).to
  }).join(' ')
  return () => {
    const output = execFileSync(program, [`${GAMES}`, `${board.goal}`], { input, encoding: 'utf8' })
    const [rolls, seconds] = output.split(' ').map(Number) as [number, number]
    if (!(Math.abs(rolls / GAMES - mean) < 0.2)) throw new Error('The C loop has the wrong mean.')
    return rolls / seconds
  }
}
