import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expectedRolls } from '@ladders/analysis'
import { defaultRules, moveToken, rollOf, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { compileC } from '../peers.ts'

/** By contender: enough games for about a fifth of a second. */
const GAMES = { plain: 2_000_000, lanes: 12_000_000 }

/** Compiles a C contender. What it gives plays the reference board, and gives its rolls a CPU-second. */
export function compileBaseline(name: keyof typeof GAMES): () => number {
  const program = compileC(join(import.meta.dirname, `${name}.c`))
  const games = GAMES[name]
  const board = builtInBoard('reference')
  const mean = unwrap(expectedRolls(board))
  const input = Array.from({ length: board.goal * 6 }, (_, entry) => {
    return moveToken(board, defaultRules, Math.floor(entry / 6), 0, rollOf([1 + (entry % 6)])).to
  }).join(' ')
  return () => {
    const output = execFileSync(program, [`${games}`, `${board.goal}`], { input, encoding: 'utf8' })
    const [rolls, seconds] = output.split(' ').map(Number) as [number, number]
    if (!(Math.abs(rolls / games - mean) < 0.2)) throw new Error(`${name}.c has the wrong mean.`)
    return rolls / seconds
  }
}
